"""The chances of percentile rolls."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate

from lanthorn.odds.distribution import Distribution
from lanthorn.rules.grading import ExtraDice, Grading, Outcome, capped
from lanthorn.rules.levels import Difficulty, Level
from lanthorn.rules.opposed import Verdict, oppose
from lanthorn.rules.ranges import RANGES


def rolls(grading: Grading, bonus: int = 0) -> Distribution[int]:
    """The result that counts, of a d100 with bonus or penalty dice."""
    return _rolls(grading.extra_dice, capped(bonus))


def passes(spread: Distribution[Outcome]) -> Fraction:
    return spread.chance(lambda outcome: outcome.passed)


def levels(grading: Grading, value: int, difficulty: Difficulty = "regular", bonus: int = 0) -> Distribution[Level]:
    grade, up_to = grading.level, _running(grading.extra_dice, bonus)
    # Each level is one unbroken run of rolls, so a stretch whose ends agree needs no more grading. Any cuts would
    # give the right answer; these are where levels usually change.
    cuts = {1, value // 5, value // 2, value, 95, 99, 100}
    ways: dict[Level, int] = {}
    done = 0
    for last in range(1, 101) if RANGES[grading.ranges].scattered else sorted(cuts):
        while done < last <= 100:
            level = grade(done + 1, value, difficulty)
            end = last if done + 1 == last or grade(last, value, difficulty) == level else done + 1
            ways[level], done = ways.get(level, 0) + up_to[end] - up_to[done], end
    return Distribution(ways)


def combined(
    grading: Grading, values: Sequence[int], difficulty: Difficulty = "regular", bonus: int = 0
) -> Distribution[tuple[Level, ...]]:
    """The levels that one roll gives against several values."""
    return rolls(grading, bonus).map(lambda roll: tuple(grading.level(roll, value, difficulty) for value in values))


def outcomes(grading: Grading, value: int, difficulty: Difficulty = "regular", bonus: int = 0) -> Distribution[Outcome]:
    """One outcome for each level, for asking a rule that goes by the level and not by the roll."""
    ways = levels(grading, value, difficulty, bonus).ways
    return Distribution({Outcome(0, level, value, difficulty): count for level, count in ways.items()})


def opposed(
    grading: Grading, first: int, second: int, first_bonus: int = 0, second_bonus: int = 0
) -> Distribution[Verdict]:
    return outcomes(grading, first, bonus=first_bonus).pair(outcomes(grading, second, bonus=second_bonus), oppose)


@cache
def _rolls(method: ExtraDice, bonus: int) -> Distribution[int]:
    # The candidates of one throw all come from one group: any of the hundred, or the ten that share a units die.
    groups = [range(1, 101)] if method == "whole" else [range(units, 101, 10) for units in range(1, 11)]
    thrown = abs(bonus) + 1
    ways = {
        roll: (beaten + 1) ** thrown - beaten**thrown
        for group in groups
        for beaten, roll in enumerate(reversed(group) if bonus > 0 else group)
    }
    return Distribution(dict(sorted(ways.items())))


@cache
def _running(method: ExtraDice, bonus: int) -> list[int]:
    """The ways to roll at most 0, at most 1, and so on."""
    return [0, *accumulate(_rolls(method, capped(bonus)).ways.values())]
