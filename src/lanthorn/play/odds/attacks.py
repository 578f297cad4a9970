"""The odds of an attack, and of the ways to meet one."""

from collections.abc import Hashable
from fractions import Fraction

from lanthorn.language import _, term
from lanthorn.odds.charts import Odds, OddsChart, bar
from lanthorn.odds.damage import dealt
from lanthorn.odds.distribution import Distribution
from lanthorn.odds.formatting import percent
from lanthorn.odds.steps import Enumerator, StepPath
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.events import GOALS
from lanthorn.play.odds.rolls import may_read
from lanthorn.play.parts import is_beyond_sight
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.attack import AttackFailed, Manoeuvred, PendingAttack, RollDamage
from lanthorn.rules.fight.combat import Combat
from lanthorn.rules.fight.hitting import Response
from lanthorn.rules.fight.melee import ChooseResponse, Reaction
from lanthorn.rules.fight.shooting import Dive
from lanthorn.rules.fight.weapons import best_melee_weapon
from lanthorn.rules.harm.steps import Injured, TakeWound
from lanthorn.rules.layouts import SEVENTH, layout_of
from lanthorn.rules.sheet import ORDINARY, Condition, Sheet
from lanthorn.rules.steps import Fact, Step
from lanthorn.table import Seat, Table

MAX_WORK = 200_000
"""Bullets, times the target's hit points, times the amounts of damage that one bullet can deal."""

_STAND_IN = SEVENTH.filled(Sheet("", characteristics=dict.fromkeys(SEVENTH.characteristics, ORDINARY)))
_PLAIN_TO_SEE: tuple[Condition, ...] = ("unconscious", "prone")


def attack_odds(table: Table, seat: Seat, command: Attack) -> Odds | None:
    """Of all that is aimed at the first target."""
    victim = table.known_to(seat, command.target)
    if not seat.is_keeper and is_beyond_sight(table, victim):
        return None
    target, combat = victim.id, table.rules.part(Combat)
    attack, known = command.planned(table, seat), may_read(table, seat, target)
    attack = attack.but(remaining=tuple(each for each in attack.remaining if each.target == target))
    cast = _cast(table, attack)
    if not known:
        cast[target], attack = _ordinary(table, cast[target]), attack.but(surprised={})
    if attack.terms(cast).impossible or cast[attack.attacker].guns.gun(attack.weapon.name).jammed:
        return None
    _limit_work(cast, attack)
    endings = Enumerator(table.rules.grading, _mark, final={"countered"}).endings(
        cast.values(), combat.attack(cast, attack)
    )
    hit, dead = _chance(endings, "hit"), _hit_and(endings, target, "dead")
    note = _("If they respond as usual, do not dive for cover and nobody spends Luck.")
    if not known:
        note = _("Against an ordinary, unhurt person with no armour, since you do not know their numbers.")
    elif _chance(endings, "dived"):
        note = _("If they dive for cover, as they are set to, and nobody spends Luck.")
    if attack.goal:
        chart = OddsChart(GOALS[attack.goal], [bar(_("Works", context="outcome"), hit)])
        return Odds(_("{chance} to work", chance=percent(hit)), [chart], note)
    if known:
        figure = _("{hit} to hit, {kill} to kill", hit=percent(hit), kill=percent(dead))
    else:
        figure = _("{chance} to hit an ordinary person", chance=percent(hit))
    if combat.counts_bullets:
        wounds = layout_of(cast[target].sheet).has_major_wounds(cast[target].sheet)
        grave = bar(_("Major wound or worse") if wounds else _("A heavy blow"), _chance(endings, "grave"))
    else:
        grave = bar(_("Dying or dead"), _hit_and(endings, target, "dying", "dead"))
    bars = [bar(_("Hits", context="outcome"), hit), grave, bar(_("Kills", context="outcome"), dead)]
    return Odds(figure, [OddsChart(term(attack.weapon.name), bars)], note)


def response_odds(table: Table, seat: Seat, attack: PendingAttack) -> Odds | None:
    """Dodging beside fighting back, for the target of a blow."""
    cast, known, choice = _cast(table, attack), may_read(table, seat, attack.attacker), ChooseResponse(attack)
    if "dodge" not in (responses := choice.responses(cast)):
        return None
    if not known:
        attacker = cast[attack.attacker]
        sheet = attacker.sheet.but(skills={attack.weapon.skill: ORDINARY})
        cast[attacker.id] = attacker.but(sheet=sheet, facing_phobia=False)

    def after(response: Response) -> Distribution[StepPath]:
        steps = choice.follow(cast, Reaction(response, best_melee_weapon(cast[attack.target].sheet)))
        return Enumerator(table.rules.grading, _mark, final={"hit", "countered"}).endings(cast.values(), steps)

    dodging = _chance(after("dodge"), "hit")
    bars = [bar(_("Hit while dodging"), dodging, "bad")]
    figure = _("{chance} to be hit dodging", chance=percent(dodging))
    if "fight back" in responses:  # plain: a code
        endings = after("fight back")  # plain: a code
        hit, won = _chance(endings, "hit"), _chance(endings, "countered")
        bars += [bar(_("Hit fighting back"), hit, "bad"), bar(_("You hit them instead"), won, "good")]
        figure = _(
            "{dodging} to be hit dodging, {fighting} fighting back", dodging=percent(dodging), fighting=percent(hit)
        )
    charts = [OddsChart(_("The blow"), bars)]
    if known:
        return Odds(figure, charts)
    figure = _("{odds}, if their skill is {skill}", odds=figure, skill=ORDINARY)
    return Odds(figure, charts, _("You do not know their real skill."))


def _cast(table: Table, attack: PendingAttack) -> dict[str, Actor]:
    """The two parties, and whoever else the target is at grips with."""
    everyone = TableCast(table)
    foe = everyone[attack.target].fighter.melee_with
    others = [foe] if foe and foe in everyone else []
    return {each: everyone[each] for each in (attack.attacker, attack.target, *others)}


def _ordinary(table: Table, target: Actor) -> Actor:
    """As the viewer must imagine them, with nothing left that they may not know."""
    sheet = _STAND_IN.with_conditions(*(each for each in target.sheet.conditions if each in _PLAIN_TO_SEE))
    return Actor(
        table.rules.layout.for_npc(sheet), target.is_investigator, target.id, target.fighter.but(stance="usual")
    )


def _limit_work(cast: dict[str, Actor], attack: PendingAttack) -> None:
    if further := sum(each.bullets for each in attack.remaining) - 1:
        amounts = len(dealt(RollDamage(attack, 1).parts(cast)[0].dice(cast)).ways)
        if further * (cast[attack.target].sheet.hp or 1) * amounts > MAX_WORK:
            raise Refusal(_("That is too many bullets to follow."), "too-large")


def _mark(item: Fact | Step) -> Hashable | None:
    match item:
        case RollDamage() | TakeWound() | Manoeuvred():
            return "hit"
        case Injured(badly=True):
            return "grave"
        case AttackFailed(how="counter"):
            return "countered"
        case Dive():
            return "dived"
    return None


def _chance(endings: Distribution[StepPath], mark: str) -> Fraction:
    return endings.chance(lambda each: mark in each.marks)


def _hit_and(endings: Distribution[StepPath], actor: str, *conditions: Condition) -> Fraction:
    return endings.chance(lambda end: "hit" in end.marks and bool({*conditions} & {*end.cast[actor].sheet.conditions}))
