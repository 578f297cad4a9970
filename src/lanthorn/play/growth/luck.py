"""Luck that was spent comes back, a little, between sessions."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.clock import FollowsTime
from lanthorn.play.growth.gains import TraitGain, come_due, raise_trait, tell_gains
from lanthorn.play.prompts import Answer, Option, Prompt, Question
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.traits import LUCK
from lanthorn.table import Character, Feature, ReferenceTopic, Table, Transaction

MAX_LUCK = 99


class LuckRecoveryPrompt(Prompt, tag="luck-due"):
    outlasts_story = True

    def is_moot(self, table: Table) -> bool:
        return table.find(Character, self.character).is_lost

    def question(self, table: Table) -> Question:
        detail = table.rules.part(LuckRecovery).terms(table.find(Character, self.character).sheet)
        return Question(_("Recover Luck"), (Option("roll", _("Roll for Luck"), rolls=True),), detail, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = tx.find(Character, self.character)
        luck, test = character.sheet.luck or 0, tx.roll("1D100")
        dice = tx.rules.part(LuckRecovery).gain(character.sheet, over=test.total > luck)
        gain = raise_trait(tx, character.id, LUCK, dice, MAX_LUCK) if dice else TraitGain(LUCK, luck, luck)
        tell_gains(tx, character, "luck", gain.but(test=test))


class LuckRecovery(Feature, FollowsTime):
    def gain(self, sheet: Sheet, *, over: bool) -> str:
        """The dice that are added, if any. `over` says that the d100 beat current Luck."""
        return "1D10" if over else ""

    def terms(self, sheet: Sheet) -> str:
        return _("A d100 over {luck} adds 1D10.", luck=sheet.luck or 0)

    def session_ends(self, tx: Transaction) -> None:
        for character in tx.party():
            if tx.settings.luck_spending and character.sheet.luck is not None:
                come_due(tx, LuckRecoveryPrompt(tx.new_id("luck"), character.id))

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        if table.settings.luck_spending:
            yield ReferenceTopic(
                _("Recovering Luck"), _("After each session roll d100. Over your Luck, add 1D10 to it, up to 99.")
            )
