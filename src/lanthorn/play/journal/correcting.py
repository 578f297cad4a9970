"""Bringing the players' copy of a clue or a handout into line with its card. The Keeper is asked first."""

from lanthorn.language import _, joined
from lanthorn.narration import Line
from lanthorn.play.journal.findings import Finding, FindingKind, Wording, finding_of
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.table import Event, Table, Turn


class FindingCorrected(Event, tag="finding-corrected"):
    finding: str
    kind: FindingKind
    title: str

    def words(self) -> Line:
        text = _("The Keeper corrects a clue.") if self.kind == "clue" else _("The Keeper corrects a handout.")
        return Line(text, about=self.finding)

    def undo_label(self) -> str:
        return _("Updating “{title}”", title=self.title)


class CorrectionOffer(Prompt, tag="correction-offer"):
    finding: str
    wording: Wording

    def question(self, table: Table) -> Question:
        finding = table.find(Finding, self.finding)
        lost = _("Updating it replaces what you changed in the Journal.") if finding.edited else ""
        return Question(
            _("You have changed “{title}”", title=self.wording.title),
            (Option("update", _("Update their copies")), Option("leave", _("Leave them"))),
            joined(" ", (_("The players who have it still have the earlier text."), lost)),
            pressing=False,
        )

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "update":
            correct(turn, turn.find(Finding, self.finding), self.wording)


def offer_correction(turn: Turn, key: str, wording: Wording) -> None:
    """Ask the Keeper whether what was revealed under a key is to read like this, unless it does."""
    if finding := finding_of(turn, key):
        withdraw_correction(turn, finding)
        if turn.put(finding.but(outdated=finding.wording != wording)).outdated:
            turn.put(CorrectionOffer(_offer_id(turn, finding), None, finding.id, wording))


def correct(turn: Turn, finding: Finding, wording: Wording) -> None:
    withdraw_correction(turn, finding)
    turn.put(Finding(finding.id, wording.kind, wording.title, wording.blocks, finding.audience))
    turn.tell(FindingCorrected(finding.id, wording.kind, wording.title), finding.audience)


def withdraw_correction(turn: Turn, finding: Finding) -> None:
    turn.remove(turn.get(CorrectionOffer, _offer_id(turn, finding)))


def _offer_id(table: Table, finding: Finding) -> str:
    return table.id_for(f"correction of {finding.id}")  # plain: a key
