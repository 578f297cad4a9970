"""What an attack could do to its target, followed through every roll that it takes."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from lanthorn.odds import checks
from lanthorn.odds.damage import dealt
from lanthorn.odds.spread import Spread, certain
from lanthorn.play.checks.rolling import prepared
from lanthorn.play.fight.assault import Assault
from lanthorn.play.fight.state import fighter_of
from lanthorn.play.harm.wounds import wounds_of
from lanthorn.play.odds.rolls import outcomes
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.hitting import Response, exchange, is_extreme, lands_undefended, read_shot, usual_response
from lanthorn.rules.fight.terms import point_blank
from lanthorn.rules.fight.weapons import best_weapon, kind_of, melee_weapons
from lanthorn.rules.grading import Outcome, capped
from lanthorn.rules.harm.hit_points import is_major, struck
from lanthorn.rules.harm.wounds import BRUISE, WOUND, bearing, defences
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.sheet import Condition
from lanthorn.table import Table
from lanthorn.table.record import Change

MAX_WORK = 200_000
"""Bullets, times the target's hit points, times the amounts of damage that one bullet can deal."""


class Body(NamedTuple):
    """The target, part of the way through an attack."""

    hp: int | None
    conditions: tuple[Condition, ...]
    hit: bool = False
    grave: bool = False
    over: bool = False
    """A jam or a fumble has ended the fire."""


class _Landed(NamedTuple):
    hits: int = 0
    extreme_hits: int = 0
    over: bool = False


def by_hit_points(table: Table, assault: Assault) -> Spread[Body]:
    attacker, target = assault.parties(table)
    bonus, band = attacker.layout.damage_bonus(attacker.sheet), assault.terms(table).band
    damage = partial(dealt, assault.weapon, bonus, target.sheet.armour, band=band)
    bullets = sum(each.bullets for each in assault.salvos)
    if (bullets - 1) * (target.sheet.hp or 1) * len(damage(extreme=False).ways) > MAX_WORK:
        raise Refusal("That is too many bullets to follow.", "too-large")

    def hurt(body: Body, points: int) -> Body:
        before = target.sheet.but(hp=body.hp, conditions=body.conditions)
        after = struck(before, points)
        hp = 0 if "dead" in after.conditions else after.hp
        return Body(hp, after.conditions, True, body.grave or is_major(before, points), body.over)

    @cache
    def hit(extreme: bool, body: Body) -> Spread[Body]:
        return damage(extreme=extreme).map(partial(hurt, body))

    @cache
    def suffer(body: Body, landed: _Landed) -> Spread[Body]:
        bodies = certain(body._replace(over=landed.over))
        for extreme in [False] * landed.hits + [True] * landed.extreme_hits:
            bodies = bodies.then(partial(hit, extreme))
        return bodies

    @cache
    def landings(place: int, conditions: tuple[Condition, ...]) -> Spread[_Landed]:
        # A target who has fallen is harder to shoot.
        now = table.fold([Change(target, target.but(sheet=target.sheet.but(conditions=conditions)))])
        situation = assault.situation.but(volleys_fired=place * assault.automatic)
        step = assault.but(salvos=assault.salvos[place:], situation=situation)
        return _shot(now, step) if kind_of(assault.weapon) == "firearm" else _blow(now, step)

    def roll(place: int, body: Body) -> Spread[Body]:
        return certain(body) if body.over else landings(place, body.conditions).then(partial(suffer, body))

    bodies = certain(Body(target.sheet.hp, target.sheet.conditions))
    for place in range(len(assault.salvos)):
        bodies = bodies.then(partial(roll, place))
    return bodies


