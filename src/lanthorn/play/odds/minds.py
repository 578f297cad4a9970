"""The odds of madness: a Sanity roll under either rule set, a pile of stress dice, and relief."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from math import prod

from lanthorn.odds.figures import bands, percent
from lanthorn.odds.spread import Spread, certain, mean
from lanthorn.odds.totals import pool_totals, totals
from lanthorn.play.checks import Check
from lanthorn.play.checks.check import or_ordinary
from lanthorn.play.hack.breaking import Strain
from lanthorn.play.hack.risk import MOST_COUNTED
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.mind.horrors import Horror
from lanthorn.play.mind.wits import sanity_of, sceptics_debt, wits_of
from lanthorn.play.odds.charts import Odds, OddsChart, bar
from lanthorn.play.odds.rolls import levels_chart, outcomes, passes
from lanthorn.play.seventh.losses import aftermath
from lanthorn.play.seventh.sanity import Shock
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import Outcome
from lanthorn.rules.hack import stress
from lanthorn.rules.hack.stress import SIZES, Pool, stepped, with_die, without_die
from lanthorn.rules.mind.insanity import Toll, insanity_of
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.traits import SANITY
from lanthorn.table import Character, Seat, Table

_REMOTE = Fraction(1, 20)

TOLLS: dict[Toll, str] = {
    None: "No new madness",
    "bout": "Another bout",
    "temporary insanity": "Temporary insanity",
    "indefinite insanity": "Indefinite insanity",
    "permanent insanity": "Permanent insanity",
}
"""Mildest first."""


def sanity_odds(table: Table, seat: Seat, checks: list[Check]) -> Odds:
    risks = [(table.find(Character, check.character), _tolls(table, seat, check)) for check in checks]
    charts = [_tolls_chart(character.name, tolls) for character, tolls in risks]
    nobody = prod((tolls.chance(lambda toll: toll is None) for _, tolls in risks), start=Fraction(1))
    if len(checks) > 1:
        return Odds(f"{percent(1 - nobody)} that somebody goes mad", charts)
    sceptic = wits_of(table, risks[0][0]).sceptic and not seat.is_keeper
    note = "It will be worse if this proves the books true." if sceptic else ""
    return Odds(f"{percent(passes(outcomes(table, checks[0])))} to pass, {percent(1 - nobody)} to go mad", charts, note)


def pool_odds(table: Table, character: Character) -> Odds:
    """What a breaking point would cost now. The sheet's own meter shows the insanity that could follow."""
    losses = _totals(stress_of(table, character).pool)
    spread = OddsChart("Sanity lost", [bar(band, chance) for band, chance in bands(losses, most=8).items()])
    advice, relief = _relief(table, character)
    return Odds(f"On average {float(mean(losses)):.1f} Sanity{advice}", [spread, *relief])


def relief_odds(table: Table, character: Character) -> Odds:
    roll = outcomes(table, Check(character.id, SANITY))
    advice, charts = _relief(table, character)
    return Odds(f"{percent(passes(roll))} to find relief{advice}", charts or [levels_chart(roll)])


def _relief(table: Table, character: Character) -> tuple[str, list[OddsChart]]:
    """Which die is best made smaller, going by the gravest danger that is not remote, and a chart of that danger."""
    pool, toll_of = stress_of(table, character).pool, _toll_of_total(character)
    now = _totals(pool).map(toll_of)
    after = {die: _totals(_relieved(pool, die)).map(toll_of) for die in dict.fromkeys(pool) if die > SIZES[0]}
    if not after:
        return "", []
    danger = next(toll for toll in reversed(TOLLS) if _at_least(now, toll) >= _REMOTE)
    chances = {die: _at_least(tolls, danger) for die, tolls in after.items()}
    best = min(chances, key=lambda die: (chances[die], -die))
    steps = [bar(f"d{die} → d{stepped(die, -1)}", chances[die], "good" if die == best else "plain") for die in chances]
    title = f"{TOLLS[danger]}{'' if danger == 'permanent insanity' else ' or worse'}, after relief"
    chart = OddsChart(title, [bar("As it is", _at_least(now, danger), "bad"), *steps])
    return f" · relief helps most on the d{best}", [chart] if danger else []


def _tolls(table: Table, seat: Seat, check: Check) -> Spread[Toll]:
    character, stakes = table.find(Character, check.character), check.stakes
    assert isinstance(stakes, Shock | Strain)
    # A player is not told whether a horror is of the Mythos, and so neither are their odds.
    horror = stakes.horror if seat.is_keeper else stakes.horror.but(mythos=False)
    owed = sceptics_debt(table, character) if horror.mythos else 0
    follow = (
        _after_shock(table, character, horror)
        if isinstance(stakes, Shock)
        else _after_strain(table, character, stakes.die, owed)
    )
    return outcomes(table, check).then(follow)


def _after_shock(table: Table, character: Character, horror: Horror) -> Callable[[Outcome], Spread[Toll]]:
    san, loss = sanity_of(character), parse_loss(horror.loss)
    intelligence = outcomes(table, or_ordinary(character, Check(character.id, "INT")))
    insight: Spread[Toll] = intelligence.map(lambda outcome: "temporary insanity" if outcome.passed else None)

    def after_loss(rolled: int) -> Spread[Toll]:
        toll = aftermath(table, character, rolled, horror).toll
        return insight if toll == "shock" else certain(toll)

    @cache
    def after_roll(passed: bool) -> Spread[Toll]:
        return totals(loss.success if passed else loss.failure).map(lambda total: min(total, 2 * san)).then(after_loss)

    return lambda outcome: after_loss(loss.failure.maximum) if outcome.level == "fumble" else after_roll(outcome.passed)


def _after_strain(table: Table, character: Character, die: int, owed: int) -> Callable[[Outcome], Spread[Toll]]:
    pool, toll_of = stress_of(table, character).pool, _toll_of_total(character)
    pool = with_die(pool, stress.covering(owed)) if owed else pool

    def after_roll(outcome: Outcome) -> Spread[Toll]:
        if outcome.passed:
            return certain(None)
        if outcome.level == "fumble":
            return _totals(pool).map(lambda total: toll_of(total + die))
        return _totals(with_die(pool, die)).map(toll_of)

    return after_roll


def _toll_of_total(character: Character) -> Callable[[int], Toll]:
    san, insanity = sanity_of(character), insanity_of(character.sheet)
    return lambda total: stress.toll(total, san, insanity)


@lru_cache(maxsize=256)
def _totals(pool: Pool) -> Spread[int]:
    if len(pool) > MOST_COUNTED:
        raise Refusal(f"Odds are worked out for {MOST_COUNTED} stress dice at most.", "too-large")
    return pool_totals(pool)


def _relieved(pool: Pool, die: int) -> Pool:
    return with_die(without_die(pool, die), stepped(die, -1))


def _at_least(tolls: Spread[Toll], toll: Toll) -> Fraction:
    order = list(TOLLS)
    return tolls.chance(lambda each: order.index(each) >= order.index(toll))


def _tolls_chart(title: str, tolls: Spread[Toll]) -> OddsChart:
    chances = tolls.chances(TOLLS)
    return OddsChart(
        title, [bar(TOLLS[toll], each, "bad" if toll else "good") for toll, each in chances.items() if each]
    )
