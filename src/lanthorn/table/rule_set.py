"""The rules that a table plays by."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import Grading
from lanthorn.rules.layout import Layout
from lanthorn.table.client_message import ClientMessage
from lanthorn.table.seat import Seat

Part = TypeVar("Part")


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Code asks a rule set for a part, never for its name."""

    title: str
    layout: Layout
    grading: Grading
    features: tuple[object, ...]
    """Features are written against the table, so here they are only things to ask for by class."""
    accepts: frozenset[type[ClientMessage]]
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

    def admit(self, message: ClientMessage, seat: Seat) -> None:
        if seat.is_watching and not message.for_screen:
            raise Refusal(_("The shared screen only watches."), "forbidden")
        if not (seat.is_keeper or message.for_players):
            raise Refusal(_("Only the Keeper can do that."), "forbidden")
        if type(message) not in self.accepts:
            reason = _("That has no place in the rules of this table ({rules}).", rules=self.title)
            raise Refusal(reason, "not-in-these-rules")
