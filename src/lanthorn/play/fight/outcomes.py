"""Telling what comes of an attack: damage, the goal of a manoeuvre, or nothing."""

from lanthorn.language import _, plural, term
from lanthorn.narration import Line, RollCard, formula_card
from lanthorn.play.fight.events import tell_act
from lanthorn.play.fight.ground import FightGround
from lanthorn.play.fight.pending import parties
from lanthorn.play.fight.turns import disengage
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.harm.damage import ArmourAbsorbed
from lanthorn.play.parts import Harm
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.play.steps import TableCast
from lanthorn.rules.fight.attack import AttackFailed, Goal, RollDamage
from lanthorn.rules.fight.damage import Hit
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.table import EVERYONE, KEEPER_ONLY, Character, Event, Transaction


class HitsLanded(Event, tag="struck"):
    striker: str
    victim: str
    hits: tuple[Hit, ...]

    def words(self) -> Line:
        one, other, times = self.striker, self.victim, len(self.hits)
        text = _("{one} hits {other}", one=one, other=other)
        if times > 1:
            text = plural(
                "{one} hits {other} {count} time", "{one} hits {other} {count} times", times, one=one, other=other
            )
        return Line(text, "roll", cards=tuple(map(_card, self.hits)))


def _card(hit: Hit) -> RollCard:
    if hit.rolled is None:
        return RollCard(_("Extreme damage"), (), hit.total, notes=(_("the maximum"),))
    if hit.maximum is None:
        return formula_card(hit.rolled).but(result=hit.total)
    note = _("the maximum, {damage}, and one more roll", damage=hit.maximum)
    return RollCard(_("Impale", context="noun"), hit.rolled.dice, hit.total, notes=(note,))


def deal(tx: Transaction, damage: RollDamage) -> None:
    attack, cast = damage.attack, TableCast(tx)
    (striker, victim), parts = parties(tx, attack), damage.parts(cast)
    hits, secrecy = [each.dice(cast).roll(tx.dice) for each in parts], secrecy_for(victim, attack.secrecy)
    # The dice would give away an NPC's damage bonus, and what was stopped its armour.
    event = HitsLanded(striker.name, victim.name, tuple(hit.but(stopped=0) for hit in hits))
    in_the_open = attack.secrecy == "public" and striker.is_investigator and victim.is_seen
    tx.tell(event, EVERYONE if in_the_open else KEEPER_ONLY)
    for part, hit in zip(parts, hits, strict=True):
        for taken in part.follow(cast, hit.dealt):
            victim = tx.find(Character, victim.id)
            if hit.stopped:
                tell_of(tx, victim, secrecy, ArmourAbsorbed(victim.name, hit.stopped))
            tx.rules.part(Harm).hurt(tx, victim, taken.damage, secrecy)


def tell_failure(tx: Transaction, foiled: AttackFailed) -> None:
    attack, (attacker, target) = foiled.attack, parties(tx, foiled.attack)
    if foiled.how in ("jam", "too hard", "empty"):  # plain: a code
        tell_act(tx, foiled.how, attacker, thing=term(attack.weapon.name), secrecy=attack.secrecy)
    else:
        tell_act(tx, foiled.how, attacker, target, secrecy=attack.secrecy)


def achieve(tx: Transaction, goal: Goal, one: Character, other: Character, secrecy: Secrecy) -> None:
    """A manoeuvre works."""
    tell_act(tx, goal, one, other, secrecy=secrecy)
    mine, theirs = tx.get(Fighter, one.id), tx.get(Fighter, other.id)
    match goal:
        case "knock down":
            tx.write(other, other.sheet.with_conditions("prone"))
        case "hold" if theirs:
            tx.put(theirs.but(held_by=one.id))
        case "disarm" if theirs:
            tx.put(theirs.but(readied=False))
        case "break free" if mine:
            tx.put(mine.but(held_by=None))
        case "shove":
            disengage(tx, other)
    for ground in tx.rules.each(FightGround):
        ground.outmanoeuvred(tx, other)
