"""The 7th edition's Sanity roll, step by step: the roll, the loss, the day's total and the INT roll."""

from typing import Literal

from lanthorn.dice import Formula
from lanthorn.rules.actor import Actor
from lanthorn.rules.grading import Outcome
from lanthorn.rules.sanity.insanity import Madness, insanity_of, mythos_of
from lanthorn.rules.sanity.loss import parse_amount, parse_loss
from lanthorn.rules.sanity.steps import InvoluntaryAction, SanityCause, suffer_madness
from lanthorn.rules.steps import Cast, CheckStep, DiceStep, Fact, NeededCheck, Next
from lanthorn.rules.traits import SANITY

LOSS_FOR_INT_ROLL = 5

Shield = Literal["bout", "hardened", "used to it"]


def day_limit(day_start: int) -> int:
    """The loss in one day that brings indefinite insanity: a fifth of the Sanity that the day began with."""
    return max(1, day_start // 5)


class SanityRoll(CheckStep):
    actor: str
    cause: SanityCause
    hardening: bool
    """The house rule that halves losses once Cthulhu Mythos exceeds Sanity."""

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (NeededCheck(self.actor, SANITY, value=cast[self.actor].sheet.san),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        if not outcomes[0].passed and not cast[self.actor].in_bout:
            yield InvoluntaryAction()
        yield LoseSanity(self.actor, parse_loss(self.cause.loss).at(outcomes[0].level), self.cause, self.hardening)


def pay_sanity(actor: Actor, cost: str, mythos: bool, hardening: bool) -> Next:
    """A price, such as a spell's. It is no failed roll."""
    amount = parse_amount(cost)
    if actor.sheet.san and amount.maximum:
        yield LoseSanity(actor.id, amount, SanityCause(cost, mythos), hardening, seen=False)


class SanityTaken(Fact):
    before: int
    after: int
    shield: Shield | None
    """Why less was lost than was rolled."""
    belief: int
    """What a sceptic lost besides."""


class LoseSanity(DiceStep):
    loss: Formula
    cause: SanityCause
    hardening: bool
    seen: bool = True
    """False for a price, which convinces no sceptic."""
    spared: int = 0
    """What has been bought off."""

    def dice(self, cast: Cast) -> Formula:
        return self.loss

    def enough(self, cast: Cast) -> int:
        return 2 * (cast[self.actor].sheet.san or 0)

    def follow(self, cast: Cast, amount: int) -> Next:
        actor = cast[self.actor]
        before, mythos = actor.sheet.san or 0, mythos_of(actor.sheet)
        hardened = self.hardening and (actor.exposure.hardened or mythos > before)
        lost, shield = self._shielded(actor, amount, hardened)
        lost = max(0, lost - self.spared)
        convinced = actor.sceptic and self.seen and self.cause.mythos and lost > 0
        belief = min(before - lost, mythos) if convinced else 0
        after = before - lost - belief
        exposure = actor.exposure.after_loss(before, before - after).after_sight(self.cause.creature, lost)
        exposure = exposure.but(hardened=hardened or (self.hardening and mythos > after))
        actor = actor.but(sheet=actor.sheet.but(san=after), exposure=exposure, sceptic=actor.sceptic and not convinced)
        yield actor
        yield SanityTaken(before, after, shield, belief)
        if actor.sheet.is_lost:
            return
        if madness := _madness(actor, before - after):
            yield from suffer_madness(actor.id, madness, self.cause.mythos)
        elif before - after >= LOSS_FOR_INT_ROLL:
            yield IntelligenceRoll(actor.id, self.cause.mythos)

    def _shielded(self, actor: Actor, rolled: int, hardened: bool) -> tuple[int, Shield | None]:
        """How much of a rolled loss comes off. No kind of creature can take more in all than its largest loss."""
        san, creature = actor.sheet.san or 0, self.cause.creature
        room = parse_loss(self.cause.loss).largest - actor.exposure.lost_to(creature) if creature else san
        lost = 0 if actor.in_bout else max(0, min(rolled // 2 if hardened else rolled, san, room))
        if lost >= min(rolled, san):
            return lost, None
        return lost, "bout" if actor.in_bout else "used to it" if room <= lost else "hardened"  # plain: codes


def _madness(actor: Actor, lost: int) -> Madness:
    """What a loss, which the actor has taken already, brings with no INT roll."""
    insanity, today = insanity_of(actor.sheet), actor.exposure
    if actor.sheet.san == 0:
        return "permanent insanity"
    if lost == 0:
        return None
    if today.day_lost >= day_limit(today.day_start) and insanity != "indefinite insanity":
        return "indefinite insanity"
    return "bout" if insanity else None


class Repressed(Fact):
    """The INT roll has failed, and the mind holds."""


class IntelligenceRoll(CheckStep):
    """To pass it is to understand, and brings temporary insanity."""

    actor: str
    mythos: bool

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (NeededCheck.characteristic(cast[self.actor], "INT"),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        if not outcomes[0].passed:
            yield Repressed()
        elif not insanity_of(cast[self.actor].sheet):  # Something worse may have come while the roll waited.
            yield from suffer_madness(self.actor, "temporary insanity", self.mythos)
