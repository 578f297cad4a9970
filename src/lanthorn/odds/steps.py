"""Following steps through every fall of the dice, with the usual choices."""

from collections.abc import Callable, Container, Hashable, Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from lanthorn.dice import Formula
from lanthorn.odds import checks
from lanthorn.odds.damage import dealt
from lanthorn.odds.distribution import Distribution, certain
from lanthorn.odds.stress import stress_totals
from lanthorn.odds.totals import totals
from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.hack.stress import StressPool
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.steps import Cast, CheckStep, ChoiceStep, DiceStep, Fact, Item, MultiDiceStep, Next, RuleStep, Step


class StepPath(NamedTuple):
    """One way that things can have gone. Those that come to the same are counted together."""

    actors: tuple[Actor, ...]
    marks: frozenset[Hashable] = frozenset()
    ahead: tuple[Item, ...] = ()

    @property
    def cast(self) -> dict[str, Actor]:
        return {each.id: each for each in self.actors}

    def given(self, actor: Actor) -> tuple[Actor, ...]:
        return tuple([actor if each.id == actor.id else each for each in self.actors])


class Enumerator:
    """`mark` says what is worth noting of a fact or a step, if anything. A path ends at a mark that is `final`."""

    def __init__(
        self, grading: Grading, mark: Callable[[Fact | Step], Hashable | None], final: Container[Hashable] = ()
    ) -> None:
        self._grading, self._mark, self._final = grading, mark, final
        self._alone = cache(self._follow_alone)

    def endings(self, actors: Iterable[Actor], items: Next) -> Distribution[StepPath]:
        return self._finish(certain(self._onto(StepPath(tuple(actors)), items)))

    def _finish(self, paths: Distribution[StepPath]) -> Distribution[StepPath]:
        # Those with the most ahead of them go first, so that paths which part meet again.
        while most := max(len(each.ahead) for each in paths.ways):
            paths = paths.then(partial(self._advance, most))
        return paths

    def _advance(self, most: int, path: StepPath) -> Distribution[StepPath]:
        if len(path.ahead) < most:
            return certain(path)
        step, cast, rest = path.ahead[0], path.cast, StepPath(path.actors, path.marks, path.ahead[1:])
        match step:
            case DiceStep():
                return self._alone(step, cast[step.actor]).map(
                    lambda end: StepPath(rest.given(end.actors[0]), rest.marks | end.marks, rest.ahead)
                )
            case CheckStep():
                return self._outcomes(step, cast).map(lambda each: self._onto(rest, step.follow(cast, *each)))
            case ChoiceStep():
                return certain(self._onto(rest, step.follow(cast, step.usual(cast))))
            case MultiDiceStep():
                return certain(self._onto(rest, step.parts(cast)))
            case RuleStep():
                return certain(self._onto(rest, step.follow(cast)))
        return certain(self._onto(rest, [step]))

    def _onto(self, path: StepPath, items: Next) -> StepPath:
        """With these next. What needs nothing and waits for nothing happens at once."""
        ahead: list[Item] = []
        for item in items:
            if isinstance(item, Step) or ahead:
                ahead.append(item)
            if isinstance(item, Actor):
                path = path if ahead else path._replace(actors=path.given(item))
            elif (mark := self._mark(item)) is not None:
                path = path._replace(marks=path.marks | {mark})
                if mark in self._final:
                    return path._replace(ahead=())
        return StepPath(path.actors, path.marks, (*ahead, *path.ahead))

    def _follow_alone(self, step: DiceStep, actor: Actor) -> Distribution[StepPath]:
        start = StepPath((actor,))
        cast = start.cast
        amounts, enough = _amounts(step.dice(cast)), step.enough(cast)
        if enough is not None:
            amounts = amounts.map(partial(min, enough))
        return self._finish(amounts.map(lambda amount: self._onto(start, step.follow(cast, amount))))

    def _outcomes(self, step: CheckStep, cast: Cast) -> Distribution[tuple[Outcome, ...]]:
        together: Distribution[tuple[Outcome, ...]] = certain(())
        for roll in step.rolls(cast):
            outcomes = _graded(self._grading.widened(roll.wide_fumbles), *roll.terms(cast), roll.jams_at)
            together = together.pair(outcomes, lambda earlier, outcome: (*earlier, outcome))
        return together


def _amounts(dice: Formula | DamageDice | StressPool) -> Distribution[int]:
    if isinstance(dice, StressPool):
        return stress_totals(dice.thrown).map(lambda total: total + (dice.fumbled or 0))
    return dealt(dice) if isinstance(dice, DamageDice) else totals(dice)


@lru_cache(maxsize=1024)
def _graded(
    grading: Grading, value: int, difficulty: Difficulty, bonus: int, jams_at: int | None
) -> Distribution[Outcome]:
    """An outcome for each level, and for each side of the number that a gun jams on."""

    def graded(roll: int) -> Outcome:
        shown = jams_at if jams_at is not None and roll >= jams_at else 0
        return Outcome(shown, grading.level(roll, value, difficulty), value, difficulty)

    return checks.rolls(grading, bonus).map(graded)
