"""The journal as each seat sees it."""

from lanthorn.play.journal.findings import Finding, FindingKind
from lanthorn.play.journal.giving import EditFinding, MakeFinding, ShowFinding, TakeBackFinding
from lanthorn.play.journal.party_notes import EditPartyNotes, PartyNotes
from lanthorn.play.parts import ShowsPictures
from lanthorn.scenario.model import Blocks
from lanthorn.scenario.passages import pictures_in
from lanthorn.table import Feature, Seat, Table, View
from lanthorn.value import Value


class FindingView(Value):
    id: str
    kind: FindingKind
    title: str
    blocks: Blocks
    everyone: bool
    """Whether it was given or shown to the whole table."""
    knowers: tuple[str, ...]
    """For the Keeper: otherwise, the seats that have it."""


def _show_finding(table: Table, finding: Finding, seat: Seat) -> FindingView | None:
    audience = finding.audience
    if not audience.includes(seat):
        return None
    knowers = audience.seats if seat.is_keeper else ()
    return FindingView(finding.id, finding.kind, finding.title, finding.blocks, audience.players, knowers)


class PartyNotesView(Value):
    text: str


def _show_notes(table: Table, notes: PartyNotes, seat: Seat) -> PartyNotesView:
    return PartyNotesView(notes.text)


class Journal(Feature, ShowsPictures):
    messages = (MakeFinding, EditFinding, ShowFinding, TakeBackFinding, EditPartyNotes)
    views = (View("findings", Finding, _show_finding), View("partyNotes", PartyNotes, _show_notes))

    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        views = (_show_finding(table, finding, seat) for finding in table.all(Finding))
        return any(view and picture in pictures_in(view.blocks) for view in views)
