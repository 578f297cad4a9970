"""The involuntary action that the Keeper may dictate when a nerve gives way."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.sanity.tables import involuntary_actions
from lanthorn.table import Character, Event, Table, TextField, Transaction


class ActedInvoluntarily(Event, tag="flinched"):
    name: str
    action: int | str
    """Its number on the table, or the Keeper's own words."""

    def words(self) -> Line:
        if isinstance(self.action, int):
            return Line(involuntary_actions(self.name)[self.action - 1], "alarm")
        return Line(_("{name} cannot help it: {action}", name=self.name, action=self.action), "alarm")


class InvoluntaryActionPrompt(KeepersPrompt, tag="flinch"):
    secrecy: Secrecy

    fleeting = True
    momentary = True

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost or is_down(self.whose(table).sheet)

    def question(self, table: Table) -> Question:
        options = (
            Option("roll", _("Roll one", context="an involuntary action"), rolls=True, rare=True),
            Option(
                "say",
                _("Say what"),
                fields=(TextField("text", _("What happens"), _("She drops the lantern.")),),
                rare=True,
            ),
        )
        return Question(_("An involuntary action for {name}?", name=self.whose(table).name), options, pressing=False)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        character = self.whose(tx)
        sides = len(involuntary_actions(character.name))
        action = tx.dice.roll(sides) if answer.option == "roll" else answer.text.strip()
        if not action:
            raise Refusal(_("Write what happens."), "empty")
        tx.tell(ActedInvoluntarily(character.name, action), sanity_audience(character, self.secrecy))


def offer_involuntary_action(tx: Transaction, character: Character, secrecy: Secrecy) -> None:
    """Each character has one at most, so that a Keeper who never answers is not buried."""
    tx.put(InvoluntaryActionPrompt(f"flinch-{character.id}", character.id, secrecy))


def drop_involuntary_action(tx: Transaction, character: Character) -> None:
    tx.remove(tx.get(InvoluntaryActionPrompt, f"flinch-{character.id}"))
