"""Putting a second version before its believers."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.versions.version import (
    SecondVersion,
    SpokenVersion,
    VersionKind,
    WrittenVersion,
    believers_of,
    is_insane,
    seen_through,
    undecided,
)
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Figure
from lanthorn.scenario.passages import paragraphs_of
from lanthorn.table import Audience, Character, Seat, Table, Transaction
from lanthorn.table.event import MayDeceive, OtherWords
from lanthorn.table.inputs import Id, Ids, Name, Prose, tidy
from lanthorn.value import Value


class VersionDraft(Value):
    """A second version as the Keeper sends it."""

    title: Name = ""
    text: Prose | None = None
    """None keeps the words that it has, with their layout."""
    picture: Id | None = None
    believers: Ids | None = None
    """Investigators. None for those who are insane."""

    def made(self, table: Table, kind: VersionKind, original_id: str, old: SecondVersion | None) -> SecondVersion:
        blocks = old.blocks if old else ()
        if self.text is not None or self.picture != (old and old.picture):
            kept = tuple(each for each in blocks if not isinstance(each, Figure))
            words = kept if self.text is None else paragraphs_of(self.text)
            blocks = (Figure(self.picture, ""), *words) if self.picture else words
        if not (blocks or tidy(self.title)):
            raise Refusal(_("Write the second version, or leave it out."), "empty")
        believers = tuple(dict.fromkeys(self.believers or ()))
        if not all(table.find(Character, each).is_investigator for each in believers):
            raise Refusal(_("A second version is for investigators."), "bad-input")
        return WrittenVersion(original_id, kind, tidy(self.title), blocks, believers, self.believers is None)


def set_version(
    tx: Transaction,
    kind: VersionKind,
    original_id: str,
    draft: VersionDraft | None,
    written: SecondVersion | None = None,
) -> None:
    """Write, change or remove one, before its original is told of. `written` is a module's, to start from."""
    old = tx.get(SecondVersion, original_id)
    tx.remove(seen_through(tx, original_id))
    if draft is None:
        tx.remove(old)
    else:
        tx.put(draft.made(tx, kind, original_id, old or written))


def other_words(table: Table, scene_id: str) -> tuple[OtherWords | None, OtherWords | None]:
    """The title and the text of a scene that is being shown, for those who believe a second version or are about to."""
    if (version := table.get(SecondVersion, scene_id)) is None:
        return None, None
    believers = [*believers_of(table, version), *filter(is_insane, undecided(table, version))]
    return _for(believers, version.title), _for(believers, version.text)


def _for(believers: Iterable[Character], text: str) -> OtherWords | None:
    seats = tuple(dict.fromkeys(each.player for each in believers if each.player))
    return OtherWords(seats, text) if seats and text else None


def tell_passage(
    tx: Transaction, event: MayDeceive, audience: Audience, version: SecondVersion | None, *, author: Seat | None = None
) -> bool:
    """Tell a passage, in its second version to those of the audience who are to believe that. Whether any did."""
    believers = _listening(tx, audience, version) if version else []
    instead = _for(believers, version.text) if version else None
    entry = tx.tell(event.but(instead=instead), audience, author=author)
    if version and instead:
        kind, ids = WrittenVersion if event.undoable else SpokenVersion, tuple(each.id for each in believers)
        tx.put(kind(entry.id, "passage", "", version.blocks, ids, truth=event.words().text))
    return instead is not None


def say_in_two_versions(tx: Transaction, message: MayDeceive, audience: Audience, draft: VersionDraft) -> None:
    if not tx.seat.is_keeper:
        raise Refusal(_("Only the Keeper gives a second version."), "forbidden")
    if not tell_passage(tx, message, audience, draft.made(tx, "passage", "", None), author=tx.seat):
        raise Refusal(_("Nobody who hears this would get the second version. Choose who does."), "empty")


def _listening(table: Table, audience: Audience, version: SecondVersion) -> list[Character]:
    hears = table.within_group(audience).includes
    wanted = filter(is_insane, table.whole_party()) if version.for_the_insane else believers_of(table, version)
    return [each for each in wanted if (seat := table.get(Seat, each.player)) and hears(seat)]
