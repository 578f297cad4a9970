"""The odds of madness: a Sanity roll under either rule set, a pile of stress dice, and relief."""

from collections.abc import Callable
from fractions import Fraction
from math import prod

from lanthorn.language import _, joined
from lanthorn.odds.charts import Odds, OddsChart, bar
from lanthorn.odds.checks import passes
from lanthorn.odds.distribution import Distribution, mean
from lanthorn.odds.formatting import bands, percent
from lanthorn.odds.steps import Enumerator
from lanthorn.odds.stress import stress_totals
from lanthorn.odds.totals import totals
from lanthorn.play.checks import CheckSpec
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.odds.rolls import levels_chart, outcomes
from lanthorn.play.sanity.rolls import SanityStakes
from lanthorn.play.sanity.state import insanity_state_of, sanity_of
from lanthorn.play.seventh.sanity import SanityLossStakes
from lanthorn.play.steps import actor_of
from lanthorn.refusal import Refusal
from lanthorn.rules.hack import stress
from lanthorn.rules.hack.stress import SIZES, Pool, stepped, with_die, without_die
from lanthorn.rules.sanity.insanity import Madness, insanity_of
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.sanity.steps import MadnessSuffered
from lanthorn.rules.traits import SANITY
from lanthorn.table import Character, Seat, Table
from lanthorn.table.slow import slow

_REMOTE = Fraction(1, 20)

MADNESS_LABELS: dict[Madness, str] = {
    None: _("No new madness"),
    "bout": _("Another bout"),
    "temporary insanity": _("Temporary insanity"),
    "indefinite insanity": _("Indefinite insanity"),
    "permanent insanity": _("Permanent insanity"),
}
"""Mildest first."""

_AFTER_RELIEF: dict[Madness, str] = {
    "bout": _("Another bout or worse, after relief"),
    "temporary insanity": _("Temporary insanity or worse, after relief"),
    "indefinite insanity": _("Indefinite insanity or worse, after relief"),
    "permanent insanity": _("Permanent insanity, after relief"),
}


def sanity_odds(table: Table, seat: Seat, checks: list[CheckSpec]) -> Odds:
    risks = [(table.find(Character, check.character), _madness_odds(table, seat, check)) for check in checks]
    charts = [_madness_chart(character.name, risk) for character, risk in risks]
    nobody = prod((risk.chance(lambda madness: madness is None) for _, risk in risks), start=Fraction(1))
    if len(checks) > 1:
        return Odds(_("{chance} that somebody goes mad", chance=percent(1 - nobody)), charts)
    sceptic = insanity_state_of(table, risks[0][0]).sceptic and not seat.is_keeper
    note = _("It will be worse if this proves the books true.") if sceptic else ""
    passing, madness = percent(passes(outcomes(table, checks[0]))), percent(1 - nobody)
    return Odds(_("{passing} to pass, {madness} to go mad", passing=passing, madness=madness), charts, note)


def pool_odds(table: Table, character: Character) -> Odds:
    """What a breaking point would cost now. The sheet's own meter shows the insanity that could follow."""
    losses = stress_totals(stress_of(table, character).pool)
    spread = OddsChart(_("Sanity lost"), [bar(band, chance) for band, chance in bands(losses, most=8).items()])
    advice, relief = _relief(table, character)
    figure = _("On average {loss:.1f} Sanity", loss=float(mean(losses)))
    return Odds(joined(" · ", (figure, advice)), [spread, *relief])


def relief_odds(table: Table, character: Character) -> Odds:
    roll = outcomes(table, CheckSpec(character.id, SANITY))
    advice, charts = _relief(table, character)
    figure = _("{chance} to find relief", chance=percent(passes(roll)))
    return Odds(joined(" · ", (figure, advice)), charts or [levels_chart(roll)])


def _relief(table: Table, character: Character) -> tuple[str, list[OddsChart]]:
    """Which die is best made smaller, going by the gravest danger that is not remote, and a chart of that danger."""
    pool, madness_of = stress_of(table, character).pool, _madness_of_total(character)
    now = stress_totals(pool).map(madness_of)
    after = {die: stress_totals(_relieved(pool, die)).map(madness_of) for die in dict.fromkeys(pool) if die > SIZES[0]}
    if not after:
        return "", []
    danger = next(madness for madness in reversed(MADNESS_LABELS) if _at_least(now, madness) >= _REMOTE)
    chances = {die: _at_least(risk, danger) for die, risk in after.items()}
    best = min(chances, key=lambda die: (chances[die], -die))
    steps = [bar(f"d{die} → d{stepped(die, -1)}", chances[die], "good" if die == best else "plain") for die in chances]
    bars = [bar(_("As it is"), _at_least(now, danger), "bad"), *steps]
    return _("relief helps most on the d{sides}", sides=best), [
        OddsChart(_AFTER_RELIEF[danger], bars)
    ] if danger else []


def _madness_odds(table: Table, seat: Seat, check: CheckSpec) -> Distribution[Madness]:
    character, stakes = table.find(Character, check.character), check.stakes
    assert isinstance(stakes, SanityStakes)
    if isinstance(stakes, SanityLossStakes) and (refusal := _count_beforehand(stakes.cause.loss)):
        raise refusal.with_traceback(None)
    if not seat.is_keeper:  # A player is not told whether a horror is of the Mythos, and so neither are their odds.
        stakes = stakes.but(cause=stakes.cause.but(mythos=False))
    enumerator = Enumerator(
        table.rules.grading, lambda each: each.madness if isinstance(each, MadnessSuffered) else None, MADNESS_LABELS
    )
    endings = enumerator.endings([actor_of(table, character)], [stakes.step(table, character.id)])
    return endings.map(lambda end: next((madness for madness in MADNESS_LABELS if madness in end.marks), None))


@slow
def _count_beforehand(loss: str) -> Refusal | None:
    """A loss of many dice takes too long to count while a view is being built."""
    try:
        amounts = parse_loss(loss)
        totals(amounts.success), totals(amounts.failure)
    except Refusal as refusal:
        return refusal
    return None


def _madness_of_total(character: Character) -> Callable[[int], Madness]:
    san, insanity = sanity_of(character), insanity_of(character.sheet)
    return lambda total: stress.madness_from(total, san, insanity)


def _relieved(pool: Pool, die: int) -> Pool:
    return with_die(without_die(pool, die), stepped(die, -1))


def _at_least(risk: Distribution[Madness], madness: Madness) -> Fraction:
    order = list(MADNESS_LABELS)
    return risk.chance(lambda each: order.index(each) >= order.index(madness))


def _madness_chart(title: str, risk: Distribution[Madness]) -> OddsChart:
    chances = risk.chances(MADNESS_LABELS)
    return OddsChart(
        title,
        [bar(MADNESS_LABELS[madness], each, "bad" if madness else "good") for madness, each in chances.items() if each],
    )
