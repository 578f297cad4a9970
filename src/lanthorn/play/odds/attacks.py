"""The odds of an attack, and of the ways to meet one."""

from lanthorn.odds.figures import percent
from lanthorn.play.checks import Check
from lanthorn.play.fight.assault import Assault, Blows, Surprised
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.state import fighter_of
from lanthorn.play.harm.wounds import Wounds
from lanthorn.play.odds.blows import by_hit_points, by_wounds, exchanges, may_fight_back
from lanthorn.play.odds.charts import Odds, OddsChart, bar
from lanthorn.play.odds.rolls import may_read, outcomes
from lanthorn.rules.layouts import SEVENTH
from lanthorn.rules.sheet import ORDINARY, Condition, Sheet
from lanthorn.table import Character, Seat, Table
from lanthorn.table.record import Change

_STAND_IN = SEVENTH.filled(Sheet("", characteristics=dict.fromkeys(SEVENTH.characteristics, ORDINARY)))
_PLAIN_TO_SEE: tuple[Condition, ...] = ("unconscious", "prone")


def attack_odds(table: Table, seat: Seat, attack: Attack) -> Odds | None:
    """Of all that is aimed at the first target."""
    target = table.known_to(seat, attack.target)
    known = may_read(table, seat, target.id)
    table = table if known else _with_stand_in(table, target)
    assault = attack.planned(table, seat)
    assault = assault.but(salvos=tuple(each for each in assault.salvos if each.target == target.id))
    if assault.terms(table).impossible:
        return None
    hit_points = table.rules.part(Blows).counts_bullets
    bodies = (by_hit_points if hit_points else by_wounds)(table, assault)
    hit, dead = bodies.chance(lambda body: body.hit), bodies.chance(lambda body: "dead" in body.conditions)
    note = "If they respond as usual, do not dive for cover and nobody spends Luck."
    if not known:
        note = "Against an ordinary, unhurt person with no armour, since you do not know their numbers."
    if assault.goal:
        figure, bars = f"{percent(hit)} to work", [bar("Works", hit)]
    else:
        figure = f"{percent(hit)} to hit" + (f", {percent(dead)} to kill" if known else " an ordinary person")
        grave = bar("Major wound or worse" if hit_points else "Dying or dead", bodies.chance(lambda body: body.grave))
        bars = [bar("Hits", hit), grave, bar("Kills", dead)]
    return Odds(figure, [OddsChart(assault.goal or assault.weapon.name, bars)], note)


def response_odds(table: Table, seat: Seat, assault: Assault) -> Odds | None:
    """Dodging beside fighting back, for the target of a blow."""
    attacker, target = assault.parties(table)
    if assault.is_helpless(target):
        return None
    known, check = may_read(table, seat, attacker.id), assault.check(table)
    attack = outcomes(table, check if known else Check(None, "", check.difficulty, check.bonus, value=ORDINARY))
    dodging = exchanges(table, assault, attack, "dodge").chance(lambda each: each[1] == "first")
    bars, figure = [bar("Hit while dodging", dodging, "bad")], f"{percent(dodging)} to be hit dodging"
    if may_fight_back(table, assault):
        verdicts = exchanges(table, assault, attack, "fight back").map(lambda each: each[1])
        hit, won = verdicts.chances(["first", "second"]).values()
        bars += [bar("Hit fighting back", hit, "bad"), bar("You hit them instead", won, "good")]
        figure += f", {percent(hit)} fighting back"
    if known:
        return Odds(figure, [OddsChart("The blow", bars)])
    return Odds(
        f"{figure}, if their skill is {ORDINARY}", [OddsChart("The blow", bars)], "You do not know their real skill."
    )


def _with_stand_in(table: Table, target: Character) -> Table:
    """The table as the viewer must imagine it, with nothing left of the target that they may not know."""
    seen = (each for each in target.sheet.conditions if each in _PLAIN_TO_SEE)
    stand_in = target.but(sheet=_STAND_IN.but(name=target.name).with_conditions(*seen))
    fighter = fighter_of(table, target)
    changes = [Change(target, stand_in), Change(fighter, fighter.but(stance="usual"))]
    changes += [Change(each, None) for kind in (Wounds, Surprised) if (each := table.get(kind, target.id))]
    return table.fold(changes)
