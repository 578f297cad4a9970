"""Blows and thrown weapons, with hit points: the target responds, both roll, and the levels decide."""

from lanthorn.rules.fight.attack import (
    AttackCheck,
    AttackFailed,
    AttackOver,
    AttackRoll,
    Goal,
    Manoeuvred,
    PendingAttack,
    RollDamage,
)
from lanthorn.rules.fight.hitting import Response, exchange, is_extreme, lands_undefended
from lanthorn.rules.fight.modifiers import AttackModifiers, Situation, modifiers_of, point_blank
from lanthorn.rules.fight.weapons import UNARMED, best_melee_weapon, kind_of, skill_value
from lanthorn.rules.grading import Outcome
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.steps import Cast, ChoiceStep, Item, NeededCheck, Next, RuleStep
from lanthorn.value import Value


class Reaction(Value):
    response: Response
    weapon: Weapon = UNARMED
    """To fight back with."""
    goal: Goal | None = None
    """Of a counter-manoeuvre."""


class BeginMeleeAttack(RuleStep):
    attack: PendingAttack

    def follow(self, cast: Cast) -> Next:
        target, choice = cast[self.attack.target], ChooseResponse(self.attack)
        if target.is_asked and not self.attack.is_helpless(target):
            return (choice,)
        return choice.follow(cast, choice.usual(cast), attacker_first=True)


class ChooseResponse(ChoiceStep[Reaction]):
    attack: PendingAttack

    def responses(self, cast: Cast) -> list[Response]:
        if self.attack.is_helpless(cast[self.attack.target]):
            return ["none"]
        if not self._is_within_reach(cast):
            return ["dodge", "none"]
        if _counter_terms(cast, self.attack).impossible:
            return ["dodge", "fight back", "none"]  # plain: a code
        return ["dodge", "fight back", "manoeuvre", "none"]  # plain: a code

    def usual(self, cast: Cast) -> Reaction:
        """Their stance, or else whichever they are better at."""
        target = cast[self.attack.target]
        if self.attack.is_helpless(target) or target.fighter.stance == "none":
            return Reaction("none")
        sheet, stance, weapon = target.sheet, target.fighter.stance, best_melee_weapon(target.sheet)
        better = stance != "dodge" and skill_value(sheet, weapon.skill) >= skill_value(sheet, "Dodge")
        fights = (better or stance == "fight back") and self._is_within_reach(cast)  # plain: a code
        return Reaction("fight back" if fights else "dodge", weapon)  # plain: a code

    def follow(self, cast: Cast, choice: Reaction, *, attacker_first: bool = False) -> Next:
        """Whoever is acting rolls first, so that a real die which they typed is their own."""
        if choice.response == "none":
            return (UndefendedBlow(self.attack),)
        target = cast[self.attack.target]
        return (
            target.but(fighter=target.fighter.but(responses=target.fighter.responses + 1, aiming=False)),
            Exchange(self.attack, choice.response, choice.weapon, choice.goal, attacker_first),
        )

    def _is_within_reach(self, cast: Cast) -> bool:
        if kind_of(self.attack.weapon) == "melee":
            return True
        yards = self.attack.yards(cast)
        return yards is not None and yards <= point_blank(cast[self.attack.target].sheet)


class UndefendedBlow(AttackCheck):
    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        (roll,) = outcomes
        hits = roll.passed if kind_of(self.attack.weapon) == "thrown" else lands_undefended(roll)
        return _landed(self.attack, is_extreme(roll)) if hits else AttackFailed(self.attack, "miss"), AttackOver()


class Exchange(AttackCheck):
    response: Response
    weapon: Weapon
    goal: Goal | None
    attacker_first: bool

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        defence = NeededCheck(self.attack.target, "Dodge" if self.response == "dodge" else self.weapon.skill)
        if self.response == "manoeuvre":
            terms = _counter_terms(cast, self.attack)
            defence = defence.but(bonus=terms.bonus, reasons=terms.reasons)
        attack = self.attack.roll(cast, responding=True)
        return (attack, defence) if self.attacker_first else (defence, attack)

    def verdict(self, *outcomes: Outcome) -> Verdict:
        """With the attacker as the first, whoever rolled first."""
        attack, defence = outcomes if self.attacker_first else reversed(outcomes)
        return exchange(attack, self.response, defence)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        attack, roll, verdict = self.attack, outcomes[not self.attacker_first], self.verdict(*outcomes)
        if verdict == "first":
            yield _landed(attack, is_extreme(roll))
        elif verdict == "neither":
            yield AttackFailed(attack, "stand-off")
        elif self.response == "dodge":
            yield AttackFailed(attack, "dodge" if roll.passed else "miss")
        else:
            yield AttackFailed(attack, "counter")
            counter = PendingAttack(attack.target, self.weapon, (AttackRoll(attack.attacker),), goal=self.goal)
            yield _landed(counter.but(secrecy=attack.secrecy), extreme=False)
        yield AttackOver()


def _counter_terms(cast: Cast, attack: PendingAttack) -> AttackModifiers:
    return modifiers_of(cast[attack.target].sheet, UNARMED, cast[attack.attacker].sheet, Situation(manoeuvre=True))


def _landed(attack: PendingAttack, extreme: bool) -> Item:
    return Manoeuvred(attack, attack.goal) if attack.goal else RollDamage(attack, int(not extreme), int(extreme))
