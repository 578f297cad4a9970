"""The PDF and Word files that modules were converted from, kept in chunks so that none is ever whole in memory."""

import secrets
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.writer import cannot_save
from lanthorn.store.writes import Statements, Write, require_in_play

MAX_ORIGINAL_BYTES = 500 * 2**20
TABLES_ORIGINAL_BYTES = 1_000 * 2**20

_CHUNK_BYTES = 2**20
_CHUNKS = "original_chunks WHERE tbl = ? AND digest = ?"


def saving(database: Database, table_id: str, digest: str, file: Path) -> Iterator[Write]:
    """Each write must be made before the next is asked for, and the file must stay until the last is.

    A file that is kept already costs nothing. If room is short, originals that no record names make way, oldest first:
    those that were cut short, and those of modules since replaced or undone.
    """
    size = file.stat().st_size
    if size > MAX_ORIGINAL_BYTES:
        raise Refusal(
            _("A PDF or Word file may be {size:,} MB at most.", size=MAX_ORIGINAL_BYTES // 2**20), "too-large"
        )
    if _size_if_whole(database.reader(), table_id, digest) is not None:
        return
    for unused in _in_the_way(database.reader(), table_id, digest, size):
        yield from _discarding(database, table_id, unused)
    yield _ClaimRoom(table_id, digest, size)
    for start in range(0, size, _CHUNK_BYTES):
        yield _SaveChunk(table_id, digest, file, start)
    if _size_if_whole(database.reader(), table_id, digest) is None:
        raise _no_room()  # It made way for another that was being saved at the same time.


def copy_out(database: Database, table_id: str, digest: str, target: Path) -> bool:
    """Write an original to a file, all of it or none. False if the table does not have it. Call this on a thread."""
    db = database.reader()
    if (size := _size_if_whole(db, table_id, digest)) is None:
        return False
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        with partial.open("wb") as file:
            while file.tell() < size:  # A query for each, since one long read would hold up checkpoints.
                rows = db.execute(f"SELECT data FROM {_CHUNKS} AND start = ?", (table_id, digest, file.tell()))
                if not file.write(b"".join(data for (data,) in rows.fetchall())):
                    return False
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    return True


@dataclass(frozen=True)
class _ClaimRoom(Write):
    table_id: str
    digest: str
    size: int

    bulky = True

    def apply(self, db: sqlite3.Connection) -> None:
        require_in_play(db, self.table_id)
        db.execute("INSERT OR IGNORE INTO originals VALUES (?, ?, ?)", (self.table_id, self.digest, self.size))
        weigh = "SELECT total(size) FROM originals WHERE tbl = ?"
        if db.execute(weigh, (self.table_id,)).fetchone()[0] > TABLES_ORIGINAL_BYTES:
            raise _no_room()


@dataclass(frozen=True)
class _SaveChunk(Write):
    table_id: str
    digest: str
    file: Path
    start: int

    bulky = True

    def apply(self, db: sqlite3.Connection) -> None:
        require_in_play(db, self.table_id)
        try:
            with self.file.open("rb") as file:
                file.seek(self.start)
                data = file.read(_CHUNK_BYTES)
        except OSError as error:
            raise cannot_save(str(error.strerror)) from None
        db.execute(
            "INSERT OR IGNORE INTO original_chunks "
            "SELECT tbl, digest, ?, ? FROM originals WHERE tbl = ? AND digest = ?",
            (self.start, data, self.table_id, self.digest),
        )


def _size_if_whole(db: sqlite3.Connection, table_id: str, digest: str) -> int | None:
    saved = f"SELECT total(length(data)) FROM {_CHUNKS}"
    query = f"SELECT size FROM originals WHERE tbl = ? AND digest = ? AND size = ({saved})"
    return next((size for (size,) in db.execute(query, (table_id, digest) * 2).fetchall()), None)


def _in_the_way(db: sqlite3.Connection, table_id: str, digest: str, size: int) -> list[str]:
    """The originals to discard to make room for another. If that would not be enough, it is refused and none goes."""
    query = "SELECT digest, size FROM originals WHERE tbl = ? AND digest != ? ORDER BY rowid"
    others = db.execute(query, (table_id, digest)).fetchall()
    excess = size + sum(taken for _, taken in others) - TABLES_ORIGINAL_BYTES
    naming = "SELECT 1 FROM records WHERE tbl = ? AND instr(body, ?) LIMIT 1"
    unused = []
    for other, taken in others:
        if excess > 0 and not db.execute(naming, (table_id, other.encode())).fetchall():
            unused.append(other)
            excess -= taken
    if excess > 0:
        raise _no_room()
    return unused


def _discarding(database: Database, table_id: str, digest: str) -> Iterator[Write]:
    key = table_id, digest
    for (start,) in database.reader().execute(f"SELECT start FROM {_CHUNKS}", key).fetchall():
        yield Statements((f"DELETE FROM {_CHUNKS} AND start = ?", (*key, start)), bulky=True)
    stragglers = f"DELETE FROM {_CHUNKS}", key
    yield Statements(stragglers, ("DELETE FROM originals WHERE tbl = ? AND digest = ?", key), bulky=True)


def _no_room() -> Refusal:
    room = TABLES_ORIGINAL_BYTES // 2**20
    words = _("The PDF and Word files of a table’s modules may take up {size:,} MB in all.", size=room)
    return Refusal(words, "too-large")
