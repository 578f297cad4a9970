"""Attacks under the Hack's optional rules: the target defends, or takes a bruise or a wound."""

from collections.abc import Mapping

from lanthorn.rules.fight.attack import AttackCheck, AttackFailed, AttackOver, Manoeuvred, PendingAttack
from lanthorn.rules.fight.hitting import lands_undefended, read_shot
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.grading import Outcome, capped
from lanthorn.rules.harm.steps import TakeWound
from lanthorn.rules.harm.wounds import BRUISE, WOUND, defences
from lanthorn.rules.steps import Cast, ChoiceStep, NeededCheck, Next, RuleStep


def open_defences(cast: Cast, attack: PendingAttack) -> Mapping[str, int]:
    target, kind = cast[attack.target], kind_of(attack.weapon)
    if attack.is_helpless(target) or target.fighter.stance == "none":
        return {}
    return defences(target.sheet, ranged=kind != "melee", cover=kind == "thrown" or attack.has_cover(target))


class BeginDefendedAttack(RuleStep):
    """An investigator has to hit. An NPC's attack is only defended against, unless there is no defence."""

    attack: PendingAttack

    def follow(self, cast: Cast) -> Next:
        attack, attacker = self.attack, cast[self.attack.attacker]
        if attacker.is_investigator or not open_defences(cast, attack):
            return (RollToHit(attack),)
        # Nobody rolls for the NPC, so the Keeper's dice for it count against the defence.
        defence = _defend(cast, attack, capped(-attack.situation.ruling))
        return *attack.spent(attacker, 1), *defence


class RollToHit(AttackCheck):
    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        attack, (roll,) = self.attack, outcomes
        volley, undefended = read_shot(roll, attack.weapon), not open_defences(cast, attack)
        yield from attack.discharged(cast, volley)
        if volley.malfunctioned:
            yield AttackOver()
        elif not (lands_undefended(roll) if undefended and kind_of(attack.weapon) == "melee" else roll.passed):
            yield from (AttackFailed(attack, "miss"), AttackOver())
        else:
            yield from _landed(attack) if undefended else _defend(cast, attack, 0)


class ChooseDefence(ChoiceStep[str | None]):
    """Of a skill, or of none."""

    attack: PendingAttack
    bonus: int

    def usual(self, cast: Cast) -> str:
        skills = open_defences(cast, self.attack)
        return "Dodge" if cast[self.attack.target].fighter.stance == "dodge" else max(skills, key=skills.__getitem__)

    def follow(self, cast: Cast, choice: str | None) -> Next:
        return (Defence(self.attack, choice, self.bonus),) if choice else _landed(self.attack)


class Defence(AttackCheck):
    skill: str
    bonus: int = 0

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        value = open_defences(cast, self.attack)[self.skill]
        return (NeededCheck(self.attack.target, self.skill, bonus=self.bonus, value=value),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        if outcomes[0].passed:
            return AttackFailed(self.attack, "dodge" if self.skill == "Dodge" else "endure"), AttackOver()
        return _landed(self.attack)


def _defend(cast: Cast, attack: PendingAttack, bonus: int) -> Next:
    choice = ChooseDefence(attack, bonus)
    return (choice,) if cast[attack.target].is_asked else choice.follow(cast, choice.usual(cast))


def _landed(attack: PendingAttack) -> Next:
    if attack.goal:
        return Manoeuvred(attack, attack.goal), AttackOver()
    return TakeWound(attack.target, WOUND if attack.lethal else BRUISE), AttackOver()
