"""The percentile roll: throwing it with bonus or penalty dice, and reading it against a value."""

from typing import Literal

from lanthorn.dice import Dice
from lanthorn.rules.levels import Difficulty, Level, meets, needed
from lanthorn.rules.ranges import RANGES
from lanthorn.value import Value

MAX_EXTRA_DICE = 2

ExtraDice = Literal["whole", "tens"]
"""A bonus or penalty die is a whole further d100, or a further tens die that shares the units die."""


class Outcome(Value, omit_defaults=True):
    """A percentile roll, read against a value."""

    roll: int
    level: Level
    value: int
    difficulty: Difficulty = "regular"
    bonus: int = 0
    """Bonus dice, or penalty dice when negative."""
    candidates: tuple[int, ...] = ()
    """Every complete result that was thrown."""

    @property
    def passed(self) -> bool:
        return meets(self.level, self.difficulty)


class Grading(Value):
    ranges: str
    """A key of `RANGES`."""
    extra_dice: ExtraDice
    wide_fumbles: bool = False
    """For one roll, made with a weapon in each hand."""

    def widened(self, wide_fumbles: bool) -> "Grading":
        return self.but(wide_fumbles=True) if wide_fumbles else self

    def level(self, roll: int, value: int, difficulty: Difficulty = "regular") -> Level:
        """The level rolled. Criticals and fumbles come first, or a high skill could never fumble."""
        ranges = RANGES[self.ranges]
        if ranges.critical(roll, value):
            return "critical"
        if ranges.fumble(roll, needed(value, difficulty) if ranges.after_difficulty else value):
            return "fumble"
        if self.wide_fumbles and roll >= (90 if needed(value, difficulty) < 50 else 96):
            return "fumble"
        if roll > value:
            return "failure"
        # A house rule with no degrees of success still lets the Keeper ask for one.
        if roll > value // 2 or not (ranges.degrees or difficulty != "regular"):
            return "regular"
        return "hard" if roll > value // 5 else "extreme"

    def throw(self, dice: Dice, bonus: int = 0) -> tuple[int, tuple[int, ...]]:
        """Throw d100 with extra dice. Gives the result that counts, and all the candidates."""
        first = dice.roll(100)
        if not bonus:
            return first, (first,)
        extra = range(abs(capped(bonus)))
        thrown = first, *(dice.roll(100) if self.extra_dice == "whole" else dice.another_tens(first) for _ in extra)
        return min(thrown) if bonus > 0 else max(thrown), thrown

    def check(self, dice: Dice, value: int, difficulty: Difficulty = "regular", bonus: int = 0) -> Outcome:
        roll, candidates = self.throw(dice, bonus)
        return Outcome(roll, self.level(roll, value, difficulty), value, difficulty, capped(bonus), candidates)


def capped(bonus: int) -> int:
    return bonus and max(-MAX_EXTRA_DICE, min(MAX_EXTRA_DICE, bonus))
