"""Procedures as data. A step says what it needs, and given that, what comes next.

Steps roll nothing and change nothing. A driver supplies the choices and the dice: `play/steps.py` prompts people,
`rehearsal/sampling.py` throws at random, and `odds/steps.py` follows every fall.
"""

from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from lanthorn.dice import Formula
from lanthorn.rules.actor import Actor
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.fight.modifiers import Reasons
from lanthorn.rules.fight.weapons import skill_value
from lanthorn.rules.grading import Outcome
from lanthorn.rules.hack.stress import StressPool
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.modifiers import phobia_dice
from lanthorn.rules.sheet import ORDINARY
from lanthorn.rules.traits import has_characteristic
from lanthorn.value import Value

T = TypeVar("T")


class Cast(Protocol):
    """Everybody as they stand now, by id. A dict will do."""

    def __getitem__(self, actor: str, /) -> Actor: ...

    def __contains__(self, actor: str, /) -> bool:
        """Whether they are still in the fight."""


class Fact(Value, gc=False):
    """Something that has happened, for a driver to tell or to count."""


class Step(Value, cache_hash=True, gc=False):
    """One of the five kinds below."""


Item = Actor | Fact | Step
Next = Iterable[Item]
"""What follows a step, in order. An actor is somebody's new state, which the steps after it will see."""


class RuleStep(Step):
    """Needs only the cast."""

    def follow(self, cast: Cast) -> Next:
        raise NotImplementedError


class ChoiceStep(Step, Generic[T]):
    def usual(self, cast: Cast) -> T:
        """What is chosen where there is nobody to ask."""
        raise NotImplementedError

    def follow(self, cast: Cast, choice: T) -> Next:
        raise NotImplementedError


class NeededCheck(Value, gc=False):
    """A percentile roll that a step needs."""

    actor: str
    trait: str
    difficulty: Difficulty = "regular"
    bonus: int = 0
    reasons: Reasons = ()
    value: int | None = None
    """Rolled against in place of the sheet's value."""
    jams_at: int | None = None
    """A step may go by whether the roll reached this. Otherwise it goes by the level alone."""
    wide_fumbles: bool = False

    @staticmethod
    def characteristic(actor: Actor, name: str) -> "NeededCheck":
        """A sheet typed in haste is taken for an ordinary person's."""
        return NeededCheck(actor.id, name, value=None if has_characteristic(actor.sheet, name) else ORDINARY)

    def terms(self, cast: Cast) -> tuple[int, Difficulty, int]:
        """The value, the difficulty and the extra dice, with the roller's own modifiers."""
        actor = cast[self.actor]
        own = phobia_dice(actor.sheet, self.trait, forced=True) if actor.facing_phobia else 0
        own += len(layout_of(actor.sheet).bonus_dice(actor.sheet, self.trait))
        value = skill_value(actor.sheet, self.trait) if self.value is None else self.value
        return value, self.difficulty, self.bonus + own


class CheckStep(Step):
    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        """One, or the two of an opposed roll in the order in which they are thrown."""
        raise NotImplementedError

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        raise NotImplementedError


class DiceStep(Step):
    """Needs an amount to be rolled, such as damage. It and all that follows concern this one actor."""

    actor: str

    def dice(self, cast: Cast) -> Formula | DamageDice | StressPool:
        raise NotImplementedError

    def enough(self, cast: Cast) -> int | None:
        """An amount past which all come to the same, if the dice might give many such."""
        return None

    def follow(self, cast: Cast, amount: int) -> Next:
        """Of damage, the amount is what got through armour."""
        raise NotImplementedError


class MultiDiceStep(Step):
    """Several amounts that are all rolled before the first is followed."""

    def parts(self, cast: Cast) -> Iterable[DiceStep]:
        raise NotImplementedError
