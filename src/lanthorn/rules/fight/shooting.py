"""Gunfire, with hit points: a chance to dive for cover, then one roll for each shot or volley."""

from lanthorn.rules.fight.attack import AttackCheck, AttackFailed, AttackOver, PendingAttack, RollDamage
from lanthorn.rules.fight.hitting import read_shot
from lanthorn.rules.fight.order import after_forfeit
from lanthorn.rules.grading import Outcome
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.steps import Cast, ChoiceStep, NeededCheck, Next, RuleStep


class TakeAim(RuleStep):
    """Each target has one chance to dive."""

    attack: PendingAttack

    def follow(self, cast: Cast) -> Next:
        attack, target = self.attack, cast[self.attack.target]
        if target.id in attack.warned:
            return (PullTrigger(attack),)
        choice = ChooseToDive(attack.but(warned=(*attack.warned, target.id)))
        return (choice,) if target.is_asked and choice.may_dive(cast) else choice.follow(cast, choice.usual(cast))


class ChooseToDive(ChoiceStep[bool]):
    attack: PendingAttack

    def may_dive(self, cast: Cast) -> bool:
        target = cast[self.attack.target]
        return target.fighter.dived is None and not self.attack.is_helpless(target)

    def is_free(self, cast: Cast) -> bool:
        """Whether it costs them no turn."""
        sheet = cast[self.attack.target].sheet
        return bool(layout_of(sheet).talent_for(sheet, "free dive"))  # plain: a code

    def usual(self, cast: Cast) -> bool:
        return cast[self.attack.target].fighter.stance == "dodge" and self.may_dive(cast)

    def follow(self, cast: Cast, choice: bool) -> Next:
        if not choice:
            return (PullTrigger(self.attack),)
        target = cast[self.attack.target]
        fighter = target.fighter if self.is_free(cast) else after_forfeit(target.sheet, target.fighter)
        return target.but(fighter=fighter), Dive(self.attack)


class Dive(AttackCheck):
    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (NeededCheck(self.attack.target, "Dodge"),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        target = cast[self.attack.target]
        return target.but(fighter=target.fighter.but(dived=outcomes[0].passed, aiming=False)), PullTrigger(self.attack)


class PullTrigger(RuleStep):
    attack: PendingAttack

    def follow(self, cast: Cast) -> Next:
        attack, shooter, planned = self.attack, cast[self.attack.attacker], self.attack.remaining[0]
        guns = shooter.guns.loaded(attack.weapon, -planned.wasted)
        left = guns.rounds_in(attack.weapon)
        yield shooter.but(guns=guns)
        if left == 0 or (attack.situation.volleys_fired and attack.terms(cast).impossible):
            yield from (AttackFailed(attack, "empty" if left == 0 else "too hard"), AttackOver())  # plain: a code
        else:
            yield Shot(attack, min(planned.bullets, left or planned.bullets))


class Shot(AttackCheck):
    bullets: int

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        attack, (roll,) = self.attack, outcomes
        volley = read_shot(roll, attack.weapon, self.bullets, automatic=attack.automatic)
        yield from attack.discharged(cast, volley)
        if volley.hits or volley.impales:
            yield RollDamage(attack, volley.hits, volley.impales)
        elif not volley.malfunctioned:
            yield AttackFailed(attack, "miss")
        fumbled = attack.automatic and attack.fumble_stops and roll.level == "fumble"
        yield AttackOver() if volley.malfunctioned or fumbled else NextShot(attack)


class NextShot(RuleStep):
    """Go on to the next shot or volley, if there is one. Single shots stop for a target who is dead."""

    attack: PendingAttack

    def follow(self, cast: Cast) -> Next:
        attack, remaining = self.attack, self.attack.remaining[1:]
        if not attack.automatic and "dead" in cast[attack.target].sheet.conditions:
            remaining = tuple(each for each in remaining if each.target != attack.target)
        if not remaining:
            return (AttackOver(),)
        situation = attack.situation.but(volleys_fired=attack.situation.volleys_fired + attack.automatic)
        return (TakeAim(attack.but(remaining=remaining, situation=situation)),)
