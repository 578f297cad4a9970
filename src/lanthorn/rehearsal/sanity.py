"""One mind on its way through a module's Sanity rolls."""

from dataclasses import dataclass

from lanthorn.dice import Dice
from lanthorn.language import _
from lanthorn.rehearsal.sampling import Sampler
from lanthorn.rehearsal.script import HouseRules, ModuleSanityRoll
from lanthorn.rules.actor import Actor
from lanthorn.rules.hack.sanity import StressRoll, die_for, pay_stress
from lanthorn.rules.sanity.insanity import Madness
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.sanity.steps import MadnessSuffered, SanityCause
from lanthorn.rules.seventh.sanity import SanityRoll, pay_sanity
from lanthorn.rules.steps import Next


@dataclass(frozen=True)
class SanityRun:
    actor: Actor
    madness_at: dict[int, Madness]
    """What befell it, by the place of the roll."""


def assumptions(rules: HouseRules) -> list[str]:
    return [
        _("Everyone makes every roll, in reading order, and regains nothing."),
        _("The rolls fall on one day, unless a new day is marked. That ends temporary insanity."),
        _("A bout of madness is over before the next roll."),
        _("A creature with a stat block is of the Mythos, and nothing else is."),
        *([_("Nobody seeks relief, and stress comes from nothing but these rolls.")] if rules.stress else []),
    ]


def go_through(actor: Actor, sanity_rolls: tuple[ModuleSanityRoll, ...], rules: HouseRules, dice: Dice) -> SanityRun:
    actor, madness_at = actor.but(in_bout=False), dict[int, Madness]()
    for place, sanity_roll in enumerate(sanity_rolls):
        if not actor.sheet.san:
            break
        if sanity_roll.new_day:
            sheet = actor.sheet.without_conditions("temporary insanity")
            actor = actor.but(sheet=sheet, exposure=actor.exposure.next_day())
        sampler = Sampler(rules.grading, dice, {actor.id: actor})
        sampler.play(_first_steps(actor, sanity_roll, rules))
        actor = sampler.cast[actor.id]
        madness_at.update((place, each.madness) for each in sampler.facts if isinstance(each, MadnessSuffered))
    return SanityRun(actor, madness_at)


def _first_steps(actor: Actor, sanity_roll: ModuleSanityRoll, rules: HouseRules) -> Next:
    if sanity_roll.unavoidable:
        cost = parse_loss(sanity_roll.loss).failure.text
        return pay_stress(actor, cost) if rules.stress else pay_sanity(actor, cost, False, rules.hardening)
    cause = SanityCause(sanity_roll.loss, bool(sanity_roll.creature), sanity_roll.creature)
    if rules.stress:
        return [StressRoll(actor.id, die_for(cause.loss), cause.mythos)]
    return [SanityRoll(actor.id, cause, rules.hardening)]
