"""One attack of a rehearsed fight, under each kind of harm. The dice are thrown in the order of a table's."""

from abc import ABC, abstractmethod

from lanthorn.dice import Dice
from lanthorn.rehearsal.fighter import Combatant
from lanthorn.rules.fight.damage import roll_hit
from lanthorn.rules.fight.hitting import exchange, is_extreme, read_shot
from lanthorn.rules.fight.terms import Terms
from lanthorn.rules.fight.weapons import is_lethal, kind_of
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.harm.hit_points import has_constitution, is_major, killed, struck
from lanthorn.rules.harm.wounds import BRUISE, WOUND, attacker_rolls, bearing, defences
from lanthorn.rules.seventh.automatic import Volley, volley_size
from lanthorn.rules.sheet import Weapon


class RehearsedBlows(ABC):
    tactics: tuple[str, ...]

    def __init__(self, grading: Grading, dice: Dice) -> None:
        self._grading, self._dice = grading, dice

    @abstractmethod
    def attack(self, attacker: Combatant, weapon: Weapon, target: Combatant) -> None: ...

    @abstractmethod
    def round_ends(self, fighter: Combatant) -> None: ...

    def _roll(self, fighter: Combatant, skill: str, terms: Terms | None = None) -> Outcome:
        difficulty, bonus = (terms.difficulty, terms.bonus) if terms else ("regular", 0)
        return self._grading.check(self._dice, fighter.habits.skill(skill), difficulty, bonus)

    def _use(self, attacker: Combatant, weapon: Weapon, terms: Terms, bullets: int | None = None) -> Volley:
        """Roll to hit with what may run out or jam. `bullets` makes it automatic fire."""
        volley = read_shot(self._roll(attacker, weapon.skill, terms), weapon, bullets or 1, automatic=bool(bullets))
        attacker.fire(weapon, volley.bullets, jams=volley.malfunctioned)
        return volley


class ByHitPoints(RehearsedBlows):
    tactics = (
        "A gun fires one shot a turn, or one volley if it is automatic. Nobody dives for cover.",
        "Whoever is attacked hand to hand dodges or fights back, whichever they are better at.",
    )

    def attack(self, attacker: Combatant, weapon: Weapon, target: Combatant) -> None:
        (self._shoot if kind_of(weapon) == "firearm" else self._swing)(attacker, weapon, target)

    def round_ends(self, fighter: Combatant) -> None:
        if "dying" in fighter.sheet.conditions and not fighter.spared and not self._holds_on(fighter):
            fighter.sheet = killed(fighter.sheet)
        fighter.spared = False

    def _shoot(self, attacker: Combatant, weapon: Weapon, target: Combatant) -> None:
        terms, bullets = attacker.terms(weapon, target), None
        if weapon.automatic:
            most = volley_size(attacker.habits.skill(weapon.skill))
            bullets = min(most, attacker.rounds.get(weapon.name, most))
        volley = self._use(attacker, weapon, terms, bullets)
        self._strike(attacker, weapon, target, [False] * volley.hits + [True] * volley.impales)

    def _swing(self, attacker: Combatant, weapon: Weapon, target: Combatant) -> None:
        terms, counter = attacker.terms(weapon, target), target.habits.melee_weapon
        within_reach = kind_of(weapon) == "melee" or attacker.is_at_grips_with(target)
        response = target.habits.response if within_reach else "dodge"
        skill = "Dodge" if response == "dodge" else counter.skill
        target.responses += 1
        if target.is_investigator:
            defence, attack = self._roll(target, skill), self._roll(attacker, weapon.skill, terms)
        else:
            attack, defence = self._roll(attacker, weapon.skill, terms), self._roll(target, skill)
        verdict = exchange(attack, response, defence)
        if verdict == "first":
            self._strike(attacker, weapon, target, [is_extreme(attack)])
        elif verdict == "second" and response == "fight back":
            self._strike(target, counter, attacker, [False])

    def _strike(self, striker: Combatant, weapon: Weapon, victim: Combatant, extremes: list[bool]) -> None:
        bonus, armour = striker.habits.damage_bonus, victim.sheet.armour
        for hit in [roll_hit(self._dice, weapon, bonus, armour, extreme=extreme) for extreme in extremes]:
            major = is_major(victim.sheet, hit.dealt)
            victim.spared |= "dying" not in victim.sheet.conditions
            victim.badly_hurt |= major
            victim.sheet = struck(victim.sheet, hit.dealt)
            if major and victim.stands and not self._holds_on(victim):
                victim.sheet = victim.sheet.with_conditions("unconscious")

    def _holds_on(self, fighter: Combatant) -> bool:
        return not has_constitution(fighter.sheet) or self._roll(fighter, "CON").passed


class ByWounds(RehearsedBlows):
    tactics = ("Whoever is attacked uses the better of Dodge and Toughness. Nobody has cover from a gun.",)

    def attack(self, attacker: Combatant, weapon: Weapon, target: Combatant) -> None:
        kind = kind_of(weapon)
        skills = defences(target.sheet, ranged=kind != "melee", cover=kind == "thrown")
        if attacker_rolls(attacker.is_investigator, skills):
            volley = self._use(attacker, weapon, attacker.terms(weapon, target))
            if not (volley.hits or volley.impales):
                return
        if skills and self._grading.check(self._dice, max(skills.values())).passed:
            return
        before, target.harm = target.harm, target.harm + (WOUND if is_lethal(weapon) else BRUISE)
        target.badly_hurt |= target.harm // WOUND > before // WOUND
        target.sheet = bearing(target.sheet, target.harm)

    def round_ends(self, fighter: Combatant) -> None:
        """Whether the dying live is the Keeper's to say, after the fight."""
