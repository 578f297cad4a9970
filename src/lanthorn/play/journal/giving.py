"""Handouts written on the spot, passing them on, and taking them back."""

from msgspec import field

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.journal.correcting import withdraw_correction
from lanthorn.play.journal.handouts import Handout, HandoutKind, hand_over
from lanthorn.play.versions.giving import VersionDraft, set_version
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Blocks, Figure
from lanthorn.scenario.passages import paragraphs_of
from lanthorn.table import KEEPER_ONLY, Audience, Command, Event, Seat, Transaction
from lanthorn.table.inputs import Id, Ids, Name, Prose, tidy
from lanthorn.table.state import missing

_UNTITLED: dict[HandoutKind, str] = {
    "clue": _("Give the clue a title. The players will see it."),
    "handout": _("Give the handout a title. The players will see it."),
}
_BLANK: dict[HandoutKind, str] = {
    "clue": _("Write what the clue says, or add a picture."),
    "handout": _("Write what the handout says, or add a picture."),
}
_TAKEN_BACK: dict[HandoutKind, str] = {
    "clue": _("The Keeper takes back a clue."),
    "handout": _("The Keeper takes back a handout."),
}


class _HandoutFields(Command):
    title: Name
    kind: HandoutKind = "handout"
    text: Prose = ""
    picture: Id | None = None

    def written(self, handout_id: str, audience: Audience) -> Handout:
        if not (title := tidy(self.title)):
            raise Refusal(_UNTITLED[self.kind], "bad-input")
        figures = [Figure(self.picture, "")] if self.picture else []
        blocks: Blocks = (*figures, *paragraphs_of(self.text))
        if not blocks:
            raise Refusal(_BLANK[self.kind], "empty")
        return Handout(handout_id, self.kind, title, blocks, audience)


class MakeHandout(_HandoutFields, tag="make-finding"):
    to: Ids | None = ()
    """Seats; empty for everyone, and None to keep it for later."""
    version: VersionDraft | None = None

    def decide(self, tx: Transaction) -> None:
        handout = tx.put(self.written(tx.new_id("finding"), KEEPER_ONLY))
        tx.fallback_label = _("Preparing “{title}”", title=handout.title)
        set_version(tx, "handout", handout.id, self.version)
        if self.to is not None:
            hand_over(tx, handout, self.to)


class EditHandout(_HandoutFields, tag="edit-finding"):
    """Whoever has it keeps it, as it now reads."""

    handout: Id = field(default="", name="finding")

    def decide(self, tx: Transaction) -> None:
        before = tx.find(Handout, self.handout)
        handout = self.written(before.id, before.audience)
        if handout.wording != before.wording:
            tx.put(handout.but(edited=True, outdated=before.outdated))
        tx.fallback_label = _("Editing “{title}”", title=handout.title)


class ShowHandout(Command, tag="show-finding"):
    """Showing somebody what they secretly know already is no mistake: a refusal would give them away."""

    handout: Id = field(name="finding")
    to: Ids = ()
    """Seats; empty for everyone."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        handout = tx.find(Handout, self.handout)
        if not handout.audience.includes(tx.seat):
            raise missing()
        for seat in () if tx.seat.is_keeper else (tx.find(Seat, each) for each in self.to):
            if not (seat.is_keeper or tx.group in tx.groups_heard_by(seat)):
                tx.forbid(_("{name} is not with you: the party is split.", name=seat.name))
        hand_over(tx, handout, self.to)


class HandoutTakenBack(Event, tag="finding-taken-back"):
    title: str
    kind: HandoutKind = "handout"

    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_TAKEN_BACK[self.kind])

    def undo_label(self) -> str:
        return _("Taking back “{title}”", title=self.title)


class TakeBackHandout(Command, tag="take-back-finding"):
    handout: Id = field(name="finding")

    def decide(self, tx: Transaction) -> None:
        handout = tx.find(Handout, self.handout)
        withdraw_correction(tx, handout)
        tx.remove(handout)
        tx.tell(HandoutTakenBack(handout.title, handout.kind), handout.audience)
