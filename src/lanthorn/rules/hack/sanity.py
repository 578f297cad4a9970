"""The Hack's Sanity roll, step by step: it brings its die either way, and a failure is a breaking point."""

from lanthorn.rules.actor import Actor
from lanthorn.rules.grading import Outcome
from lanthorn.rules.hack.stress import StressPool, covering, madness_from, with_die
from lanthorn.rules.sanity.insanity import insanity_of, mythos_of
from lanthorn.rules.sanity.loss import parse_amount, parse_loss
from lanthorn.rules.sanity.steps import InvoluntaryAction, suffer_madness
from lanthorn.rules.steps import Cast, CheckStep, DiceStep, Fact, NeededCheck, Next, RuleStep
from lanthorn.rules.traits import SANITY


def die_for(loss: str) -> int:
    """The stress die that a published loss brings."""
    return covering(parse_loss(loss).failure.maximum)


def pay_stress(actor: Actor, cost: str) -> Next:
    """A price in Sanity, such as a spell's. It is no failed roll."""
    if actor.sheet.san and (most := parse_amount(cost).maximum):
        yield TakeStress(actor.id, covering(most))


class StressRoll(CheckStep):
    actor: str
    die: int
    mythos: bool

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (NeededCheck(self.actor, SANITY, value=cast[self.actor].sheet.san),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        yield TakeStress(self.actor, self.die)
        if not outcomes[0].passed:
            yield BreakDown(self.actor, self.mythos, self.die if outcomes[0].level == "fumble" else None)


class TakeStress(RuleStep):
    actor: str
    die: int
    for_belief: bool = False

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        yield actor.but(stress=with_die(actor.stress, self.die))


class BreakDown(RuleStep):
    """A breaking point. A sceptic whom the Mythos has brought to one first pays for all that they know of it."""

    actor: str
    mythos: bool
    fumbled: int | None = None

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        if self.mythos and actor.sceptic:
            yield actor.but(sceptic=False)
            if owed := mythos_of(actor.sheet):
                yield TakeStress(actor.id, covering(owed), for_belief=True)
        yield RollStress(actor.id, self.mythos, self.fumbled)


class StressSpent(Fact):
    before: int
    after: int
    """Sanity."""


class RollStress(DiceStep):
    mythos: bool
    fumbled: int | None

    def dice(self, cast: Cast) -> StressPool:
        return StressPool(cast[self.actor].stress, self.fumbled)

    def follow(self, cast: Cast, amount: int) -> Next:
        actor = cast[self.actor]
        before = actor.sheet.san or 0
        after = max(0, before - amount)
        yield actor.but(sheet=actor.sheet.but(san=after), stress=())
        yield StressSpent(before, after)
        if amount and not actor.sheet.is_lost:
            yield InvoluntaryAction()
            yield from suffer_madness(actor.id, madness_from(amount, before, insanity_of(actor.sheet)), self.mythos)
