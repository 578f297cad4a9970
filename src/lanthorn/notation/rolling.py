"""Rolling a line away from any table, where there are no sheets and so every number must be in the line."""

from lanthorn.dice import Dice, Rolled, parse_formula
from lanthorn.language import _
from lanthorn.notation import lines
from lanthorn.notation.lines import Line, Target
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.opposed import Verdict, oppose
from lanthorn.rules.seventh.automatic import Fire, fire
from lanthorn.value import Value


class Thrown(Value):
    roll: int
    candidates: tuple[int, ...]


class Shared(Value):
    """One roll, read against each target."""

    outcomes: tuple[Outcome, ...]


class Contest(Value):
    first: Outcome
    second: Outcome
    verdict: Verdict


class Shock(Value):
    outcome: Outcome
    loss: Rolled

    @property
    def lost(self) -> int:
        return max(0, min(self.loss.total, self.outcome.value))


Result = Rolled | Thrown | Outcome | Shared | Contest | Fire | Shock


def roll_line(line: Line, grading: Grading, dice: Dice) -> list[Result]:
    """One result for each repeat."""
    results = [_roll(line, grading, dice if line.given is None else Dice([line.given])) for _ in range(line.repeats)]
    dice.finish()
    return results


def stated(target: Target) -> int:
    if target.value is None:
        advice = _(
            "There is no sheet here to look up {quoted} on. Give its value, as in .ra {skill} 60.",
            quoted=excerpt(target.skill),
            skill=target.skill[:40],
        )
        raise Refusal(advice, "needs-table")
    return target.value


def _roll(line: Line, grading: Grading, dice: Dice) -> Result:
    def check(target: Target) -> Outcome:
        return grading.check(dice, stated(target), target.difficulty, target.bonus)

    match line.request:
        case lines.Sum(formula):
            return parse_formula(formula).roll(dice)
        case lines.Percentile(bonus):
            return Thrown(*grading.throw(dice, bonus))
        case lines.Check(target):
            return check(target)
        case lines.Combined(targets):
            one = check(targets[0])
            values = map(stated, targets)
            return Shared(tuple(one.but(value=v, level=grading.level(one.roll, v, one.difficulty)) for v in values))
        case lines.Opposed(first, second):
            sides = check(first), check(second)
            return Contest(*sides, oppose(*sides))
        case lines.AutomaticFire(bullets, skill, jam, bonus, hardest, volley):
            return fire(grading, dice, skill, bullets, malfunction=jam, bonus=bonus, hardest=hardest, volley=volley)
        case lines.SanityRoll(loss, int(san)):
            outcome = grading.check(dice, san)
            return Shock(outcome, parse_loss(loss).at(outcome.level).roll(dice))
        case lines.SanityRoll():
            raise Refusal(_("There is no sheet here, so give the Sanity too, as in .sc 1/1d6 55."), "needs-table")
    raise Refusal(_("That line needs a table. Type it in the chat box."), "needs-table")