def by_wounds(table: Table, assault: Assault) -> Spread[Body]:
    (attacker, target), kind = assault.parties(table), kind_of(assault.weapon)
    stance, cover = fighter_of(table, target).stance, kind == "thrown" or assault.circumstances(table).cover
    helpless = assault.is_helpless(target) or stance == "none"
    skills = {} if helpless else defences(target.sheet, ranged=kind != "melee", cover=cover)
    unrolled = bool(skills) and not attacker.is_investigator
    lands: Callable[[Outcome], bool] = lands_undefended if kind == "melee" and not skills else lambda each: each.passed
    through = certain(True)
    if not unrolled:
        through = _rolls(table, assault).map(
            lambda each: lands(each) and not read_shot(each, assault.weapon).malfunctioned
        )
    if skills:
        skill = "Dodge" if stance == "dodge" else max(skills, key=skills.__getitem__)
        bonus = capped(-assault.situation.ruling) if unrolled else 0
        defence = outcomes(table, assault.defence(table, skill).but(value=skills[skill], bonus=bonus))
        through = through.pair(defence, lambda threatened, outcome: threatened and not outcome.passed)
    after = bearing(target.sheet, wounds_of(table, target).harm + (WOUND if assault.lethal else BRUISE)).conditions
    harmed = Body(None, after, hit=True, grave="dying" in after or "dead" in after)
    return through.map(lambda hit: harmed if hit else Body(None, target.sheet.conditions))


def exchanges(
    table: Table, assault: Assault, attack: Spread[Outcome], response: Response
) -> Spread[tuple[Outcome, Verdict]]:
    """The attacker's roll, and who comes out on top."""
    sheet = assault.parties(table)[1].sheet
    skill = "Dodge" if response == "dodge" else best_weapon(sheet, melee_weapons(sheet)).skill
    return attack.pair(
        outcomes(table, assault.defence(table, skill)), lambda one, other: (one, exchange(one, response, other))
    )


def may_fight_back(table: Table, assault: Assault) -> bool:
    yards, reach = assault.circumstances(table).yards, point_blank(assault.parties(table)[1].sheet)
    return kind_of(assault.weapon) == "melee" or (yards is not None and yards <= reach)


def _blow(table: Table, assault: Assault) -> Spread[_Landed]:
    target, attack = assault.parties(table)[1], outcomes(table, assault.check(table))
    stance, sheet = fighter_of(table, target).stance, target.sheet
    usual = usual_response(sheet, best_weapon(sheet, melee_weapons(sheet)))
    response = "none" if assault.is_helpless(target) else usual if stance in ("usual", "ask") else stance

    def landed(outcome: Outcome, lands: bool) -> _Landed:
        return _Landed(lands and not is_extreme(outcome), lands and is_extreme(outcome))

    if response == "none":
        thrown = kind_of(assault.weapon) == "thrown"
        return attack.map(lambda each: landed(each, each.passed if thrown else lands_undefended(each)))
    fights = response == "fight back" and may_fight_back(table, assault)
    verdicts = exchanges(table, assault, attack, "fight back" if fights else "dodge")
    return verdicts.map(lambda each: landed(each[0], each[1] == "first"))


def _shot(table: Table, assault: Assault) -> Spread[_Landed]:
    def landed(outcome: Outcome) -> _Landed:
        volley = read_shot(outcome, assault.weapon, assault.salvos[0].bullets, automatic=assault.automatic)
        fumbled = assault.automatic and assault.fumble_stops and outcome.level == "fumble"
        return _Landed(volley.hits, volley.impales, volley.malfunctioned or fumbled)

    if assault.situation.volleys_fired and assault.terms(table).impossible:
        return certain(_Landed(over=True))
    return _rolls(table, assault).map(landed)


def _rolls(table: Table, assault: Assault) -> Spread[Outcome]:
    """Roll by roll, and not level by level, because a gun jams on a number."""
    (check, [(_, value)]), grading = prepared(table, assault.check(table)), table.rules.grading
    rolls = checks.rolls(grading, check.bonus)
    return rolls.map(lambda roll: Outcome(roll, grading.level(roll, value, check.difficulty), value, check.difficulty))
