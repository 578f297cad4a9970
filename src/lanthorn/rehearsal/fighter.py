"""Somebody in a rehearsed fight, and the choices that they make."""

from functools import cache

from lanthorn.rehearsal.script import Role
from lanthorn.rules.fight.hitting import usual_response
from lanthorn.rules.fight.order import initiative
from lanthorn.rules.fight.terms import Situation, Terms, terms_of
from lanthorn.rules.fight.weapons import arms, best_weapon, magazine, melee_weapons, skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Weapon


class Habits:
    """What no blow changes, worked out once for all the fights."""

    def __init__(self, role: Role) -> None:
        sheet, self.role = role.sheet, role
        self.arms = arms(sheet)
        self.rounds = {each.name: most for each in self.arms if (most := magazine(each)) is not None} | role.rounds
        self.initiative = {readied: initiative(sheet, readied) for readied in (False, True)}
        self.damage_bonus = layout_of(sheet).damage_bonus(sheet)
        self.melee_weapon = best_weapon(sheet, melee_weapons(sheet))
        self.response = usual_response(sheet, self.melee_weapon)
        self.skill = cache(lambda name: skill_value(sheet, name))
        self.best_of = cache(lambda weapons: best_weapon(sheet, list(weapons)))


class Combatant:
    """One fight's state of somebody. Unlike a table's records it is changed in place, for speed."""

    def __init__(self, habits: Habits) -> None:
        self.habits, self.sheet, self.harm = habits, habits.role.sheet, habits.role.harm
        self.is_investigator = habits.role.is_investigator
        self.rounds = dict(habits.rounds)
        self.acted = self.responses = 0
        self.readied = False
        self.target: Combatant | None = None
        self.melee_with: Combatant | None = None
        self.badly_hurt = False
        """Has taken a major wound in this fight, or any wound where harm is counted in those."""
        self.spared = False
        """Began dying this round, so that the first CON roll waits for the end of the next."""

    @property
    def stands(self) -> bool:
        return not is_down(self.sheet)

    def weapon(self) -> Weapon:
        return self.habits.best_of(tuple(each for each in self.habits.arms if self.rounds.get(each.name) != 0))

    def fire(self, weapon: Weapon, bullets: int, *, jams: bool = False) -> None:
        if jams or weapon.name in self.rounds:
            self.rounds[weapon.name] = 0 if jams else self.rounds[weapon.name] - bullets

    def is_at_grips_with(self, other: "Combatant") -> bool:
        return self.melee_with is other or other.melee_with is self

    def terms(self, weapon: Weapon, target: "Combatant") -> Terms:
        third = target.melee_with
        situation = Situation(
            yards=0 if self.is_at_grips_with(target) else None,
            outnumbered=target.responses >= target.sheet.attacks,
            in_melee=third is not None and third is not self and third.stands,
        )
        return terms_of(self.sheet, weapon, target.sheet, situation)
