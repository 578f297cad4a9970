"""The odds of a move in a chase, as the figure that stands on its button."""

from fractions import Fraction
from math import prod

from lanthorn.language import _
from lanthorn.odds.checks import outcomes, passes
from lanthorn.odds.damage import dealt
from lanthorn.odds.formatting import percent
from lanthorn.odds.totals import totals
from lanthorn.play.odds.rolls import may_read
from lanthorn.play.steps import TableCast
from lanthorn.rules.chase.ramming import RamBarrier
from lanthorn.rules.chase.running import Batter, ChaseCheck, Go
from lanthorn.rules.sheet import ORDINARY
from lanthorn.table import Seat, Table

Move = Go | ChaseCheck | Batter | RamBarrier


def chance_of(table: Table, seat: Seat, step: Move) -> str:
    """Empty where nothing is rolled, or the seat may not see odds."""
    if not (seat.is_keeper or table.settings.show_odds):
        return ""
    cast, grading = TableCast(table), table.rules.grading
    if isinstance(step, Batter | RamBarrier):
        damage = dealt(step.dice(cast)) if isinstance(step, Batter) else totals(step.dice(cast))
        hp = step.barrier.hp or 0
        return _("{chance} to break it", chance=percent(damage.chance(lambda each: each >= hp)))
    rolls = [roll for each in (step.checks(cast) if isinstance(step, Go) else [step]) for roll in each.rolls(cast)]
    if isinstance(step, Go) or len(rolls) == 1:
        chance = prod((passes(outcomes(grading, *each.terms(cast))) for each in rolls), start=Fraction(1))
        return _("{chance} to pass", chance=percent(chance)) if rolls else ""
    mine, theirs = rolls
    is_known = may_read(table, seat, theirs.actor)
    against = theirs.terms(cast) if is_known else (ORDINARY, theirs.difficulty, theirs.bonus)
    verdicts = outcomes(grading, *mine.terms(cast)).pair(outcomes(grading, *against), step.verdict)
    figure = _("{chance} to work", chance=percent(verdicts.chance(lambda each: each == "first")))
    return figure if is_known else _("{odds}, if their skill is {skill}", odds=figure, skill=ORDINARY)
