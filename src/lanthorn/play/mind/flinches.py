"""The involuntary action that the Keeper may dictate when a nerve gives way."""

from lanthorn.narration import Line
from lanthorn.play.mind.wits import hearers
from lanthorn.play.prompts import Answer, KeepersPrompt, Option, Question
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.mind.madness import FLINCHES
from lanthorn.table import Character, Event, Table, Turn, Words


class Flinched(Event, tag="flinched"):
    name: str
    action: int | str
    """Its number on the table, or the Keeper's own words."""

    def words(self) -> Line:
        if isinstance(self.action, int):
            return Line(f"{self.name} {FLINCHES[self.action - 1]}.", "alarm")
        return Line(f"{self.name} cannot help it: {self.action}", "alarm")


class Flinch(KeepersPrompt, tag="flinch"):
    secrecy: Secrecy

    def is_moot(self, table: Table) -> bool:
        return self.whose(table).is_lost

    def question(self, table: Table) -> Question:
        options = (
            Option("roll", "Roll one", rolls=True, rare=True),
            Option("say", "Say what", fields=(Words("text", "What happens", "She drops the lantern."),), rare=True),
        )
        return Question(f"An involuntary action for {self.whose(table).name}?", options, pressing=False)

    def answer(self, turn: Turn, answer: Answer) -> None:
        action = turn.dice.roll(len(FLINCHES)) if answer.option == "roll" else answer.text.strip()
        if not action:
            raise Refusal("Write what happens.", "empty")
        character = self.whose(turn)
        turn.tell(Flinched(character.name, action), hearers(character, self.secrecy))


def offer_flinch(turn: Turn, character: Character, secrecy: Secrecy) -> None:
    """Each character has one at most, so that a Keeper who never answers is not buried."""
    turn.put(Flinch(f"flinch-{character.id}", character.id, secrecy))


def drop_flinch(turn: Turn, character: Character) -> None:
    turn.remove(turn.get(Flinch, f"flinch-{character.id}"))
