"""The state that a command was aimed at, so that one which arrives late does not land on the next fighter or round."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lanthorn.refusal import Refusal
from lanthorn.table.record import Record
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table

R = TypeVar("R", bound=Record)

Marks = dict[str, str]
"""By the moment's name."""


@dataclass(frozen=True, eq=False)
class Moment(Generic[R]):
    """Something that passes, such as a turn. Each seat is shown a mark for it, which the page sends back."""

    name: str
    kind: type[R]
    """`TableInfo` if the table has one such moment, or `Character` if each has their own."""
    state: Callable[[Table, R, Seat], object]
    """Plain values that change when it passes, and tell no secret. None for a seat that cannot aim at it."""
    passed: str
    """What the sender of a late command is told."""

    def mark(self, table: Table, record: R | None, seat: Seat) -> str | None:
        state = None if record is None else self.state(table, record, seat)
        return None if state is None else table.id_for(f"{self.name} {state!r}")[-8:]


def require_unchanged(table: Table, seat: Seat, moments: Iterable[Moment[Any]], seen: Mapping[str, Marks]) -> None:
    """`seen` has the marks that were on the sender's screen, by the id of their record."""
    for moment in moments:
        for record_id, marks in seen.items():
            if (mark := marks.get(moment.name)) and mark != moment.mark(table, table.get(moment.kind, record_id), seat):
                raise Refusal(moment.passed, "overtaken")
