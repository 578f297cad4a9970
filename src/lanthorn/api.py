"""The public Python API. It gives plain values of its own, so that the classes inside stay free to change."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from lanthorn.dice import Dice, parse_formula
from lanthorn.odds import checks
from lanthorn.odds.totals import totals
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import Grading
from lanthorn.rules.levels import DIFFICULTIES, LEVELS, Difficulty, Level, meets
from lanthorn.rules.presets import GRADINGS, Preset


@dataclass(frozen=True, kw_only=True)
class Roll:
    total: int
    faces: tuple[int, ...]
    """Every die in the order rolled, dropped ones too."""


@dataclass(frozen=True, kw_only=True)
class Check:
    roll: int
    level: Level
    """The level rolled, whatever the difficulty."""
    passed: bool
    faces: tuple[int, ...]
    """The d100, and then the complete result of each bonus or penalty die."""


@dataclass(frozen=True, kw_only=True)
class CheckOdds:
    passed: Fraction
    levels: dict[Level, Fraction]


def roll(formula: str, *, dice: Sequence[int] = ()) -> Roll:
    """Roll a formula such as `2d6+1`. `dice` are the faces of real dice, which are used before any are rolled."""
    source = Dice(dice)
    rolled = parse_formula(formula).roll(source)
    source.finish()
    return Roll(total=rolled.total, faces=tuple(die.face for die in rolled.dice))


def check(
    value: int, *, difficulty: Difficulty = "regular", bonus: int = 0, rules: Preset = "basic", dice: Sequence[int] = ()
) -> Check:
    """Roll d100 against a value. `bonus` counts bonus dice, or penalty dice when negative; two count at most."""
    source = Dice(dice)
    outcome = _grading(rules, value, difficulty).check(source, value, difficulty, bonus)
    source.finish()
    return Check(roll=outcome.roll, level=outcome.level, passed=outcome.passed, faces=outcome.candidates)


def roll_odds(formula: str) -> dict[int, Fraction]:
    """The exact chance of each total that a formula can give, lowest first."""
    spread = totals(parse_formula(formula))
    return spread.chances(spread.ways)


def check_odds(value: int, *, difficulty: Difficulty = "regular", bonus: int = 0, rules: Preset = "basic") -> CheckOdds:
    """The exact chances of `check` with the same arguments."""
    spread = checks.levels(_grading(rules, value, difficulty), value, difficulty, bonus)
    return CheckOdds(passed=spread.chance(lambda level: meets(level, difficulty)), levels=spread.chances(LEVELS))


def _grading(rules: Preset, value: int, difficulty: Difficulty) -> Grading:
    if rules not in GRADINGS:
        raise Refusal(f"The rules are one of {', '.join(GRADINGS)}, and not {rules!r}.", "bad-argument")
    if difficulty not in DIFFICULTIES:
        raise Refusal(f"A difficulty is one of {', '.join(DIFFICULTIES)}, and not {difficulty!r}.", "bad-argument")
    if not isinstance(value, int) or value < 0:
        raise Refusal(f"A check is against a whole number from 0 up, and not {value!r}.", "bad-argument")
    return GRADINGS[rules]
