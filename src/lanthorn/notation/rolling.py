"""Rolling a line away from any table, where there are no sheets and so every number must be in the line."""

from lanthorn.dice import Dice, RolledFormula, parse_formula
from lanthorn.language import _
from lanthorn.notation import lines
from lanthorn.notation.lines import RollLine, RollTarget
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.opposed import Verdict, oppose
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.seventh.automatic import AutomaticFire, fire
from lanthorn.value import Value


class PercentileResult(Value):
    roll: int
    candidates: tuple[int, ...]


class CombinedResult(Value):
    """One roll, read against each target."""

    outcomes: tuple[Outcome, ...]


class OpposedResult(Value):
    first: Outcome
    second: Outcome
    verdict: Verdict


class SanityResult(Value):
    outcome: Outcome
    loss: RolledFormula

    @property
    def lost(self) -> int:
        return max(0, min(self.loss.total, self.outcome.value))


Result = RolledFormula | PercentileResult | Outcome | CombinedResult | OpposedResult | AutomaticFire | SanityResult


def roll_line(line: RollLine, grading: Grading, dice: Dice) -> list[Result]:
    """One result for each repeat."""
    results = [_roll(line, grading, dice if line.given is None else Dice([line.given])) for _ in range(line.repeats)]
    dice.finish()
    return results


def stated(target: RollTarget) -> int:
    if target.value is None:
        advice = _(
            "There is no sheet here to look up {quoted} on. Give its value, as in .ra {skill} 60.",
            quoted=excerpt(target.skill),
            skill=target.skill[:40],
        )
        raise Refusal(advice, "needs-table")
    return target.value


def _roll(line: RollLine, grading: Grading, dice: Dice) -> Result:
    def check(target: RollTarget) -> Outcome:
        return grading.check(dice, stated(target), target.difficulty, target.bonus)

    match line.request:
        case lines.FormulaRequest(formula):
            return parse_formula(formula).roll(dice)
        case lines.PercentileRequest(bonus):
            return PercentileResult(*grading.throw(dice, bonus))
        case lines.CheckRequest(target):
            return check(target)
        case lines.CombinedRequest(targets):
            one = check(targets[0])
            values = map(stated, targets)
            return CombinedResult(
                tuple(one.but(value=v, level=grading.level(one.roll, v, one.difficulty)) for v in values)
            )
        case lines.OpposedRequest(first, second):
            sides = check(first), check(second)
            return OpposedResult(*sides, oppose(*sides))
        case lines.AutomaticFireRequest(bullets, skill, jam, bonus, hardest, volley):
            return fire(grading, dice, skill, bullets, malfunction=jam, bonus=bonus, hardest=hardest, volley=volley)
        case lines.SanityRequest(loss, int(san)):
            outcome = grading.check(dice, san)
            return SanityResult(outcome, parse_loss(loss).at(outcome.level).roll(dice))
        case lines.SanityRequest():
            raise Refusal(_("There is no sheet here, so give the Sanity too, as in .sc 1/1d6 55."), "needs-table")
    raise Refusal(_("That line needs a table. Type it in the chat box."), "needs-table")
