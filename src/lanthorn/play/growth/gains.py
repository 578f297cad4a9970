"""Raising a number on a sheet by a roll, and the rolls of that kind that wait for their player."""

from typing import Literal

from lanthorn.dice import Rolled
from lanthorn.language import _, term
from lanthorn.narration import Card, Line
from lanthorn.play.prompts import Answer, Prompt
from lanthorn.rules.traits import find_trait, with_trait
from lanthorn.table import Character, Event, Seat, Turn
from lanthorn.value import Value

Cause = Literal["development", "advancement", "lesson", "luck", "mastery", "promotion", "dismissal", "debt"]


class Gain(Value, omit_defaults=True):
    trait: str
    before: int
    after: int
    rolled: Rolled | None = None
    test: Rolled | None = None
    """The d100 that had to beat the old value, if there was one."""

    def card(self) -> Card:
        dice = tuple(die for each in (self.test, self.rolled) if each for die in each.dice)
        notes = (_("rolled {number}", number=self.test.total),) if self.test else ()
        change = self.after - self.before
        verdict = _("{change:+} from {before}", change=change, before=self.before) if change else _("no change")
        return Card(term(self.trait), dice, self.after, verdict, passed=change > 0, notes=notes)


class Grew(Event, tag="grew"):
    name: str
    cause: Cause
    gains: tuple[Gain, ...]

    def words(self) -> Line:
        headings: dict[Cause, str] = {
            "development": _("{name} rolls for development", name=self.name),
            "advancement": _("{name} advances", name=self.name),
            "lesson": _("{name} learns from the lesson", name=self.name),
            "luck": _("{name} rolls to recover Luck", name=self.name),
            "mastery": _("{name} takes heart from mastering a skill", name=self.name),
            "promotion": _("{name} goes up in the world", name=self.name),
            "dismissal": _("{name} comes down in the world", name=self.name),
            "debt": _("{name} pays the price of debt", name=self.name),
        }
        return Line(headings[self.cause], "roll", cards=tuple(gain.card() for gain in self.gains))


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
