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
from lanthorn.table import KEEPER_ONLY, Audience, Command, Entry, Event, Record, Seat
from lanthorn.table.history import Batch, Origin
from lanthorn.table.record import Change

_ENTRY = "SELECT id, at, event, audience, author, typed, undone, seq FROM entries WHERE tbl = ?"
_BATCH = "SELECT id, changes, entries, label FROM batches WHERE tbl = ?"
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
    def __init__(self, reader: Callable[[], sqlite3.Connection], table_id: str) -> None:
        self._reader = reader
        self._table_id = table_id

    def entry(self, entry_id: str) -> Entry | None:
        row = self._reader().execute(f"{_ENTRY} AND id = ?", (self._table_id, entry_id)).fetchone()
        return _entry(*row) if row else None

    def entries(self, before: str | None = None, reader: Seat | None = None) -> Iterator[Entry]:
        return self._entries(2**62 if before is None else self._place_of(before), reader, "<", "DESC")

    def entries_after(self, after: str | None, reader: Seat) -> Iterator[Entry]:
        return self._entries(0 if after is None else self._place_of(after), reader, ">", "ASC")

    def entries_of(self, kinds: Sequence[type[Event]], reader: Seat) -> Iterator[Entry]:
        tagged = " OR ".join(f"""instr(event, '"type":"{tag(kind)}"')""" for kind in kinds)
        return (each for each in self._entries(0, reader, ">", "ASC", tagged) if type(each.event) in kinds)

    def _place_of(self, entry_id: str) -> int:
        seq: int = self._reader().execute(f"{_ENTRY} AND id = ?", (self._table_id, entry_id)).fetchone()[-1]
        return seq

    def _entries(self, seq: int, reader: Seat | None, beyond: str, order: str, only: str = "1") -> Iterator[Entry]:
        # In chunks, so that a reader who stops half-way holds no transaction open.
        sieve, *arguments = _sieve(reader)
        query = f"{_ENTRY} AND seq {beyond} ? AND ({only}) AND ({sieve}) ORDER BY seq {order} LIMIT {_CHUNK}"
        while rows := self._reader().execute(query, (self._table_id, seq, *arguments)).fetchall():
            entries = starmap(_entry, rows)
            yield from entries if reader is None else _read_by(reader, entries)
            seq = rows[-1][-1]

    def batch(self, batch_id: str) -> Batch | None:
        return self._batch(f"{_BATCH} AND id = ?", batch_id)

    def latest_action(self) -> Batch | None:
        return next(self.actions(), None)

    def actions(self) -> Iterator[Batch]:
        query = "SELECT max(seq) FROM batches WHERE tbl = ? AND label IS NOT NULL AND seq < ?"
        seq = 2**62
        while (seq := self._reader().execute(query, (self._table_id, seq)).fetchall()[0][0]) is not None:
            if action := self._batch(f"{_BATCH} AND seq = ?", seq):
                yield action

    def origin(self, batch_id: str) -> Origin | None:
        query = "SELECT origin FROM batches WHERE tbl = ? AND id = ?"
        try:
            ((origin,),) = self._reader().execute(query, (self._table_id, batch_id)).fetchall()
            seat, command, faces = _read_origin(origin)
            return Origin(seat, read_client_message(Command, bytes(command)), faces)
        except (*DAMAGE, ValueError, Refusal):
            return None

    def changes(self) -> Iterator[Change]:
        """What the actions that stand have changed, oldest first. Folding it gives the undoable records as they are."""
        for row in self._reader().execute(f"{_BATCH} AND label IS NOT NULL ORDER BY seq", (self._table_id,)).fetchall():
            yield from self._changes(row[1])

    def _batch(self, query: str, *arguments: str | int) -> Batch | None:
        row = self._reader().execute(query, (self._table_id, *arguments)).fetchone()
        if row is None:
            return None
        batch_id, changes, entry_ids, label = row
        try:
            entries = filter(None, map(self.entry, msgspec.json.decode(entry_ids)))
            return Batch(batch_id, self._changes(changes), tuple(entries), label and from_column(label))
        except (*DAMAGE, ValueError):
            return Batch(batch_id, (), ())  # It was done, but it cannot be undone, and nor can what lies behind it.

    def _changes(self, packed: bytes) -> tuple[Change, ...]:
        changes = journal.unpack(self._reader(), self._table_id, packed)
        return tuple(Change(_record(before), _record(after)) for before, after in changes)


def _read_by(reader: Seat, entries: Iterator[Entry]) -> Iterator[Entry]:
    return (entry.read_by(reader) for entry in entries if entry.audience.includes(reader))


def _sieve(reader: Seat | None) -> tuple[str, ...]:
    """A rough condition and its arguments, by which a long run of others' secrets is passed over without decoding."""
    if reader is None:
        return ("1",)
    if reader.is_keeper:
        return "NOT instr(audience, ?)", '"keeper":false'
    return "instr(audience, ?) OR instr(audience, ?)", '"players":true', reader.id


def _entry(
    entry_id: str, at: int, event: bytes, audience: bytes, author: str | None, typed: int, undone: int, _seq: int
) -> Entry:
    try:
        return Entry(entry_id, at, read_event(event), _read_audience(audience), author, bool(typed), bool(undone))
    except DAMAGE as error:
        return Entry(entry_id, at, UnreadableEntry(newer=isinstance(error, UnknownValue)), KEEPER_ONLY)


def _record(data: bytes) -> Record | None:
    return None if data == b"null" else read_record(data)
