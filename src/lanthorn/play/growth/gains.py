"""Raising a number on a sheet by a roll, and the rolls of that kind that wait for their player."""

from typing import Literal

from lanthorn.dice import Rolled
from lanthorn.narration import Card, Line
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.rules.traits import find_trait, with_trait
from lanthorn.table import Character, Event, Seat, Turn
from lanthorn.value import Value

Cause = Literal["development", "advancement", "lesson", "luck", "mastery", "promotion", "dismissal", "debt"]
_CAUSES: dict[Cause, str] = {
    "development": "rolls for development",
    "advancement": "advances",
    "lesson": "learns from the lesson",
    "luck": "rolls to recover Luck",
    "mastery": "takes heart from mastering a skill",
    "promotion": "goes up in the world",
    "dismissal": "comes down in the world",
    "debt": "pays the price of debt",
}


class Gain(Value, omit_defaults=True):
    trait: str
    before: int
    after: int
    rolled: Rolled | None = None
    test: Rolled | None = None
    """The d100 that had to beat the old value, if there was one."""

    def card(self) -> Card:
        dice = tuple(die for each in (self.test, self.rolled) if each for die in each.dice)
        notes = (f"rolled {self.test.total}",) if self.test else ()
        change = self.after - self.before
        verdict = f"{change:+} from {self.before}" if change else "no change"
        return Card(self.trait, dice, self.after, verdict, passed=change > 0, notes=notes)


class Grew(Event, tag="grew"):
    name: str
    cause: Cause
    gains: tuple[Gain, ...]

    def words(self) -> Line:
        return Line(f"{self.name} {_CAUSES[self.cause]}", "roll", cards=tuple(gain.card() for gain in self.gains))


def raise_trait(turn: Turn, character_id: str, trait: str, formula: str, most: int | None = None) -> Gain:
    """Add a roll to a trait. One that is past `most` already stays where it is."""
    character = turn.find(Character, character_id)
    trait, before = find_trait(character.sheet, trait)
    rolled = turn.roll(formula)
    after = max(0, before + rolled.total)
    after = after if most is None else min(after, max(most, before))
    turn.write(character, with_trait(character.sheet, trait, after))
    return Gain(trait, before, after, rolled)


def tell_gains(turn: Turn, character: Character, cause: Cause, *gains: Gain) -> None:
    if gains:
        turn.tell(Grew(character.name, cause, gains), character.readers)


def come_due(turn: Turn, prompt: Prompt, *, at_once: bool = False) -> None:
    """Leave a roll to its player, who may have real dice in hand. With no player, it is rolled now."""
    if at_once or turn.get(Seat, turn.find(Character, prompt.character).player) is None:
        prompt.answer(turn, Answer(prompt.id, "roll"))
    else:
        turn.put(prompt)
