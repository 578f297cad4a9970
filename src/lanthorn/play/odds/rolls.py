"""The odds of checks, second chances and opposed rolls."""

from collections.abc import Callable
from fractions import Fraction
from math import prod

from lanthorn.language import _
from lanthorn.narration import LEVEL_NAMES
from lanthorn.odds import checks
from lanthorn.odds.charts import Odds, OddsChart, bar
from lanthorn.odds.checks import passes
from lanthorn.odds.distribution import Distribution, certain
from lanthorn.odds.formatting import percent
from lanthorn.play.checks import CheckSpec
from lanthorn.play.checks.contest import Contest
from lanthorn.play.checks.rolling import deciding_value, prepared
from lanthorn.rules.grading import Outcome
from lanthorn.rules.levels import LEVELS
from lanthorn.rules.opposed import SWAPPED, Verdict
from lanthorn.table import Character, Seat, Table

Judge = Callable[[Outcome, Outcome], Verdict]

STAND_INS = (25, 50, 75, 90)
"""Skills to show the odds against, where the viewer may not know the real one."""


def outcomes(table: Table, check: CheckSpec) -> Distribution[Outcome]:
    """How a check would come out if it were rolled now. Of a combined roll, the reading that decides."""
    check, targets = prepared(table, check)
    grading = table.rules.grading.widened(check.wide_fumbles)
    return checks.outcomes(grading, deciding_value(check, targets), check.difficulty, check.bonus)


def may_read(table: Table, seat: Seat, character_id: str | None) -> bool:
    return character_id is None or table.find(Character, character_id).readers.includes(seat)


def check_odds(table: Table, check: CheckSpec) -> Odds:
    spread = outcomes(table, check)
    return Odds(_("{chance} to pass", chance=percent(passes(spread))), [levels_chart(spread)])


def levels_chart(spread: Distribution[Outcome]) -> OddsChart:
    chances = spread.chances(sorted(spread.ways, key=lambda outcome: LEVELS.index(outcome.level)))
    bars = [bar(LEVEL_NAMES[each.level], chance, "good" if each.passed else "bad") for each, chance in chances.items()]
    return OddsChart(_("What you roll"), bars)


def party_odds(table: Table, asked: list[CheckSpec]) -> Odds:
    """For the Keeper, who is about to ask several characters for a roll."""
    if len(asked) == 1:
        return check_odds(table, asked[0])
    chances = [(table.find(Character, check.character).name, passes(outcomes(table, check))) for check in asked]
    none = prod((1 - chance for _, chance in chances), start=Fraction(1))
    chart = OddsChart(_("Who passes"), [bar(name, chance, "good") for name, chance in chances])
    return Odds(_("{chance} that somebody passes", chance=percent(1 - none)), [chart])


def contest_odds(table: Table, seat: Seat, contest: Contest, side: int) -> Odds:
    """For the side that is yet to roll."""
    mine, theirs, rolled = contest.checks[side], contest.checks[1 - side], contest.results[1 - side]

    def judge(one: Outcome, other: Outcome) -> Verdict:
        verdict = contest.stakes.judge(other, one) if side else contest.stakes.judge(one, other)
        return SWAPPED.get(verdict, verdict) if side else verdict

    # A public roll has shown its skill to everyone.
    if rolled and (seat.is_keeper or rolled.check.secrecy == "public"):
        return _verdict_odds(outcomes(table, mine).pair(certain(rolled.outcome), judge))
    if rolled or not may_read(table, seat, theirs.character):
        return check_odds(table, mine)
    return opposed_odds(table, seat, mine, theirs, judge)


def opposed_odds(table: Table, seat: Seat, mine: CheckSpec, theirs: CheckSpec, judge: Judge) -> Odds:
    own = outcomes(table, mine)
    if may_read(table, seat, theirs.character):
        return _verdict_odds(own.pair(outcomes(table, theirs), judge))
    wins = {
        skill: own.pair(checks.outcomes(table.rules.grading, skill, bonus=theirs.bonus), judge).chances(["first"])
        for skill in STAND_INS
    }
    chart = OddsChart(
        _("Your chance to win"),
        [bar(_("Against {value}", value=skill), win["first"], "good") for skill, win in wins.items()],
    )
    figure = _("{chance} to beat a skill of 50", chance=percent(wins[50]["first"]))
    return Odds(figure, [chart], _("You do not know their real skill."))


def _verdict_odds(verdicts: Distribution[Verdict]) -> Odds:
    win, lose = verdicts.chances(["first", "second"]).values()
    bars = [
        bar(_("Wins", context="outcome"), win, "good"),
        bar(_("Nobody wins"), 1 - win - lose),
        bar(_("Loses", context="outcome"), lose, "bad"),
    ]
    return Odds(_("{chance} to win", chance=percent(win)), [OddsChart(_("Before any Luck is spent"), bars)])
