"""A check: what is to be rolled, what came of it, and what hangs on it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Literal

from lanthorn.language import Wording, _, joined, listed, term
from lanthorn.narration import DIFFICULTY_NAMES, Line, check_card
from lanthorn.play.prompts import Answer, Happening, Option, Prompt
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.grading import Outcome
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.luck import Purchase
from lanthorn.rules.sheet import ORDINARY
from lanthorn.rules.traits import LUCK, SANITY, has_characteristic
from lanthorn.table import Character, Event, Table, Transaction
from lanthorn.table.inputs import Amount, Name
from lanthorn.value import Value, Variant

_PASSIVE = frozenset({"CON", "Fortitude", "Toughness", "POW", "Psyche", "SIZ", LUCK, SANITY, ""})
"""What is rolled to see what befalls somebody, who need not lift a finger. The last is a bare number."""


class Stakes(Variant):
    """What hangs on a check. A feature defines `class Healing(Value, Stakes, tag="healing")` with what it needs."""

    __slots__ = ()

    holds_up: ClassVar[tuple[Happening, ...]] = ()
    """What may not happen to the roller until the roll is settled."""
    voluntary: ClassVar[bool] = False
    """Whether whoever is asked for the roll may decline it."""
    reminds: ClassVar[bool] = True
    """Whether a critical is owed a reward, and a fumble a punishment."""

    def settle(self, tx: Transaction, result: "CheckResult") -> None:
        """Apply the consequences. Any Luck has been spent and any push made."""
        raise NotImplementedError

    def abandon(self, tx: Transaction) -> None:
        """The roll was called off, or is moot."""

    def is_moot(self, table: Table, check: "CheckSpec") -> bool:
        """Whether the cause of the roll has gone, so that it is abandoned at whatever stage it has reached."""
        return False

    def comes_before(self, table: Table, check: "CheckSpec", happening: Happening, character: str | None) -> bool:
        return happening in self.holds_up and character in (None, check.character)

    def is_final(self, outcome: Outcome) -> bool:
        """Whether a roll stands whatever Luck is on offer, as a malfunction does."""
        return False


class CheckTarget(Value):
    trait: Name
    value: Amount | None = None
    """Rolled against in place of the sheet's value."""


class CheckSpec(Value, omit_defaults=True):
    character: str | None
    """None when somebody rolls against a bare number."""
    trait: str
    difficulty: Difficulty = "regular"
    bonus: int = 0
    secrecy: Secrecy = "public"
    reason: Wording = ""
    notes: tuple[Wording, ...] = ()
    """Why the dice are as they are, such as “point blank”."""
    value: int | None = None
    """Rolled against in place of the sheet's value."""
    modifier: int = 0
    also: tuple[CheckTarget, ...] = ()
    """The other skills of a combined roll."""
    need: Literal["all", "any"] = "all"
    stakes: Stakes | None = None
    way: str = ""
    """The way to a clue that it is, if a module asked for it."""

    # Luck and Sanity rolls allow no Luck and no retry, nor combat skills a retry, whatever these say.
    luck: bool = True
    retry: bool = True
    marks: bool = True
    """Whether it counts toward advancement."""
    attempt: int = 1
    wide_fumbles: bool = False
    idea: bool = False
    """An INT roll that was called for as Idea."""
    thrown: int | None = None
    """A real d100 that was typed for it in an earlier command."""

    @property
    def subject(self) -> str:
        """What is rolled, as in “a Hard Listen roll”."""
        traits = term(self.trait or "D100")
        if self.also:
            names = dict.fromkeys((traits, *(term(each.trait or "D100") for each in self.also)))
            traits = listed(names, "and" if self.need == "all" else "or")
        if self.difficulty == "regular":
            return traits
        return _("{difficulty} {skill}", difficulty=DIFFICULTY_NAMES[self.difficulty], skill=traits)


def takes_effort(trait: str) -> bool:
    return trait not in _PASSIVE


def is_beyond(character: Character, trait: str) -> bool:
    """Whether somebody is in no state for a roll. The fallen can still be lucky, and cling to life."""
    sheet = character.sheet
    if trait == SANITY:
        return sheet.is_lost
    return is_down(sheet) and (takes_effort(trait) or "dead" in sheet.conditions)


