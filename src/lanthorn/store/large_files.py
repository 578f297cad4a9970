"""Files that are kept in chunks, so that none is ever whole in memory."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.inbox import Inbox
from lanthorn.store.writer import cannot_save
from lanthorn.store.writes import Statements, Write, require_in_play

_ONE_FILE = "WHERE tbl = ? AND digest = ?"


@dataclass(frozen=True)
class LargeFiles:
    """Those of one kind, by table and digest. One is whole when its chunks add up to its size."""

    files: str
    chunks: str
    """The names of the two SQL tables."""
    chunk_bytes: int
    room: int
    """For each table."""
    no_room: str

    def saving(self, database: Database, table_id: str, digest: str, file: Path) -> Iterator[Write]:
        """Each write must be made before the next is asked for, and the file must stay until the last is.

        A file that is kept already costs nothing. If room is short, those that no record names make way, oldest first:
        those that were cut short, and those of modules since replaced or undone.
        """
        if self.size(database, table_id, digest) is not None:
            return
        size = file.stat().st_size
        for unused in self._in_the_way(database.reader(), table_id, digest, size):
            yield from self._discarding(database, table_id, unused)
        yield _ClaimRoom(self, table_id, digest, size)
        for start in range(0, size, self.chunk_bytes):
            yield _SaveChunk(self, table_id, digest, file, start)
        if self.size(database, table_id, digest) is None:
            raise Refusal(self.no_room, "too-large")  # It made way for another that was being saved at the same time.

    def size(self, database: Database, table_id: str, digest: str) -> int | None:
        """None unless the table has all of it."""
        saved = f"SELECT total(length(data)) FROM {self.chunks} {_ONE_FILE}"
        query = f"SELECT size FROM {self.files} {_ONE_FILE} AND size = ({saved})"
        return next((size for (size,) in database.reader().execute(query, (table_id, digest) * 2).fetchall()), None)

    def read(self, database: Database, table_id: str, digest: str, start: int) -> bytes:
        """From there to the end of its chunk. A query for each, since one long read would hold up checkpoints."""
        query = f"SELECT start, data FROM {self.chunks} {_ONE_FILE} AND start <= ? ORDER BY start DESC LIMIT 1"
        rows = database.reader().execute(query, (table_id, digest, start)).fetchall()
        return b"".join(data[start - first :] for first, data in rows)

    def _in_the_way(self, db: sqlite3.Connection, table_id: str, digest: str, size: int) -> list[str]:
        """Those to discard to make room for another. If that would not be enough, it is refused and none goes."""
        query = f"SELECT digest, size FROM {self.files} WHERE tbl = ? AND digest != ? ORDER BY rowid"
        others = db.execute(query, (table_id, digest)).fetchall()
        excess = size + sum(taken for _, taken in others) - self.room
        naming = "SELECT 1 FROM records WHERE tbl = ? AND instr(body, ?) LIMIT 1"
        unused = []
        for other, taken in others:
            if excess > 0 and not db.execute(naming, (table_id, other.encode())).fetchall():
                unused.append(other)
                excess -= taken
        if excess > 0:
            raise Refusal(self.no_room, "too-large")
        return unused

    def _discarding(self, database: Database, table_id: str, digest: str) -> Iterator[Write]:
        key, chunks = (table_id, digest), f"{self.chunks} {_ONE_FILE}"
        for (start,) in database.reader().execute(f"SELECT start FROM {chunks}", key).fetchall():
            yield Statements((f"DELETE FROM {chunks} AND start = ?", (*key, start)), bulky=True)
        stragglers = f"DELETE FROM {chunks}", key
        yield Statements(stragglers, (f"DELETE FROM {self.files} {_ONE_FILE}", key), bulky=True)


@dataclass(frozen=True)
class _ClaimRoom(Write):
    kind: LargeFiles
    table_id: str
    digest: str
    size: int

    bulky = True

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        require_in_play(db, self.table_id)
        db.execute(f"INSERT OR IGNORE INTO {self.kind.files} VALUES (?, ?, ?)", (self.table_id, self.digest, self.size))
        weigh = f"SELECT total(size) FROM {self.kind.files} WHERE tbl = ?"
        if db.execute(weigh, (self.table_id,)).fetchone()[0] > self.kind.room:
            raise Refusal(self.kind.no_room, "too-large")


@dataclass(frozen=True)
class _SaveChunk(Write):
    kind: LargeFiles
    table_id: str
    digest: str
    file: Path
    start: int

    bulky = True

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        require_in_play(db, self.table_id)
        try:
            with self.file.open("rb") as file:
                file.seek(self.start)
                data = file.read(self.kind.chunk_bytes)
        except OSError as error:
            raise cannot_save(str(error.strerror)) from None
        db.execute(
            f"INSERT OR IGNORE INTO {self.kind.chunks} SELECT tbl, digest, ?, ? FROM {self.kind.files} {_ONE_FILE}",
            (self.start, data, self.table_id, self.digest),
        )
