"""One mind on its way through a module's Sanity rolls."""

from dataclasses import dataclass

from lanthorn.dice import Dice
from lanthorn.language import _
from lanthorn.rehearsal.sampling import Sampler
from lanthorn.rehearsal.script import Fright, HouseRules
from lanthorn.rules.actor import Actor
from lanthorn.rules.hack.sanity import StressRoll, die_for, pay_stress
from lanthorn.rules.mind.insanity import Toll
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.mind.steps import Maddened, SanityCause
from lanthorn.rules.seventh.sanity import SanityRoll, pay_sanity
from lanthorn.rules.steps import Next


@dataclass(frozen=True)
class RehearsedMind:
    actor: Actor
    tolls: dict[int, Toll]
    """What befell it, by the place of the roll."""


def assumptions(rules: HouseRules) -> list[str]:
    return [
        _("Everyone makes every roll, in reading order, and regains nothing."),
        _("The rolls fall on one day, unless a new day is marked. That ends temporary insanity."),
        _("A bout of madness is over before the next roll."),
        _("A creature with a stat block is of the Mythos, and nothing else is."),
        *([_("Nobody seeks relief, and stress comes from nothing but these rolls.")] if rules.stress else []),
    ]


def go_through(actor: Actor, frights: tuple[Fright, ...], rules: HouseRules, dice: Dice) -> RehearsedMind:
    actor, tolls = actor.but(in_bout=False), dict[int, Toll]()
    for place, fright in enumerate(frights):
        if not actor.sheet.san:
            break
        if fright.new_day:
            sheet = actor.sheet.without_conditions("temporary insanity")
            actor = actor.but(sheet=sheet, exposure=actor.exposure.next_day())
        sampler = Sampler(rules.grading, dice, {actor.id: actor})
        sampler.play(_first_steps(actor, fright, rules))
        actor = sampler.cast[actor.id]
        tolls.update((place, each.toll) for each in sampler.facts if isinstance(each, Maddened))
    return RehearsedMind(actor, tolls)


def _first_steps(actor: Actor, fright: Fright, rules: HouseRules) -> Next:
    if fright.unavoidable:
        cost = parse_loss(fright.loss).failure.text
        return pay_stress(actor, cost) if rules.stress else pay_sanity(actor, cost, False, rules.hardening)
    cause = SanityCause(fright.loss, bool(fright.creature), fright.creature)
    if rules.stress:
        return [StressRoll(actor.id, die_for(cause.loss), cause.mythos)]
    return [SanityRoll(actor.id, cause, rules.hardening)]
