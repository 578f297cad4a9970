"""What follows from a loss of Sanity under either rule set, step by step."""

from lanthorn.dice import Formula, parse_formula
from lanthorn.rules.sanity.insanity import (
    TEMPORARY_HOURS,
    Insanity,
    Madness,
    gone_insane,
    mythos_from_insanity,
    with_more_mythos,
)
from lanthorn.rules.steps import Cast, DiceStep, Fact, Next, RuleStep
from lanthorn.value import Value


class SanityCause(Value, omit_defaults=True):
    """What a Sanity roll is made against."""

    loss: str
    mythos: bool = False
    creature: str = ""
    """Its kind, if it is one that a mind can get used to. Players are never told it."""
    pitiable: bool = False
    """Whether it may be met with empathy."""


class InvoluntaryAction(Fact):
    """The Keeper may dictate one."""


class MadnessSuffered(Fact):
    madness: Madness


class BoutBegins(Fact):
    unexplained: bool = False
    """It comes with an insanity that the Keeper may yet put down to the Mythos."""


def suffer_madness(actor: str, madness: Madness, mythos: bool) -> Next:
    """`mythos` says whether the Mythos is known to be the cause."""
    if madness is None:
        return ()
    return MadnessSuffered(madness), BoutBegins() if madness == "bout" else GoInsane(actor, madness, mythos)


class BecameInsane(Fact):
    insanity: Insanity


class GoInsane(DiceStep):
    insanity: Insanity
    mythos: bool

    def dice(self, cast: Cast) -> Formula:
        """The hours that it lasts, if those are counted."""
        return parse_formula(TEMPORARY_HOURS if self.insanity == "temporary insanity" else "0")

    def follow(self, cast: Cast, amount: int) -> Next:
        actor = cast[self.actor]
        yield actor.but(sheet=gone_insane(actor.sheet, self.insanity))
        yield BecameInsane(self.insanity)
        if self.insanity != "permanent insanity":
            if self.mythos:
                yield LearnFromMadness(actor.id)
            yield BoutBegins(unexplained=not self.mythos)


class LearnFromMadness(RuleStep):
    actor: str

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        yield actor.but(mythos_insanities=actor.mythos_insanities + 1)
        yield GainMythos(actor.id, mythos_from_insanity(actor.mythos_insanities))


class GainMythos(RuleStep):
    actor: str
    points: int

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        yield actor.but(sheet=with_more_mythos(actor.sheet, self.points))
