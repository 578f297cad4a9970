"""The database of a data folder. One thread writes; any may read."""

import sqlite3
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lanthorn.game.catalogue import read_record
from lanthorn.game.presets import rule_set
from lanthorn.refusal import Refusal
from lanthorn.store.history import StoredHistory
from lanthorn.store.schema import connect, migrate
from lanthorn.store.writes import Write
from lanthorn.table import Table
from lanthorn.table.record import Change


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._readers: dict[int, sqlite3.Connection] = {}
        try:
            self._writer = connect(path)
            migrate(self._writer)
        except sqlite3.Error as error:
            raise Refusal(f"The database {path} cannot be opened: {error}.") from None

    def close(self) -> None:
        for connection in (*self._readers.values(), self._writer):
            connection.close()

    def reader(self) -> sqlite3.Connection:
        thread = threading.get_ident()
        if thread not in self._readers:
            self._readers[thread] = connect(self._path)
        return self._readers[thread]

    def table_ids(self) -> list[str]:
        """Newest first."""
        return [table_id for (table_id,) in self.reader().execute("SELECT id FROM tables ORDER BY rowid DESC")]

    def table(self, table_id: str) -> Table | None:
        rows = self.reader().execute("SELECT body FROM records WHERE tbl = ? ORDER BY rowid", (table_id,)).fetchall()
        return Table(rule_set).fold(Change(None, read_record(body)) for (body,) in rows) if rows else None

    def history(self, table_id: str) -> StoredHistory:
        return StoredHistory(self.reader, table_id)

    def picture(self, table_id: str, digest: str) -> bytes | None:
        query = "SELECT data FROM pictures WHERE tbl = ? AND digest = ?"
        return next((data for (data,) in self.reader().execute(query, (table_id, digest)).fetchall()), None)

    def transact(self, writes: Sequence[Write]) -> None:
        """Make some writes as one transaction, and return once they are on disk."""
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for write in writes:
                write.apply(self._writer)
        if any(write.erases for write in writes):
            with suppress(sqlite3.Error):  # The writes stand, and a later checkpoint will do as well.
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
