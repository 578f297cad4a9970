"""Handouts written on the spot, passing findings on, and taking them back."""

import re

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.journal.correcting import withdraw_correction
from lanthorn.play.journal.findings import Finding, FindingKind, hand_over
from lanthorn.refusal import Refusal
from lanthorn.scenario.model import Blocks, Figure, Paragraph, TextSpan
from lanthorn.table import KEEPER_ONLY, Audience, Command, Event, Turn
from lanthorn.table.inputs import Id, Ids, Name, Prose, tidy
from lanthorn.table.state import missing

_UNTITLED: dict[FindingKind, str] = {
    "clue": _("Give the clue a title. The players will see it."),
    "handout": _("Give the handout a title. The players will see it."),
}
_BLANK: dict[FindingKind, str] = {
    "clue": _("Write what the clue says, or add a picture."),
    "handout": _("Write what the handout says, or add a picture."),
}
_TAKEN_BACK: dict[FindingKind, str] = {
    "clue": _("The Keeper takes back a clue."),
    "handout": _("The Keeper takes back a handout."),
}


class _Writing(Command):
    title: Name
    kind: FindingKind = "handout"
    text: Prose = ""
    picture: Id | None = None

    def written(self, finding_id: str, audience: Audience) -> Finding:
        if not (title := tidy(self.title)):
            raise Refusal(_UNTITLED[self.kind], "bad-input")
        texts = filter(None, re.split(r"\n\s*\n", "\n".join(self.text.strip().splitlines())))
        figures = [Figure(self.picture, "")] if self.picture else []
        blocks: Blocks = (*figures, *(Paragraph((TextSpan(text),)) for text in texts))
        if not blocks:
            raise Refusal(_BLANK[self.kind], "empty")
        return Finding(finding_id, self.kind, title, blocks, audience)


class MakeFinding(_Writing, tag="make-finding"):
    to: Ids | None = ()
    """Seats; empty for everyone, and None to keep it for later."""

    def decide(self, turn: Turn) -> None:
        finding = turn.put(self.written(turn.new_id("finding"), KEEPER_ONLY))
        turn.fallback_label = _("Preparing “{title}”", title=finding.title)
        if self.to is not None:
            hand_over(turn, finding, self.to)


class EditFinding(_Writing, tag="edit-finding"):
    """Whoever has it keeps it, as it now reads."""

    finding: Id = ""

    def decide(self, turn: Turn) -> None:
        before = turn.find(Finding, self.finding)
        finding = self.written(before.id, before.audience)
        if finding.wording != before.wording:
            turn.put(finding.but(edited=True, outdated=before.outdated))
        turn.fallback_label = _("Editing “{title}”", title=finding.title)


class ShowFinding(Command, tag="show-finding"):
    """Showing somebody what they secretly know already is no mistake: a refusal would give them away."""

    finding: Id
    to: Ids = ()
    """Seats; empty for everyone."""

    for_players = True

    def decide(self, turn: Turn) -> None:
        finding = turn.find(Finding, self.finding)
        if not finding.audience.includes(turn.seat):
            raise missing()
        hand_over(turn, finding, self.to)


class FindingTakenBack(Event, tag="finding-taken-back"):
    title: str
    kind: FindingKind = "handout"

    def words(self) -> Line:
        return Line(_TAKEN_BACK[self.kind])

    def undo_label(self) -> str:
        return _("Taking back “{title}”", title=self.title)


class TakeBackFinding(Command, tag="take-back-finding"):
    finding: Id

    def decide(self, turn: Turn) -> None:
        finding = turn.find(Finding, self.finding)
        withdraw_correction(turn, finding)
        turn.remove(finding)
        turn.tell(FindingTakenBack(finding.title, finding.kind), finding.audience)
