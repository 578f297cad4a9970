"""Keeping each connected seat's views up to date."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import msgspec

from lanthorn.table.feature import AnyView, JointView, views_of, views_showing
from lanthorn.table.info import TABLE, TableInfo
from lanthorn.table.record import Change, Record
from lanthorn.table.seat import Seat
from lanthorn.table.slow import Gradual, NotReady, at_once
from lanthorn.table.state import Table
from lanthorn.table.viewpoint import Viewpoint, viewpoint_of
from lanthorn.value import Value

R = TypeVar("R", bound=Record)
Slot = tuple[AnyView, str]
Read = tuple[type[Record], str | None]
"""A record that was looked at, or with None a whole shelf."""
Sections = dict[str, dict[str, msgspec.Raw]]
"""Encoded views by section and id. In an update, null takes one away."""
Encoded = dict[str, msgspec.Raw]
"""One view, by seat."""

_NOTHING = msgspec.Raw(b"null")


class _Everything:
    def __contains__(self, record_id: object) -> bool:
        return True


EVERYTHING = _Everything()


class _WatchedTable(Table):
    """A table that notes what is read from it."""

    reads: set[Read]

    def __init__(self, table: Table) -> None:
        self._start_from(table)
        self.unwatched, self.group = table, table.group

    def id_for(self, name: str) -> str:
        return self.unwatched.id_for(name)  # The salt never changes.

    @property
    def info(self) -> TableInfo:
        self.reads.add((TableInfo, TABLE))
        return self._info

    @info.setter
    def info(self, info: TableInfo) -> None:
        self._info = info

    def get(self, kind: type[R], record_id: str | None = TABLE) -> R | None:
        if record_id is None:  # Nobody's. Noted, it would pass for the whole shelf.
            return None
        self.reads.add((kind.shelf, record_id))
        return Table.get(self, kind, record_id)

    def all(self, kind: type[R]) -> list[R]:
        self.reads.add((kind.shelf, None))
        return Table.all(self, kind)


def _fail(view: AnyView, error: Exception) -> None:
    raise RuntimeError(f"A view of the {view.section} cannot be built.") from error


class _Built:
    """One view of one record, as it stands."""

    __slots__ = ("alike", "reads", "shown")

    def __init__(self) -> None:
        self.shown: Encoded = {}
        """A seat that is shown nothing is left out."""
        self.alike: dict[tuple[str, Hashable], msgspec.Raw | None] = {}
        """By language, and by what a seat sees it as."""
        self.reads: set[Read] = set()


class ViewTracker:
    """Builds again only the views that read something changed, and passes on only those that came out different.

    So a secret sends a player nothing at all, and no feature has to say what depends on what.
    """

    def __init__(self, on_fault: Callable[[AnyView, Exception], None] = _fail) -> None:
        """A view that cannot be built is left out, if `on_fault` returns."""
        self._on_fault = on_fault
        self._opened: dict[str, Container[str]] = {}
        """For each seat that gets updates, the ids that it has open."""
        self._built: dict[Slot, _Built] = {}
        self._readers: dict[Read, set[Slot]] = {}
        self._viewpoints: dict[str, Viewpoint] = {}
        """Of the seats to which the table looks otherwise than it is."""
        self._seen_from: dict[str, tuple[Table, _WatchedTable]] = {}
        """For those seats, the latest table and how it looks."""

    def open(self, table: Table, seat: Seat, opened: Container[str] = EVERYTHING) -> Sections:
        return at_once(self.opening(table, seat, opened))

    def update(self, table: Table, changes: Sequence[Change]) -> dict[str, Sections]:
        return at_once(self.updating(table, changes))

    def opening(self, table: Table, seat: Seat, opened: Container[str] = EVERYTHING) -> Gradual[Sections]:
        """All that a seat may know now, of sheets and maps only those `opened`. It gets updates until it is closed."""
        self.close(seat.id)
        self._opened[seat.id] = opened
        if viewpoint := viewpoint_of(table, seat):
            self._viewpoints[seat.id] = viewpoint
        sections: Sections = {}
        for view, records in _every_view(table):
            yield from self._adding(sections, view, table, _open_to(seat, opened, view, records), seat)
        return sections

    def reopening(self, table: Table, seat: Seat, opened: Container[str]) -> Gradual[Sections]:
        """The update for a seat that has opened or closed some sheets or maps."""
        earlier, self._opened[seat.id] = self._opened[seat.id], opened
        news: Sections = {}
        for view, records in _every_view(table):
            if view.opens_with:
                was, now = ({each.id: each for each in _open_to(seat, ids, view, records)} for ids in (earlier, opened))
                for record_id in was:
                    built = None if record_id in now else self._built.get((view, record_id))
                    if built and built.shown.pop(seat.id, None):
                        news.setdefault(view.section, {})[record_id] = _NOTHING
                yield from self._adding(news, view, table, [now[each] for each in now if each not in was], seat)
        return news

    def close(self, seat_id: str) -> None:
        """This alone may be called while something gradual has paused."""
        self._viewpoints.pop(seat_id, None)
        self._seen_from.pop(seat_id, None)
        if self._opened.pop(seat_id, None) is not None:
            for built in self._built.values():
                built.shown.pop(seat_id, None)

    def updating(self, table: Table, changes: Sequence[Change]) -> Gradual[dict[str, Sections]]:
        """What each open seat must be told, given the table after these changes. Most are told nothing."""
        news: dict[str, Sections] = {}
        stale = self._stale(table, changes)
        if (table.is_divided or _is_eventful(changes)) and self._move_viewpoints(table):
            stale.update(_every_slot(table))
        if not stale:
            return news
        watched, seats = _WatchedTable(table), [seat for seat in table.all(Seat) if seat.id in self._opened]
        for slot, record in stale.items():
            view, record_id = slot
            before, now = self._forget(slot), {}
            if record is not None and (looking := self._looking(view, record, seats) if view.opens_with else seats):
                now = yield from self._building(slot, watched, record, looking)
            for seat_id, seen in now.items():
                if before.pop(seat_id, None) != seen:
                    news.setdefault(seat_id, {}).setdefault(view.section, {})[record_id] = seen
            for seat_id in before:
                news.setdefault(seat_id, {}).setdefault(view.section, {})[record_id] = _NOTHING
        return news

    def _move_viewpoints(self, table: Table) -> bool:
        """Whether any has changed. Every view may depend on them."""
        seats = (seat for seat in table.all(Seat) if seat.id in self._opened)
        now = {seat.id: viewpoint for seat in seats if (viewpoint := viewpoint_of(table, seat))}
        earlier, self._viewpoints = self._viewpoints, now
        return now != earlier

    def _adding(self, news: Sections, view: AnyView, table: Table, records: list[Record], seat: Seat) -> Gradual[None]:
        watched, added, seen_as = _WatchedTable(table), {}, None if seat.id in self._viewpoints else view.seen_as
        for record in records:
            slot = view, record.id
            built = self._built.get(slot)
            # At a large table, nearly all that a player is sent has been built for another.
            if built and seen_as and (kind := (seat.language, seen_as(table, record, seat))) in built.alike:
                if seen := built.alike[kind]:
                    added[record.id] = built.shown[seat.id] = seen
            elif seen := (yield from self._building(slot, watched, record, [seat])).get(seat.id):
                added[record.id] = seen
        if added:
            news.setdefault(view.section, {}).update(added)
        yield None

    def _looking(self, view: AnyView, record: Record, seats: list[Seat]) -> list[Seat]:
        return [seat for seat in seats if _open_to(seat, self._opened.get(seat.id, ()), view, [record])]

    def _stale(self, table: Table, changes: Iterable[Change]) -> dict[Slot, Record | None]:
        """The views to build again, each with its record if it still has one."""
        stale: dict[Slot, Record | None] = {}
        affected: set[Slot] = set()
        rules, readers = table.rules, self._readers
        for change in changes:
            kind, record_id = key = change.key
            if kind is TableInfo and _changes_the_rules(change):
                stale.update(_every_slot(table))
                affected.update(self._built)
            for record in filter(None, (change.before, change.after)):
                for view in views_showing(rules, type(record)):
                    stale[view, record_id] = record if record is change.after else None
            affected.update(readers.get(key, ()), readers.get((kind, None), ()))
        if affected:
            # Sorted, so that the order within a frame says nothing of which views a secret has touched before.
            for view, record_id in sorted(affected, key=lambda slot: (slot[0].section, slot[1])):
                stale[view, record_id] = table.get(view.kind, record_id) if view in views_of(rules) else None
        return stale

    def _building(self, slot: Slot, table: _WatchedTable, record: Record, seats: list[Seat]) -> Gradual[Encoded]:
        """Build a view for these seats, and note what was read and what each is shown."""
        built, job = self._built.get(slot) or _Built(), None
        while True:
            yield job
            try:
                build = self._build_apart if self._viewpoints else self._build
                encoded = build(slot[0], built, table, record, seats)
                break
            except NotReady as wanted:
                job = wanted.job
        if encoded or built.reads or built.alike:
            self._built[slot] = built
            built.shown.update(encoded)
            for read in built.reads:
                if read in self._readers:
                    self._readers[read].add(slot)
                else:
                    self._readers[read] = {slot}
        return encoded

    def _build(self, view: AnyView, built: _Built, table: _WatchedTable, record: Record, seats: list[Seat]) -> Encoded:
        table.reads = built.reads
        if (seen_as := view.seen_as) is None:
            return _encoded(self._show(view, table, record, seats), seats)
        kinds = [(seat, (seat.language, seen_as(table.unwatched, record, seat))) for seat in seats]
        if lacking := {kind: seat for seat, kind in kinds if kind not in built.alike}:
            samples = [*lacking.values()]
            encoded = _encoded(self._show(view, table, record, samples), samples)
            built.alike.update({kind: encoded.get(seat.id) for kind, seat in lacking.items()})
        return {seat.id: seen for seat, kind in kinds if (seen := built.alike[kind])}

    def _build_apart(
        self, view: AnyView, built: _Built, table: _WatchedTable, record: Record, seats: list[Seat]
    ) -> Encoded:
        """Each seat that has a viewpoint is shown the record as it looks from there, if it is in sight at all."""
        apart = [(seat, self._viewpoints[seat.id]) for seat in seats if seat.id in self._viewpoints]
        others = [seat for seat in seats if seat.id not in self._viewpoints]
        encoded = self._build(view, built, table, record, others) if others else {}
        for seat, viewpoint in apart:
            if seat.id not in self._seen_from or self._seen_from[seat.id][0] is not table.unwatched:
                self._seen_from[seat.id] = table.unwatched, _WatchedTable(viewpoint.on(table.unwatched))
            own = self._seen_from[seat.id][1]
            if in_sight := own.unwatched.get(type(record), record.id):
                own.reads = built.reads
                encoded |= _encoded(self._show(view, own, in_sight, [seat]), [seat])
        return encoded

    def _show(self, view: AnyView, table: Table, record: Record, seats: list[Seat]) -> Mapping[str, Value | None]:
        try:
            if isinstance(view, JointView):
                return view.show(table, record, seats)
            return {seat.id: view.show(table, record, seat) for seat in seats}
        except NotReady:
            raise
        except Exception as error:
            if len(seats) > 1:  # The fault may touch only some of them.
                return {seat.id: self._show(view, table, record, [seat]).get(seat.id) for seat in seats}
            self._on_fault(view, error)
            return {}

    def _forget(self, slot: Slot) -> Encoded:
        """Gives what it showed."""
        if (built := self._built.pop(slot, None)) is None:
            return {}
        for read in built.reads:
            readers = self._readers[read]
            readers.remove(slot)
            if not readers:
                del self._readers[read]
        return built.shown


def _encoded(shown: Mapping[str, Value | None], seats: list[Seat]) -> Encoded:
    """Seats that are shown the very same value in one language share its encoding."""
    encoded: Encoded = {}
    known: dict[tuple[int, str], msgspec.Raw] = {}
    for seat in seats if shown else ():
        if seat.id in shown and (seen := shown[seat.id]) is not None:
            if (kind := (id(seen), seat.language)) not in known:
                known[kind] = msgspec.Raw(seat.speaks.encode(seen))
            encoded[seat.id] = known[kind]
    return encoded


def _is_eventful(changes: Sequence[Change]) -> bool:
    return not all(change.record.incidental for change in changes)


def _changes_the_rules(change: Change) -> bool:
    """Any view may depend on the rule set and the settings, and reading them is not noted."""
    before, after = change.before, change.after
    if isinstance(before, TableInfo) and isinstance(after, TableInfo):
        return (before.preset, before.settings) != (after.preset, after.settings)
    return True


def _open_to(seat: Seat, opened: Container[str], view: AnyView, records: list[Record]) -> list[Record]:
    if (opens_with := view.opens_with) is None:
        return records
    return [record for record in records if (wanted := opens_with(record, seat)) is None or wanted in opened]


def _every_view(table: Table) -> Iterator[tuple[AnyView, list[Record]]]:
    return ((view, table.all(view.kind)) for view in views_of(table.rules))


def _every_slot(table: Table) -> dict[Slot, Record]:
    return {(view, record.id): record for view, records in _every_view(table) for record in records}
