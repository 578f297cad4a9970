"""The parts of the offer after a roll: what Luck buys, and the odds of trying again.

They are wanted after nearly every roll and the same few numbers keep coming up, so they are cached.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from lanthorn.language import _
from lanthorn.narration import LEVEL_NAMES
from lanthorn.odds.charts import Odds, OddsChart, bar
from lanthorn.odds.checks import outcomes, passes
from lanthorn.odds.formatting import percent
from lanthorn.play.prompts import Option
from lanthorn.rules.grading import Grading
from lanthorn.rules.levels import Difficulty, Level
from lanthorn.rules.luck import Purchase


def spending_options(affordable: Sequence[Purchase], luck: int, *, in_sight: int) -> list[Option]:
    """Beyond the first `in_sight`, they are folded away."""
    return [_option(it.outcome.level, it.gain, it.cost, luck, place >= in_sight) for place, it in enumerate(affordable)]


@lru_cache(maxsize=4096)
def _option(level: Level, gain: str, cost: int, luck: int, rare: bool) -> Option:
    hint = _("{level}, leaving {left}", level=gain or LEVEL_NAMES[level], left=luck - cost)
    return Option(level, _("Spend {cost} Luck", cost=cost), hint, rare=rare)


@lru_cache(maxsize=2048)
def retry_odds(title: str, grading: Grading, value: int, difficulty: Difficulty, bonus: int) -> Odds:
    again = outcomes(grading, value, difficulty, bonus)
    fumbles = again.chance(lambda outcome: outcome.level == "fumble")
    bars = [
        bar(_("Passes", context="outcome"), passes(again), "good"),
        bar(_("Fails again"), 1 - passes(again) - fumbles, "bad"),
        bar(_("Fumbles", context="outcome"), fumbles, "bad"),
    ]
    return Odds(_("{chance} to pass on another try", chance=percent(passes(again))), [OddsChart(title, bars)])


@lru_cache(maxsize=4096)
def spending_chart(grading: Grading, luck: int, cost: int) -> OddsChart:
    before, after = (passes(outcomes(grading, value)) for value in (luck, luck - cost))
    bars = [
        bar(_("Passes", context="outcome"), Fraction(1), "good"),
        bar(_("A Luck roll now"), before),
        bar(_("A Luck roll after"), after),
    ]
    return OddsChart(_("Spend {cost} Luck", cost=cost), bars)
