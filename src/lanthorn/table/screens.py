"""Keeping each connected seat's views up to date."""

from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec

from lanthorn.table.feature import View
from lanthorn.table.info import TABLE, Info
from lanthorn.table.record import Change, Record, shelf_of
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table

R = TypeVar("R", bound=Record)
Slot = tuple[View[Any], str]
Read = tuple[type[Record], str | None]
"""A record that was looked at, or with None a whole shelf."""
Sections = dict[str, dict[str, msgspec.Raw]]
"""Encoded views by section and id. In an update, null takes one away."""

_NOTHING = b"null"
_encode = msgspec.json.Encoder().encode


class _Watched(Table):
    """A table that notes what is read from it."""

    def __init__(self, table: Table, reads: set[Read]) -> None:
        super().__init__(table._compose, table._shelves)
        self._reads = reads

    def get(self, kind: type[R], record_id: str | None = TABLE) -> R | None:
        self._reads.add((shelf_of(kind), record_id))
        return super().get(kind, record_id)

    def all(self, kind: type[R]) -> list[R]:
        self._reads.add((shelf_of(kind), None))
        return super().all(kind)


class Screens:
    """Builds again only the views that read something changed, and passes on only those that came out different.

    So a secret sends a player nothing at all, and no feature has to say what depends on what.
    """

    def __init__(self) -> None:
        self._shown: dict[str, dict[Slot, bytes]] = {}
        self._reads: dict[Slot, set[Read]] = {}

    def open(self, table: Table, seat: Seat) -> Sections:
        """All that a seat may know now. It gets updates until it is closed."""
        self._shown[seat.id] = {}
        return self._refresh(table, _every_slot(table), [seat])[seat.id]

    def close(self, seat_id: str) -> None:
        self._shown.pop(seat_id, None)
        if not self._shown:
            self._reads.clear()

    def update(self, table: Table, changes: Iterable[Change]) -> dict[str, Sections]:
        """What each open seat must be told, given the table after these changes."""
        keys = [change.key for change in changes]
        seats = [seat for seat in table.all(Seat) if seat.id in self._shown]
        if not keys or not seats:
            return {}
        if any(kind is Info for kind, _ in keys):  # The rule set may have changed, and with it the views.
            stale = [*_every_slot(table), *self._reads]
        else:
            touched: set[Read] = {*keys, *((kind, None) for kind, _ in keys)}
            views = table.rules.views
            stale = [(view, record_id) for kind, record_id in keys for view in views.get(kind, ())]
            stale += [slot for slot, reads in self._reads.items() if not reads.isdisjoint(touched)]
        for slot in stale:
            self._reads.pop(slot, None)
        return self._refresh(table, dict.fromkeys(stale), seats)

    def _refresh(self, table: Table, slots: Iterable[Slot], seats: list[Seat]) -> dict[str, Sections]:
        news: dict[str, Sections] = {seat.id: {} for seat in seats}
        views = table.rules.views
        for slot in slots:
            view, record_id = slot
            record = table.get(view.kind, record_id) if view in views.get(view.kind, ()) else None
            watched = _Watched(table, self._reads.setdefault(slot, set())) if record else table
            for seat in seats:
                seen = view.show(watched, record, seat) if record else None
                encoded, shown = _NOTHING if seen is None else _encode(seen), self._shown[seat.id]
                if encoded != shown.pop(slot, _NOTHING):
                    news[seat.id].setdefault(view.section, {})[record_id] = msgspec.Raw(encoded)
                if seen is not None:
                    shown[slot] = encoded
        return news


def _every_slot(table: Table) -> list[Slot]:
    return [(view, each.id) for kind, views in table.rules.views.items() for each in table.all(kind) for view in views]
