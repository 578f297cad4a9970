"""Features, and the rule sets that are composed of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import Grading
from lanthorn.rules.layout import Layout
from lanthorn.table.character import Character
from lanthorn.table.command import Message
from lanthorn.table.forms import Action, Field
from lanthorn.table.record import Record
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.turn import Turn
from lanthorn.value import Value

R = TypeVar("R", bound=Record)
Part = TypeVar("Part")


@dataclass(frozen=True, eq=False)
class View(Generic[R]):
    """How records of one kind are shown: `show` names what a seat may know of one, or gives None.

    A view of the table as a whole is a view of its `Info`. A view is built again when any record that it read changes.
    """

    section: str
    kind: type[R]
    show: Callable[[Table, R, Seat], Value | None]


@dataclass(frozen=True, eq=False)
class JointView(Generic[R]):
    """A view that is built for all seats at once, to share the work. `show` names only the seats that see anything."""

    section: str
    kind: type[R]
    show: Callable[[Table, R, list[Seat]], Mapping[str, Value | None]]


AnyView = View[Any] | JointView[Any]


class Band(Value):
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
    meter: tuple[Band, ...] = ()
    """Drawn under the dice. What the bands leave of 100 is empty."""
    id: str = ""
    """For a panel that the page also shows somewhere else."""


class Topic(Value):
    """A paragraph of the rules reference."""

    title: str
    text: str


class Feature:
    """One part of the game, with all that it adds to a table."""

    messages: tuple[type[Message], ...] = ()
    views: tuple[AnyView, ...] = ()
    settings: tuple[Field, ...] = ()
    hides: tuple[str, ...] = ()
    """Values such as `HP` that mean nothing while this feature is in play."""

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        """What a seat can do at the table. Actions that the seat may not send are dropped."""
        return ()

    def character_actions(self, table: Table, character: Character, seat: Seat) -> Iterable[Action]:
        """What a seat can do with a character that it plays."""
        return ()

    def panels(self, table: Table, character: Character, seat: Seat) -> Iterable[Panel]:
        return ()

    def reference(self, table: Table) -> Iterable[Topic]:
        return ()

    def forget(self, turn: Turn, character: Character) -> None:
        """Let go of a character who is being removed. Records that share its id go by themselves."""


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Code asks a rule set for a part, never for its name."""

    title: str
    layout: Layout
    grading: Grading
    features: tuple[Feature, ...]
    _parts: dict[object, list[Any]] = field(default_factory=dict)

    def each(self, kind: Callable[..., Part]) -> list[Part]:
        """Every feature that is of a class, such as all that follow the clock."""
        if (parts := self._parts.get(kind)) is None:
            parts = self._parts[kind] = [feature for feature in self.features if kind in type(feature).__mro__]
        return parts

    def part(self, kind: Callable[..., Part]) -> Part:
        """The one feature that fills a role, such as harm."""
        (part,) = self.each(kind)
        return part

    @cached_property
    def messages(self) -> frozenset[type[Message]]:
        return frozenset(message for feature in self.features for message in feature.messages)

    @cached_property
    def views(self) -> dict[type[Record], list[AnyView]]:
        views: dict[type[Record], list[AnyView]] = {}
        for view in (view for feature in self.features for view in feature.views):
            views.setdefault(view.kind, []).append(view)
        return views

    @cached_property
    def settings(self) -> tuple[Field, ...]:
        return tuple({each.name: each for feature in self.features for each in feature.settings}.values())

    def admit(self, message: Message, seat: Seat) -> None:
        if seat.is_watching:
            raise Refusal(_("The shared screen only watches."), "forbidden")
        if not (seat.is_keeper or message.for_players):
            raise Refusal(_("Only the Keeper can do that."), "forbidden")
        if type(message) not in self.messages:
            reason = _("That has no place in the rules of this table ({rules}).", rules=self.title)
            raise Refusal(reason, "not-in-these-rules")
