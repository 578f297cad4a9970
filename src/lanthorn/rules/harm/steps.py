"""Being harmed, step by step."""

from collections.abc import Iterator

from lanthorn.rules.actor import Actor
from lanthorn.rules.grading import Outcome
from lanthorn.rules.harm.hit_points import is_down, is_major, killed, rolls_constitution, struck
from lanthorn.rules.harm.wounds import WOUND, bearing
from lanthorn.rules.steps import Cast, CheckStep, Fact, NeededCheck, Next, RuleStep


class Injured(Fact):
    actor: str
    badly: bool
    """By a blow that makes a major wound or kills, or where harm is counted in wounds, by one more of those."""


class TakeDamage(RuleStep):
    actor: str
    damage: int

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        sheet, major = struck(actor.sheet, self.damage), is_major(actor.sheet, self.damage)
        if self.damage:
            anew = "dying" not in actor.sheet.conditions or actor.stable or actor.newly_dying
            yield actor.but(sheet=sheet, newly_dying=anew, stable=False)
        yield Injured(actor.id, major)
        if major and not is_down(sheet) and rolls_constitution(sheet, actor.is_investigator):
            yield StayConscious(actor.id)


class TakeWound(RuleStep):
    actor: str
    bruises: int

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        total = actor.bruises + self.bruises
        if self.bruises:
            yield actor.but(sheet=bearing(actor.sheet, total), bruises=total)
        yield Injured(actor.id, total // WOUND > actor.bruises // WOUND)


class ConstitutionRoll(CheckStep):
    actor: str

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (NeededCheck.characteristic(cast[self.actor], "CON"),)


class StayConscious(ConstitutionRoll):
    def follow(self, cast: Cast, *outcomes: Outcome) -> Iterator[Actor]:
        actor = cast[self.actor]
        if not outcomes[0].passed and not is_down(actor.sheet):
            yield actor.but(sheet=actor.sheet.with_conditions("unconscious"))


class StayAlive(ConstitutionRoll):
    def follow(self, cast: Cast, *outcomes: Outcome) -> Iterator[Actor]:
        actor = cast[self.actor]
        if not outcomes[0].passed and "dying" in actor.sheet.conditions and not actor.stable:
            yield actor.but(sheet=killed(actor.sheet))


def dying_round(actor: Actor) -> Next:
    """What the end of a round brings to somebody who is dying, with hit points."""
    if actor.newly_dying:
        yield actor.but(newly_dying=False)
    elif not actor.stable and rolls_constitution(actor.sheet, actor.is_investigator):
        yield StayAlive(actor.id)