class CheckPrompt(Prompt):
    """A choice that a check waits on. It lapses with the check's stakes, and holds up what they do."""

    @property
    def waiting(self) -> CheckSpec:
        raise NotImplementedError

    def is_moot(self, table: Table) -> bool:
        check = self.waiting
        return check.stakes is not None and check.stakes.is_moot(table, check)

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        check = self.waiting
        return check.stakes is not None and check.stakes.comes_before(table, check, happening, character)


def or_ordinary(character: Character, check: CheckSpec) -> CheckSpec:
    """For a roll that the rules force: a sheet typed in haste is taken for an ordinary person's."""
    if has_characteristic(character.sheet, check.trait):
        return check
    return check.but(value=ORDINARY, notes=(*check.notes, _("no {trait} on the sheet", trait=term(check.trait))))


class TraitOutcome(Value):
    trait: str
    outcome: Outcome


class CheckResult(Value, omit_defaults=True):
    check: CheckSpec
    readings: tuple[TraitOutcome, ...]
    """One for each skill."""
    bought: bool = False
    """Whether it passed only because Luck was spent."""
    typed: bool = False
    """Whether its player threw real dice for it, and so will want to throw those that follow."""

    @property
    def outcome(self) -> Outcome:
        """The reading that decides."""
        if len(self.readings) == 1:
            return self.readings[0].outcome
        if self.check.need == "any":
            return self.best
        return min((reading.outcome for reading in self.readings), key=lambda outcome: outcome.value)

    @property
    def best(self) -> Outcome:
        """The reading of the highest skill, which passes if any does."""
        if len(self.readings) == 1:
            return self.readings[0].outcome
        return max((reading.outcome for reading in self.readings), key=lambda outcome: outcome.value)

    @property
    def passed(self) -> bool:
        return self.outcome.passed

    @property
    def is_clean(self) -> bool:
        """It passed with no mishap, and so is settled as it is thrown."""
        stakes = self.check.stakes
        return self.passed and not (stakes and stakes.is_final(self.outcome))


class CheckRolled(Event, tag="checked", omit_defaults=True):
    name: str
    readings: tuple[TraitOutcome, ...]
    reason: Wording = ""
    notes: tuple[Wording, ...] = ()
    need: Literal["all", "any"] = "all"
    masked: bool = False

    def words(self) -> Line:
        text = _("{name} rolls", name=self.name)
        if self.reason or len(self.readings) > 1:
            text = joined(" · ", (text, self.reason, self._combined()))
        cards = [check_card(each.trait, each.outcome, *self.notes, masked=self.masked) for each in self.readings]
        return Line(text, "roll", cards=tuple(cards))

    def _combined(self) -> str:
        if len(self.readings) == 1:
            return ""
        passes = [reading.outcome.passed for reading in self.readings]
        if all(passes) or (self.need == "any" and any(passes)):
            return _("combined, success")
        return _("combined, partial success") if any(passes) else _("combined, failure")


class RetryRule(ABC):
    """The part of a rule set that says how a failed roll may be tried again."""

    def is_offered(self, table: Table) -> bool:
        """Whether a failure can be tried again on the spot, and not only by a later action."""
        return True

    @abstractmethod
    def options(self, table: Table, failure: CheckResult) -> Iterable[Option]: ...

    @abstractmethod
    def again(self, tx: Transaction, failure: CheckResult, answer: Answer) -> None: ...


class OffersLuck(ABC):
    """A feature that lets more people spend Luck on a roll, or on more than its level."""

    @abstractmethod
    def lets_spend(self, character: Character) -> bool: ...

    @abstractmethod
    def purchases(self, result: CheckResult) -> Iterable[Purchase]: ...


class RaisesStakes(ABC):
    """A feature that hangs something on a roll on which nothing else does."""

    @abstractmethod
    def stakes(self, table: Table, check: CheckSpec) -> Stakes | None: ...


class FollowsRolls:
    """A feature that has a say in checks, or learns from them."""

    def before_roll(self, table: Table, check: CheckSpec) -> CheckSpec:
        return check

    def after_roll(self, tx: Transaction, result: CheckResult) -> None:
        """Called once for each check, when nothing can any longer change whether it passed."""
