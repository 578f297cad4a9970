"""An attack on its way, and the steps that every kind of attack shares."""

from typing import Literal

from msgspec import field

from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.fight.modifiers import AttackModifiers, Situation, modifiers_of
from lanthorn.rules.fight.weapons import by_range, damage_bonus, kind_of
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.harm.steps import TakeDamage
from lanthorn.rules.seventh.automatic import Volley
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.steps import Cast, CheckStep, DiceStep, Fact, MultiDiceStep, NeededCheck, Next
from lanthorn.value import Value

Goal = Literal["disarm", "knock down", "hold", "shove", "break free"]
Surprise = Literal["off guard", "unaware"]
"""A bonus die for the attacker, or no response at all."""
Ending = Literal["miss", "dodge", "endure", "counter", "stand-off", "jam", "too hard", "empty"]


class AttackRoll(Value, omit_defaults=True):
    """One roll of an attack: a blow, a shot or a volley."""

    target: str
    bullets: int = 1
    wasted: int = 0
    """Bullets that go astray first, in swinging to this target."""


class PendingAttack(Value, omit_defaults=True):
    attacker: str
    weapon: Weapon
    remaining: tuple[AttackRoll, ...] = field(name="salvos")
    situation: Situation = Situation()
    """As it was declared. The state of the target is looked up when the dice are rolled."""
    secrecy: Literal["public", "blind"] = "public"
    goal: Goal | None = None
    lethal: bool = True
    automatic: bool = False
    fumble_stops: bool = True
    surprised: dict[str, Surprise] = {}
    warned: tuple[str, ...] = ()
    """The targets that have had their chance to dive for cover."""
    from_the_ground: bool = False
    """The attacker was down already, and the Keeper allowed it."""
    real_dice: bool = False
    """The attacker's player threw the last roll themselves, and so will want to throw those that follow."""
    thrown: int | None = None
    """A real d100 that was typed for the next roll, before the target had chosen what to do."""

    def __hash__(self) -> int:
        return hash((self.attacker, len(self.remaining)))

    @property
    def target(self) -> str:
        """Of the next roll."""
        return self.remaining[0].target

    def has_lapsed(self, cast: Cast) -> bool:
        """Whether the attacker has fallen, or the last target died, while the attack waited."""
        if is_down(cast[self.attacker].sheet) and not self.from_the_ground:
            return True
        return all("dead" in cast[each.target].sheet.conditions for each in self.remaining)

    def is_helpless(self, target: Actor) -> bool:
        return is_down(target.sheet) or self.surprised.get(target.id) == "unaware"

    def has_cover(self, target: Actor) -> bool:
        return self.situation.cover or target.fighter.cover

    def yards(self, cast: Cast) -> int | None:
        mine, theirs = cast[self.attacker].fighter, cast[self.target].fighter
        if self.situation.yards is not None:
            return self.situation.yards
        if self.attacker == theirs.melee_with or self.target == mine.melee_with:
            return 0
        return mine.yards if theirs.yards is None else theirs.yards

    def terms(self, cast: Cast, *, responding: bool = False) -> AttackModifiers:
        """`responding` says that the target's response to this very attack has been counted."""
        target = cast[self.target]
        theirs, foe = target.fighter, target.fighter.melee_with
        situation = self.situation.but(
            yards=self.yards(cast),
            manoeuvre=self.goal is not None,
            outnumbered=theirs.responses - responding >= target.sheet.attacks and not theirs.never_outnumbered,
            off_guard=self.surprised.get(target.id) == "off guard",  # plain: a code
            dived=bool(theirs.dived),
            cover=self.has_cover(target),
            running=theirs.running,
            in_melee=foe is not None and foe != self.attacker and foe in cast and not is_down(cast[foe].sheet),
        )
        return modifiers_of(cast[self.attacker].sheet, self.weapon, target.sheet, situation)

    def roll(self, cast: Cast, *, responding: bool = False) -> NeededCheck:
        """The attacker's."""
        terms, weapon = self.terms(cast, responding=responding), self.weapon
        check = NeededCheck(self.attacker, weapon.skill, terms.difficulty, terms.bonus, terms.reasons)
        return check.but(jams_at=weapon.malfunction, wide_fumbles=self.situation.two_weapons)

    def declared(self, cast: Cast) -> Next:
        """Use up what lasts for one attack, and note who is now at grips with whom."""
        attacker, kind = cast[self.attacker], kind_of(self.weapon)
        foe = self.target if kind == "melee" else attacker.fighter.melee_with
        fighter = attacker.fighter.but(ruling=0, readied=kind == "firearm", melee_with=foe)
        changed = []
        if self.situation.loading or fighter != attacker.fighter:
            guns = attacker.guns.loaded(self.weapon, int(self.situation.loading))
            changed.append(attacker.but(fighter=fighter, guns=guns))
        if kind == "melee" and (target := cast[self.target]).fighter.melee_with != self.attacker:
            changed.append(target.but(fighter=target.fighter.but(melee_with=self.attacker)))
        return changed

    def discharged(self, cast: Cast, volley: Volley) -> Next:
        """What any pull of a trigger spends and risks."""
        attacker = cast[self.attacker]
        if volley.malfunctioned:
            return attacker.but(guns=attacker.guns.jammed(self.weapon)), AttackFailed(self, "jam")
        return self.spent(attacker, volley.bullets)

    def spent(self, attacker: Actor, bullets: int) -> Next:
        guns = attacker.guns.loaded(self.weapon, -bullets)
        return () if guns is attacker.guns else (attacker.but(guns=guns),)


class AttackFailed(Fact):
    """A roll of the attack has done the target no harm."""

    attack: PendingAttack
    how: Ending


class Manoeuvred(Fact):
    attack: PendingAttack
    goal: Goal


class AttackOver(Fact):
    """Nothing more is to be rolled to hit."""


class AttackCheck(CheckStep):
    """The attacker's roll, unless a step says otherwise."""

    attack: PendingAttack

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (self.attack.roll(cast),)


class RollDamage(MultiDiceStep):
    """The hits that one roll has landed."""

    attack: PendingAttack
    hits: int
    extreme_hits: int = 0

    def parts(self, cast: Cast) -> list["HitDamage"]:
        attack, sheet, victim = self.attack, cast[self.attack.attacker].sheet, cast[self.attack.target]
        band = attack.terms(cast).band if len(by_range(attack.weapon.damage)) > 1 else 0
        dice = DamageDice(attack.weapon, damage_bonus(sheet), victim.sheet.armour + attack.situation.armour, band=band)
        extremes = [False] * self.hits + [True] * self.extreme_hits
        return [HitDamage(victim.id, dice.but(extreme=each)) for each in extremes]


class HitDamage(DiceStep):
    damage: DamageDice

    def dice(self, cast: Cast) -> DamageDice:
        return self.damage

    def follow(self, cast: Cast, amount: int) -> tuple[TakeDamage, ...]:
        return () if "dead" in cast[self.actor].sheet.conditions else (TakeDamage(self.actor, amount),)
