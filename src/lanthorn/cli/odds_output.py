"""The odds of a line, as a chart for a person at a terminal and as data for a program."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from typer import style

from lanthorn.cli.roll_output import VERDICTS
from lanthorn.dice import parse_formula
from lanthorn.narration import LEVEL_NAMES
from lanthorn.notation import lines
from lanthorn.notation.rolling import stated
from lanthorn.odds import checks
from lanthorn.odds.distribution import Distribution, mean
from lanthorn.odds.formatting import bands, percent
from lanthorn.odds.totals import totals
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import Grading
from lanthorn.rules.levels import LEVELS, meets

_MOST_BARS = 25
_BAR_WIDTH = 36
_LONGEST_FRACTION = 15
_EIGHTHS = " ▏▎▍▌▋▊▉"


@dataclass(frozen=True)
class OddsOutput:
    headline: str
    bars: Mapping[str, Fraction]
    data: Mapping[str, object]

    def chart(self) -> str:
        exact = {name: str(chance) for name, chance in self.bars.items()}
        names, fractions = max(map(len, exact)), max(map(len, exact.values()))
        tallest, rows = max(self.bars.values()), []
        for name, chance in self.bars.items():
            fraction = style(f"{exact[name]:>{fractions}}  ", dim=True) if fractions <= _LONGEST_FRACTION else ""
            whole, part = divmod(round(chance / tallest * _BAR_WIDTH * 8), 8)
            bar = style(("█" * whole + _EIGHTHS[part]).rstrip(), fg="yellow")
            rows.append(f"{name:>{names}}  {percent(chance, 2):>7}  {fraction}{bar}")
        return "\n".join([style(self.headline, bold=True), "", *rows])


def chances_of(request: lines.Request, grading: Grading) -> OddsOutput:
    match request:
        case lines.FormulaRequest(formula):
            return _totals(totals(parse_formula(formula)))
        case lines.PercentileRequest(bonus):
            return _totals(checks.rolls(grading, bonus))
        case lines.CheckRequest(target):
            return _check(grading, target)
        case lines.CombinedRequest(targets):
            return _combined(grading, targets)
        case lines.OpposedRequest(first, second):
            spread = checks.opposed(grading, stated(first), stated(second), first.bonus, second.bonus)
            verdicts = spread.chances(VERDICTS)
            bars = {VERDICTS[verdict]: chance for verdict, chance in verdicts.items()}
            return OddsOutput(f"{VERDICTS['first']}: {percent(verdicts['first'], 2)}", bars, {"verdicts": verdicts})
    raise Refusal("Odds are for a formula, a check, or a combined or opposed roll: 2d6, CC<=60, .rav 60 45.", "no-odds")


def _totals(spread: Distribution[int]) -> OddsOutput:
    headline = f"From {min(spread.ways)} to {max(spread.ways)}, on average {float(mean(spread)):.2f}"
    return OddsOutput(headline, bands(spread, _MOST_BARS), {"totals": spread.chances(spread.ways)})


def _check(grading: Grading, target: lines.RollTarget) -> OddsOutput:
    spread = checks.levels(grading, stated(target), target.difficulty, target.bonus)
    passed, levels = spread.chance(lambda level: meets(level, target.difficulty)), spread.chances(LEVELS)
    bars = {LEVEL_NAMES[level]: chance for level, chance in levels.items()}
    return OddsOutput(f"Passes: {percent(passed, 2)}", bars, {"passed": passed, "levels": levels})


def _combined(grading: Grading, targets: tuple[lines.RollTarget, ...]) -> OddsOutput:
    difficulty, every = targets[0].difficulty, len(targets)
    spread = checks.combined(grading, [stated(target) for target in targets], difficulty, targets[0].bonus)
    passes = spread.map(lambda levels: sum(meets(level, difficulty) for level in levels)).chances(range(every, -1, -1))
    headline = f"Passes all: {percent(passes[every], 2)}. Passes any: {percent(1 - passes[0], 2)}"
    bars = {f"Passes {count}": chance for count, chance in passes.items()}
    return OddsOutput(headline, bars, {"all": passes[every], "any": 1 - passes[0]})
