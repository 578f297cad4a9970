"""The involuntary action that the Keeper may dictate when a nerve gives way."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.mind.wits import hearers
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.mind.madness import involuntary_actions
from lanthorn.table import Character, Event, Table, Turn, Words


class Flinched(Event, tag="flinched"):
    name: str
    action: int | str
    """Its number on the table, or the Keeper's own words."""

    def words(self) -> Line:
        if isinstance(self.action, int):
            return Line(involuntary_actions(self.name)[self.action - 1], "alarm")
        return Line(_("{name} cannot help it: {action}", name=self.name, action=self.action), "alarm")


class Flinch(KeepersPrompt, tag="flinch"):
    secrecy: Secrecy

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        options = (
            Option("roll", _("Roll one", context="an involuntary action"), rolls=True, rare=True),
            Option(
                "say", _("Say what"), fields=(Words("text", _("What happens"), _("She drops the lantern.")),), rare=True
            ),
        )
        return Question(_("An involuntary action for {name}?", name=self.whose(table).name), options, pressing=False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        character = self.whose(turn)
        sides = len(involuntary_actions(character.name))
        action = turn.dice.roll(sides) if answer.option == "roll" else answer.text.strip()
        if not action:
            raise Refusal(_("Write what happens."), "empty")
        turn.tell(Flinched(character.name, action), hearers(character, self.secrecy))


def offer_flinch(turn: Turn, character: Character, secrecy: Secrecy) -> None:
    """Each character has one at most, so that a Keeper who never answers is not buried."""
    turn.put(Flinch(f"flinch-{character.id}", character.id, secrecy))


def drop_flinch(turn: Turn, character: Character) -> None:
    turn.remove(turn.get(Flinch, f"flinch-{character.id}"))
