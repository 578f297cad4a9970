"""Keeping each connected seat's views up to date."""

from collections.abc import Callable, Iterable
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

    reads: set[Read]

    def get(self, kind: type[R], record_id: str | None = TABLE) -> R | None:
        self.reads.add((shelf_of(kind), record_id))
        return Table.get(self, kind, record_id)

    def all(self, kind: type[R]) -> list[R]:
        self.reads.add((shelf_of(kind), None))
        return Table.all(self, kind)


def _fail(view: View[Any], error: Exception) -> None:
    raise RuntimeError(f"A view of the {view.section} cannot be built.") from error


class Screens:
    """Builds again only the views that read something changed, and passes on only those that came out different.

    So a secret sends a player nothing at all, and no feature has to say what depends on what.
    """

    def __init__(self, on_fault: Callable[[View[Any], Exception], None] = _fail) -> None:
        """A view that cannot be built is left out, if `on_fault` returns."""
        self._on_fault = on_fault
        self._seats: set[str] = set()
        self._shown: dict[Slot, dict[str, bytes]] = {}
        """By seat. A slot that shows a seat nothing leaves it out."""
        self._reads: dict[Slot, set[Read]] = {}
        self._readers: dict[Read, set[Slot]] = {}

    def open(self, table: Table, seat: Seat) -> Sections:
        """All that a seat may know now. It gets updates until it is closed."""
        self.close(seat.id)
        self._seats.add(seat.id)
        return self._refresh(table, _every_slot(table), [seat]).get(seat.id, {})

    def close(self, seat_id: str) -> None:
        self._seats.discard(seat_id)
        for shown in self._shown.values():
            shown.pop(seat_id, None)

    def update(self, table: Table, changes: Iterable[Change]) -> dict[str, Sections]:
        """What each open seat must be told, given the table after these changes. Most are told nothing."""
        changed: list[Slot] = []
        affected: set[Slot] = set()
        views = table.rules.views
        for change in changes:
            kind, record_id = key = change.key
            if kind is Info:  # The rule set may have changed, and with it the views.
                changed += _every_slot(table)
                affected.update(self._reads)
            for view in views.get(kind, ()):
                changed.append((view, record_id))
            affected.update(self._readers.get(key, ()), self._readers.get((kind, None), ()))
        # Sorted, so that the order within a frame says nothing of which views a secret has touched before.
        stale = dict.fromkeys(changed + sorted(affected, key=lambda slot: (slot[0].section, slot[1])))
        if not stale:
            return {}
        for slot in stale:
            self._forget_reads(slot)
        return self._refresh(table, stale, [seat for seat in table.all(Seat) if seat.id in self._seats])

    def _refresh(self, table: Table, slots: Iterable[Slot], seats: list[Seat]) -> dict[str, Sections]:
        news: dict[str, Sections] = {}
        views, watched = table.rules.views, _Watched(table._compose, table._shelves)
        for slot in slots:
            view, record_id = slot
            record = table.get(view.kind, record_id) if view in views.get(view.kind, ()) else None
            if record is None:
                changed = dict.fromkeys(self._shown.pop(slot, ()), _NOTHING)
            else:
                watched.reads = self._reads.setdefault(slot, set())
                changed = self._show(view, watched, record, seats)
                for read in watched.reads:
                    self._readers.setdefault(read, set()).add(slot)
            for seat_id, encoded in changed.items():
                news.setdefault(seat_id, {}).setdefault(view.section, {})[record_id] = msgspec.Raw(encoded)
        return news

    def _forget_reads(self, slot: Slot) -> None:
        for read in self._reads.pop(slot, ()):
            self._readers[read].remove(slot)
            if not self._readers[read]:
                del self._readers[read]

    def _show(self, view: View[R], table: Table, record: R, seats: list[Seat]) -> dict[str, bytes]:
        """Build a view for each seat, and give those that differ from what it was shown."""
        shown, changed = self._shown.setdefault((view, record.id), {}), {}
        for seat in seats:
            try:
                seen = view.show(table, record, seat)
            except Exception as error:
                self._on_fault(view, error)
                seen = None
            if seen is None:
                if shown.pop(seat.id, None):
                    changed[seat.id] = _NOTHING
            elif (encoded := _encode(seen)) != shown.get(seat.id):
                changed[seat.id] = shown[seat.id] = encoded
        return changed


def _every_slot(table: Table) -> list[Slot]:
    return [(view, each.id) for kind, views in table.rules.views.items() for each in table.all(kind) for view in views]
