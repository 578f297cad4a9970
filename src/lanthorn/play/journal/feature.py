"""The journal as each seat sees it."""

from collections.abc import Iterable

from lanthorn.play.journal.giving import EditHandout, MakeHandout, ShowHandout, TakeBackHandout
from lanthorn.play.journal.handouts import Handout, HandoutKind
from lanthorn.play.journal.notes import (
    CharacterNotes,
    PartyNotes,
    ReadWholeNotes,
    WriteNotes,
    show_character_notes,
    show_party_notes,
)
from lanthorn.play.parts import ShowsPictures
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.scenario.model import Blocks
from lanthorn.scenario.passages import every_word, pictures_in
from lanthorn.table import Feature, Seat, Table, View
from lanthorn.value import Value


class HandoutView(Value):
    id: str
    kind: HandoutKind
    title: str
    blocks: Blocks
    everyone: bool
    """Whether it was given or shown to the whole table."""
    knowers: tuple[str, ...]
    """For the Keeper: otherwise, the seats that have it."""


def _show_handout(table: Table, handout: Handout, seat: Seat) -> HandoutView | None:
    audience = handout.audience
    if not audience.includes(seat):
        return None
    knowers = audience.seats if seat.is_keeper else ()
    return HandoutView(handout.id, handout.kind, handout.title, handout.blocks, audience.players, knowers)


def _handout_seen_as(table: Table, handout: Handout, seat: Seat) -> tuple[bool, bool]:
    return seat.is_keeper, handout.audience.includes(seat)


class Journal(Feature, ShowsPictures, OffersToSearch):
    accepts = (MakeHandout, EditHandout, ShowHandout, TakeBackHandout, WriteNotes, ReadWholeNotes)
    views = (
        View("findings", Handout, _show_handout, seen_as=_handout_seen_as),
        View("partyNotes", PartyNotes, show_party_notes),
        View("notes", CharacterNotes, show_character_notes),
    )

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        views = (_show_handout(table, handout, seat) for handout in table.all(Handout))
        return any(view and picture in pictures_in(view.blocks) for view in views)

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        for handout in reversed(table.all(Handout)):
            if view := _show_handout(table, handout, seat):
                yield Findable(view.kind, view.id, view.title, every_word(view.blocks))
        for page in table.all(PartyNotes):
            yield Findable("party-notes", page.id, "", page.text)
        for notes in table.all(CharacterNotes):
            if own := show_character_notes(table, notes, seat):
                yield Findable("note", own.character, own.name, own.text)
