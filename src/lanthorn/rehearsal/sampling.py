"""Playing steps with dice that are thrown at once, and with the usual choices."""

from lanthorn.dice import Dice
from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.damage import Hit
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.steps import CheckStep, ChoiceStep, DiceStep, Fact, MultiDiceStep, NeededCheck, Next, RuleStep


class Sampler:
    def __init__(self, grading: Grading, dice: Dice, cast: dict[str, Actor]) -> None:
        self._grading, self._dice = grading, dice
        self.cast = cast
        self.facts: list[Fact] = []

    def play(self, items: Next) -> None:
        cast = self.cast
        for item in tuple(items):
            if isinstance(item, Actor):
                cast[item.id] = item
            elif isinstance(item, Fact):
                self.facts.append(item)
            elif isinstance(item, RuleStep):
                self.play(item.follow(cast))
            elif isinstance(item, CheckStep):
                outcomes = [self._check(each) for each in item.rolls(cast)]
                self.play(item.follow(cast, *outcomes))
            elif isinstance(item, ChoiceStep):
                self.play(item.follow(cast, item.usual(cast)))
            elif isinstance(item, MultiDiceStep):
                for part, amount in [(each, self._amount(each)) for each in item.parts(cast)]:
                    self.play(part.follow(cast, amount))
            elif isinstance(item, DiceStep):
                self.play(item.follow(cast, self._amount(item)))

    def _check(self, roll: NeededCheck) -> Outcome:
        return self._grading.widened(roll.wide_fumbles).check(self._dice, *roll.terms(self.cast))

    def _amount(self, step: DiceStep) -> int:
        rolled = step.dice(self.cast).roll(self._dice)
        return rolled.dealt if isinstance(rolled, Hit) else rolled.total
