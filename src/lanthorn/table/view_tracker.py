"""Keeping each connected seat's views up to date."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

import msgspec

from lanthorn.table.feature import AnyView, JointView, views_of
from lanthorn.table.info import TABLE, TableInfo
from lanthorn.table.record import Change, Record, shelf_of
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.value import Value

R = TypeVar("R", bound=Record)
Slot = tuple[AnyView, str]
Read = tuple[type[Record], str | None]
"""A record that was looked at, or with None a whole shelf."""
Sections = dict[str, dict[str, msgspec.Raw]]
"""Encoded views by section and id. In an update, null takes one away."""

_NOTHING = msgspec.Raw(b"null")


class _WatchedTable(Table):
    """A table that notes what is read from it."""

    reads: set[Read]

    def __init__(self, table: Table) -> None:
        self._start_from(table)

    def get(self, kind: type[R], record_id: str | None = TABLE) -> R | None:
        self.reads.add((shelf_of(kind), record_id))
        return Table.get(self, kind, record_id)

    def all(self, kind: type[R]) -> list[R]:
        self.reads.add((shelf_of(kind), None))
        return Table.all(self, kind)


def _fail(view: AnyView, error: Exception) -> None:
    raise RuntimeError(f"A view of the {view.section} cannot be built.") from error


class ViewTracker:
    """Builds again only the views that read something changed, and passes on only those that came out different.

    So a secret sends a player nothing at all, and no feature has to say what depends on what.
    """

    def __init__(self, on_fault: Callable[[AnyView, Exception], None] = _fail) -> None:
        """A view that cannot be built is left out, if `on_fault` returns."""
        self._on_fault = on_fault
        self._seats: set[str] = set()
        self._shown: dict[Slot, dict[str, msgspec.Raw]] = {}
        """By seat. A slot that shows a seat nothing leaves it out."""
        self._reads: dict[Slot, set[Read]] = {}
        self._readers: dict[Read, set[Slot]] = {}

    def open(self, table: Table, seat: Seat) -> Sections:
        """All that a seat may know now. It gets updates until it is closed."""
        self._seats.add(seat.id)
        sections: Sections = {}
        watched = _WatchedTable(table)
        for slot, record in _every_slot(table).items():
            shown = self._shown.setdefault(slot, {})
            shown.pop(seat.id, None)
            if seen := self._build(slot, watched, record, [seat]):
                shown.update(seen)
                sections.setdefault(slot[0].section, {})[record.id] = seen[seat.id]
        return sections

    def close(self, seat_id: str) -> None:
        self._seats.discard(seat_id)
        for shown in self._shown.values():
            shown.pop(seat_id, None)

    def update(self, table: Table, changes: Iterable[Change]) -> dict[str, Sections]:
        """What each open seat must be told, given the table after these changes. Most are told nothing."""
        news: dict[str, Sections] = {}
        if not (stale := self._stale(table, changes)):
            return news
        watched, seats = _WatchedTable(table), [seat for seat in table.all(Seat) if seat.id in self._seats]
        for slot, record in stale.items():
            section, record_id = slot[0].section, slot[1]
            self._forget_reads(slot)
            before, now = self._shown.pop(slot, {}), {}
            if record is not None:
                now = self._shown[slot] = self._build(slot, watched, record, seats)
            for seat_id in before | now:
                if (seen := now.get(seat_id, _NOTHING)) != before.get(seat_id):
                    news.setdefault(seat_id, {}).setdefault(section, {})[record_id] = seen
        return news

    def _stale(self, table: Table, changes: Iterable[Change]) -> dict[Slot, Record | None]:
        """The views to build again, each with its record if it still has one."""
        stale: dict[Slot, Record | None] = {}
        affected: set[Slot] = set()
        views, readers = views_of(table.rules), self._readers
        for change in changes:
            kind, record_id = key = change.key
            if kind is TableInfo:  # The rule set may have changed, and with it the views.
                stale.update(_every_slot(table))
                affected.update(self._reads)
            for view in views.get(kind, ()):
                stale[view, record_id] = change.after
            affected.update(readers.get(key, ()), readers.get((kind, None), ()))
        if affected:
            # Sorted, so that the order within a frame says nothing of which views a secret has touched before.
            for view, record_id in sorted(affected, key=lambda slot: (slot[0].section, slot[1])):
                stale[view, record_id] = table.get(view.kind, record_id) if view in views.get(view.kind, ()) else None
        return stale

    def _build(self, slot: Slot, table: _WatchedTable, record: Record, seats: list[Seat]) -> dict[str, msgspec.Raw]:
        """Encode a view for each seat that sees it, and note what was read."""
        table.reads = self._reads.setdefault(slot, set())
        shown, encoded = self._show(slot[0], table, record, seats), {}
        for seat in seats:
            if seat.id in shown and (seen := shown[seat.id]) is not None:
                encoded[seat.id] = msgspec.Raw(seat.speaks.encode(seen))
        for read in table.reads:
            if read in self._readers:
                self._readers[read].add(slot)
            else:
                self._readers[read] = {slot}
        return encoded

    def _show(self, view: AnyView, table: Table, record: Record, seats: list[Seat]) -> Mapping[str, Value | None]:
        try:
            if isinstance(view, JointView):
                return view.show(table, record, seats)
            return {seat.id: view.show(table, record, seat) for seat in seats}
        except Exception as error:
            if len(seats) > 1:  # The fault may touch only some of them.
                return {seat.id: self._show(view, table, record, [seat]).get(seat.id) for seat in seats}
            self._on_fault(view, error)
            return {}

    def _forget_reads(self, slot: Slot) -> None:
        for read in self._reads.pop(slot, ()):
            readers = self._readers[read]
            readers.remove(slot)
            if not readers:
                del self._readers[read]


def _every_slot(table: Table) -> dict[Slot, Record]:
    views = views_of(table.rules)
    return {(view, record.id): record for kind in views for record in table.all(kind) for view in views[kind]}
