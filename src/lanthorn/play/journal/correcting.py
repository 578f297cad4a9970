"""Bringing the players' copy of a clue or a handout into line with its card. The Keeper is asked first."""

from msgspec import field

from lanthorn.language import _, joined
from lanthorn.narration import Line
from lanthorn.play.journal.handouts import Handout, HandoutKind, HandoutText, handout_of
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.table import Event, Table, Transaction


class HandoutCorrected(Event, tag="finding-corrected"):
    handout: str = field(name="finding")
    kind: HandoutKind
    title: str

    reaches_all_groups = True

    def words(self) -> Line:
        text = _("The Keeper corrects a clue.") if self.kind == "clue" else _("The Keeper corrects a handout.")
        return Line(text, about=self.handout)

    def undo_label(self) -> str:
        return _("Updating “{title}”", title=self.title)


class CorrectionOffer(Prompt, tag="correction-offer"):
    handout: str = field(name="finding")
    wording: HandoutText

    outlasts_story = True

    def question(self, table: Table) -> Question:
        handout = table.find(Handout, self.handout)
        lost = _("Updating it replaces what you changed in the Journal.") if handout.edited else ""
        return Question(
            _("You have changed “{title}”", title=self.wording.title),
            (Option("update", _("Update their copies")), Option("leave", _("Leave them"))),
            joined(" ", (_("The players who have it still have the earlier text."), lost)),
            pressing=False,
        )

    def answer(self, tx: Transaction, answer: Answer) -> None:
        if answer.option == "update":
            correct(tx, tx.find(Handout, self.handout), self.wording)


def offer_correction(tx: Transaction, key: str, wording: HandoutText) -> None:
    """Ask the Keeper whether what was revealed under a key is to read like this, unless it does."""
    if handout := handout_of(tx, key):
        withdraw_correction(tx, handout)
        if tx.put(handout.but(outdated=handout.wording != wording)).outdated:
            tx.put(CorrectionOffer(_offer_id(tx, handout), None, handout.id, wording))


def correct(tx: Transaction, handout: Handout, wording: HandoutText) -> None:
    withdraw_correction(tx, handout)
    tx.put(Handout(handout.id, wording.kind, wording.title, wording.blocks, handout.audience))
    tx.tell(HandoutCorrected(handout.id, wording.kind, wording.title), handout.audience)


def withdraw_correction(tx: Transaction, handout: Handout) -> None:
    tx.remove(tx.get(CorrectionOffer, _offer_id(tx, handout)))


def _offer_id(table: Table, handout: Handout) -> str:
    return table.id_for(f"correction of {handout.id}")  # plain: a key
