"""Reading one table's past."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import starmap

import msgspec

from lanthorn.game.serialisation import read_client_message, read_event, read_record, tag
from lanthorn.game.tolerant_reading import UnknownValue
from lanthorn.language import _, from_column
from lanthorn.narration import Line
from lanthorn.refusal import Refusal
from lanthorn.store import journal
from lanthorn.store.inbox import Inbox
from lanthorn.store.rows import BatchRows, Row, is_filed
from lanthorn.table import KEEPER_ONLY, Audience, Command, Entry, Event, Record, Seat
from lanthorn.table.history import Batch, Origin
from lanthorn.table.record import Change

_ENTRY = "SELECT tbl, id, at, event, audience, author, typed, undone FROM entries WHERE tbl = ?1"
_BATCH = "SELECT tbl, id, changes, entries, label, origin FROM batches WHERE tbl = ?1"
_CHUNK = 100

_read_audience = lru_cache(maxsize=1024)(msgspec.json.Decoder(Audience).decode)
_read_origin = msgspec.json.Decoder(tuple[str, msgspec.Raw, tuple[int, ...]]).decode

DAMAGE = (msgspec.DecodeError, UnicodeError, TypeError)
"""What reading a damaged value can raise."""


class UnreadableEntry(Event, tag="illegible"):
    """Stands in for an entry that cannot be read, so that the rest of the story can be. It is never stored."""

    newer: bool = False

    undoable = False

    def words(self) -> Line:
        if self.newer:
            return Line(_("This part of the story was saved by a newer Lanthorn. Upgrade to read it."), "alarm")
        return Line(_("This part of the story is damaged, and cannot be read."), "alarm")


class StoredHistory:
    """What waits in the inbox is newer than all that is filed. It is looked at first, as it may be filed meanwhile."""

    def __init__(self, reader: Callable[[], sqlite3.Connection], inbox: Inbox, table_id: str) -> None:
        self._reader = reader
        self._inbox = inbox
        self._table_id = table_id

    def entry(self, entry_id: str) -> Entry | None:
        waiting = self._inbox.waiting(self._table_id).values()
        rows = [row for batch in waiting for row in batch.entries if row[1] == entry_id]
        rows = rows or self._select(f"{_ENTRY} AND id = ?2", entry_id)
        return _entry(*rows[0]) if rows else None

    def entries(self, before: str | None = None, reader: Seat | None = None) -> Iterator[Entry]:
        waiting = self._waiting_entries()
        if before is None or any(row[1] == before for row in waiting):
            newest = _beyond(before, waiting[::-1])
            yield from _read_by(reader, newest)
            before = newest[-1][1] if newest else before
        while rows := self._filed_entries(f"seq < {_place('entries')}", before, reader, "DESC"):
            yield from _read_by(reader, rows)
            before = rows[-1][1]

    def entries_after(self, after: str | None, reader: Seat) -> Iterator[Entry]:
        return self._entries_after(after, reader, "1")

    def entries_of(self, kinds: Sequence[type[Event]], reader: Seat) -> Iterator[Entry]:
        tagged = " OR ".join(f"""instr(event, '"type":"{tag(kind)}"')""" for kind in kinds)
        return (each for each in self._entries_after(None, reader, tagged) if type(each.event) in kinds)

    def _entries_after(self, after: str | None, reader: Seat, only: str) -> Iterator[Entry]:
        while True:
            waiting, start = self._waiting_entries(), "0" if after is None else _place("entries")
            rows = self._filed_entries(f"seq > {start} AND ({only})", after, reader, "ASC")  # plain: SQL
            yield from _read_by(reader, rows or _beyond(after, waiting))
            if not rows:
                return
            after = rows[-1][1]

    def _filed_entries(self, which: str, entry_id: str | None, reader: Seat | None, order: str) -> list[Row]:
        # In chunks, so that a reader who stops half-way holds no transaction open.
        sieve, sought = _sieve(reader)
        query = f"{_ENTRY} AND {which} AND ({sieve}) ORDER BY seq {order} LIMIT {_CHUNK}"
        return self._select(query, entry_id, sought)

    def _waiting_entries(self) -> list[Row]:
        return [row for batch in self._waiting() for row in batch.entries]

    def _waiting(self) -> list[BatchRows]:
        """For a moment after they are filed, the inbox has yet to hear of it."""
        waiting = [*self._inbox.waiting(self._table_id).values()]
        return [] if waiting and is_filed(self._reader(), self._table_id, waiting[0].id) else waiting

    def batch(self, batch_id: str) -> Batch | None:
        row = self._batch_row(batch_id)
        return self._batch(*row) if row else None

    def latest_action(self) -> Batch | None:
        return next(self.actions(), None)

    def actions(self) -> Iterator[Batch]:
        before = None
        for waiting in reversed(self._waiting()):
            yield self._batch(*waiting.batch)
            before = waiting.id
        query = f"{_BATCH} AND label IS NOT NULL AND seq < {_place('batches')} ORDER BY seq DESC LIMIT 1"
        while rows := self._select(query, before):
            yield self._batch(*rows[0])
            before = rows[0][1]

    def origin(self, batch_id: str) -> Origin | None:
        if (row := self._batch_row(batch_id)) is None:
            return None
        try:
            seat, command, faces = _read_origin(row[-1])
            return Origin(seat, read_client_message(Command, bytes(command)), faces)
        except (*DAMAGE, ValueError, Refusal):
            return None

    def changes(self) -> Iterator[Change]:
        """What the actions that stand have changed, oldest first. Folding it gives the undoable records as they are."""
        return (change for action in reversed([*self.actions()]) for change in action.changes)

    def _batch_row(self, batch_id: str) -> Row | None:
        if waiting := self._inbox.waiting(self._table_id).get(batch_id):
            return waiting.batch
        return next(iter(self._select(f"{_BATCH} AND id = ?2", batch_id)), None)

    def _select(self, query: str, *arguments: str | None) -> list[Row]:
        return self._reader().execute(query, (self._table_id, *arguments)).fetchall()

    def _batch(
        self, _table: str, batch_id: str, changes: bytes, entry_ids: bytes, label: str | bytes | None, _origin: object
    ) -> Batch:
        try:
            entries = filter(None, map(self.entry, msgspec.json.decode(entry_ids)))
            return Batch(
                batch_id, self._changes(changes), tuple(entries), None if label is None else from_column(label)
            )
        except (*DAMAGE, ValueError):
            return Batch(batch_id, (), ())  # It was done, but it cannot be undone, and nor can what lies behind it.

    def _changes(self, packed: bytes) -> tuple[Change, ...]:
        changes = journal.unpack(self._reader(), self._table_id, packed)
        return tuple(Change(_record(before), _record(after)) for before, after in changes)


def _place(rows: str) -> str:
    """SQL for the `seq` of the row whose id is the second argument. One that is not filed comes after all that are."""
    return f"coalesce((SELECT seq FROM {rows} WHERE tbl = ?1 AND id = ?2), {2**62})"


def _beyond(entry_id: str | None, rows: list[Row]) -> list[Row]:
    """Those after an entry, or all if it is not among them."""
    return rows[next((place for place, row in enumerate(rows, 1) if row[1] == entry_id), 0) :]


def _read_by(reader: Seat | None, rows: list[Row]) -> Iterator[Entry]:
    entries = starmap(_entry, rows)
    return entries if reader is None else (each.read_by(reader) for each in entries if each.audience.includes(reader))


def _sieve(reader: Seat | None) -> tuple[str, str]:
    """A rough condition and its argument, by which a long run of others' secrets is passed over without decoding."""
    if reader is None:
        return "?3 = ''", ""
    if reader.is_keeper:
        return "NOT instr(audience, ?3)", '"keeper":false'
    return """instr(audience, '"players":true') OR instr(audience, ?3)""", reader.id


def _entry(
    _table: str, entry_id: str, at: int, event: bytes, audience: bytes, author: str | None, typed: int, undone: int
) -> Entry:
    try:
        return Entry(entry_id, at, read_event(event), _read_audience(audience), author, bool(typed), bool(undone))
    except DAMAGE as error:
        return Entry(entry_id, at, UnreadableEntry(newer=isinstance(error, UnknownValue)), KEEPER_ONLY)


def _record(data: bytes) -> Record | None:
    return None if data == b"null" else read_record(data)
