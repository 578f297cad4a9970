"""Features, and composing a rule set of them."""

from collections.abc import Callable, Hashable, Iterable, KeysView, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar

from lanthorn.rules.grading import Grading
from lanthorn.rules.layout import Layout
from lanthorn.table.character import Character
from lanthorn.table.client_message import ClientMessage
from lanthorn.table.forms import Action, Field
from lanthorn.table.record import Record
from lanthorn.table.rule_set import RuleSet
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.transaction import Transaction
from lanthorn.value import Value

R = TypeVar("R", bound=Record)


@dataclass(frozen=True, eq=False)
class View(Generic[R]):
    """How records of one kind are shown: `show` names what a seat may know of one, or gives None.

    A view of the table as a whole is a view of its `TableInfo`.
    A view is built again when any record that it read changes.
    """

    section: str
    kind: type[R]
    show: Callable[[Table, R, Seat], Value | None]
    opens_with: Callable[[R, Seat], str | None] | None = None
    """For what is large or many: the id that the seat must have open, or None if it gets this one unasked."""
    seen_as: Callable[[Table, R, Seat], Hashable] | None = None
    """For what many see alike: all that `show` asks of the seat. It is built once for seats with the same answer."""


@dataclass(frozen=True, eq=False)
class JointView(Generic[R]):
    """A view that is built for all seats at once, to share the work. `show` names only the seats that see anything."""

    section: str
    kind: type[R]
    show: Callable[[Table, R, list[Seat]], Mapping[str, Value | None]]
    opens_with: None = None
    seen_as: None = None


AnyView = View[Any] | JointView[Any]


def with_the_sheet(character: Character, seat: Seat) -> str | None:
    """`opens_with` for a part of a sheet. A player's own are always open."""
    return None if character.player == seat.id else character.id


def player_or_onlooker(table: Table, character: Character, seat: Seat) -> str | None:
    """`seen_as` for a view that is the same for all who do not play the character."""
    return seat.id if character.is_played_by(seat) else None


class MeterBand(Value):
    """One stretch of a meter."""

    label: str
    percent: float
    tone: Literal["calm", "warning", "danger", "doom"]


class Panel(Value, omit_defaults=True):
    """A feature's own box on a sheet."""

    title: str
    lines: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    """Sizes of unrolled dice to draw."""
    actions: tuple[Action, ...] = ()
    summary: str | None = None
    """If set, the party overview shows these words, the dice and the meter."""
    meter: tuple[MeterBand, ...] = ()
    """Drawn under the dice. What the bands leave of 100 is empty."""
    id: str = ""
    """For a panel that the page also shows somewhere else."""


class ReferenceTopic(Value):
    """A paragraph of the rules reference."""

    title: str
    text: str


class Feature:
    """One part of the game, with all that it adds to a table."""

    accepts: tuple[type[ClientMessage], ...] = ()
    views: tuple[AnyView, ...] = ()
    settings: tuple[Field, ...] = ()
    hides: tuple[str, ...] = ()
    """Values such as `HP` that mean nothing while this feature is in play."""
    counts: tuple[str, ...] = ()
    """What this feature keeps count of, by names that a typed line must not take for new skills."""

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        """What a seat can do at the table. Actions that the seat may not send are dropped."""
        return ()

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        """What a seat can do with a character that it plays."""
        return ()

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        return ()

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        return ()

    def forget(self, tx: Transaction, character: Character) -> None:
        """Let go of a character who is being removed. Records that share its id go by themselves."""


def compose(title: str, layout: Layout, grading: Grading, features: tuple[Feature, ...]) -> RuleSet:
    return RuleSet(title, layout, grading, features, frozenset(kind for each in features for kind in each.accepts))


@lru_cache(maxsize=256)
def views_of(rules: RuleSet) -> KeysView[AnyView]:
    return dict.fromkeys(view for feature in rules.each(Feature) for view in feature.views).keys()


@lru_cache(maxsize=8192)
def views_showing(rules: RuleSet, kind: type[Record]) -> list[AnyView]:
    return [view for view in views_of(rules) if issubclass(kind, view.kind)]


def settings_of(rules: RuleSet) -> tuple[Field, ...]:
    """The settings that its features heed, each once."""
    return tuple({each.name: each for feature in rules.each(Feature) for each in feature.settings}.values())
