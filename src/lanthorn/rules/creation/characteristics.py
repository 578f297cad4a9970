"""A new investigator's characteristics and Luck, and what age makes of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from lanthorn.dice import RolledFormula
from lanthorn.language import _, term
from lanthorn.rules.creation.plan import Plan, Step
from lanthorn.rules.creation.recipe import QUICK_SCORES, AgeBand, Method, Recipe
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.traits import LUCK

_AGE_ROLLS = {
    "Luck, second roll": _("Luck, second roll"),
    "First EDU check": _("First EDU check"),
    "First EDU gain": _("First EDU gain"),
    "Second EDU check": _("Second EDU check"),
    "Second EDU gain": _("Second EDU gain"),
    "Third EDU check": _("Third EDU check"),
    "Third EDU gain": _("Third EDU gain"),
    "Fourth EDU check": _("Fourth EDU check"),
    "Fourth EDU gain": _("Fourth EDU gain"),
}
"""By the keys that their rolls are stored under."""
_SECOND_LUCK, *_SCHOOLING = _AGE_ROLLS
_EDU_ROLLS = tuple(zip(_SCHOOLING[::2], _SCHOOLING[1::2], strict=True))


def roll_name(key: str) -> str:
    return _AGE_ROLLS.get(key) or term(key)


def ranked(names: Iterable[str], order: Iterable[str], values: Iterable[int]) -> dict[str, int]:
    """Deal out values, best first, to names in the order wished for. Those that it leaves out come last."""
    names = list(names)
    dealt = dict(zip(dict.fromkeys((*(each for each in order if each in names), *names)), values, strict=False))
    return {name: dealt[name] for name in names}


@dataclass(frozen=True)
class CharacteristicsBuilder:
    recipe: Recipe
    plan: Plan
    rolls: Mapping[str, RolledFormula]
    """By what they are for. They are kept when the plan changes, so changing one's mind rolls nothing afresh."""

    @property
    def method(self) -> Method:
        return self.plan.method if self.plan.method in self.recipe.methods else self.recipe.methods[0]

    @cached_property
    def band(self) -> AgeBand:
        bands = self.recipe.ages or (AgeBand(0),)
        return next((band for band in bands if self.plan.age <= band.until), bands[-1])

    def dice_for(self, step: Step) -> dict[str, str]:
        """The rolls that a step calls for, in order."""
        if step == "scores":
            return {**(self.recipe.dice if self.method == "rolled" else {}), LUCK: self.recipe.luck}
        if step != "age":
            return {}
        dice = {_SECOND_LUCK: self.recipe.luck} if self.band.youthful else {}
        for check, gain in _EDU_ROLLS[: self.band.checks]:
            dice |= {check: "1D100", gain: "1D10"}
        return dice

    def unrolled(self, step: Step) -> dict[str, str]:
        return {name: formula for name, formula in self.dice_for(step).items() if name not in self.rolls}

    @cached_property
    def born(self) -> dict[str, int]:
        """The characteristics before age. Empty until they are rolled."""
        names = self.recipe.layout.characteristics
        if self.method == "rolled":
            return {name: self.rolls[name].total for name in names if name in self.rolls}
        if self.method == "quick":
            return ranked(names, self.plan.score_order, QUICK_SCORES)
        middling = sum(self.recipe.limits) // 10 * 5
        return {name: self.plan.scores.get(name, middling) for name in names}

    @cached_property
    def schooling(self) -> list[tuple[int, int, int]]:
        """For each EDU check that has been rolled: the roll, and EDU before and after."""
        checks, education = [], self.born.get("EDU")
        for check, gain in _EDU_ROLLS[: self.band.checks]:
            if education is not None and (test := self.rolls.get(check)):
                gained = self.rolls[gain].total if test.total > education else 0
                checks.append((test.total, education, min(99, education + gained)))
                education = checks[-1][2]
        return checks

    @property
    def ageing(self) -> dict[str, int]:
        return {name: self.plan.ageing.get(name, 0) for name in self.band.weakened} if self.band.loss else {}

    @cached_property
    def scores(self) -> dict[str, int]:
        gained = sum(after - before for _test, before, after in self.schooling)
        losses = self.ageing | {"APP": self.band.looks, "EDU": 5 if self.band.youthful else -gained}
        return {name: max(1, value - losses.get(name, 0)) for name, value in self.born.items()}

    @cached_property
    def body_sheet(self) -> Sheet:
        """With every skill at its base."""
        lucks = [self.rolls.get(LUCK), self.rolls.get(_SECOND_LUCK) if self.band.youthful else None]
        luck = max((each.total for each in lucks if each), default=None)
        blank = self.recipe.layout.adopt(Sheet(self.plan.name))
        return blank.but(era=self.plan.era, age=self.plan.age, characteristics=self.scores, luck=luck)
