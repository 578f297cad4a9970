"""Copying a whole table out or in.

A backup is a database in the storage format that holds one table, so the same migrations serve both. Restoring
comes as a series of small writes, between which other tables play on. One that is cut short leaves a table that is
listed as damaged, and never one that opens with a part missing.
"""

import os
import secrets
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from lanthorn.game.serialisation import encode, tag
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.store.database import Database, no_table
from lanthorn.store.inbox import unfiled
from lanthorn.store.rows import file_rows
from lanthorn.store.schema import CONTENTS, ROWS_AT_ONCE, connect, migrate
from lanthorn.store.writes import Statement, Statements, Write, listing
from lanthorn.table import Seat, Table, TableInfo

SUFFIX = ".lanthorn"
MAX_BACKUP_BYTES = 5 * 2**30
"""Room for all the pictures, audio, originals and modules that a table may hold, and for a long story besides."""

_COPY = " (restored)"


def new_table_id() -> str:
    return secrets.token_hex(6)


def returning_seats(table: Table) -> list[str]:
    """Whose devices a restored table lets in: those that it did when it was backed up."""
    return [_("The shared screen") if seat.is_watching else seat.name for seat in table.all(Seat) if seat.keys]


def back_up(database: Database, table_id: str, target: Path) -> None:
    """Write a table as it stands at one moment. An earlier file is replaced only by a complete one."""
    if not database.exists(table_id):
        raise no_table()
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        os.close(os.open(partial, os.O_CREAT, 0o600))
        with closing(connect(partial)) as backup:
            migrate(backup)
            backup.execute("ATTACH ? AS live", (str(database.path),))
            backup.execute("BEGIN")
            backup.execute("INSERT INTO tables SELECT * FROM live.tables WHERE id = ?", (table_id,))
            for name, columns in CONTENTS.items():
                ours = f"SELECT rowid FROM live.{name} WHERE tbl = ?"  # So that these are sorted, and not whole files.
                rows = f"SELECT tbl, {columns} FROM live.{name} WHERE rowid IN ({ours}) ORDER BY rowid"
                backup.execute(f"INSERT INTO {name} (tbl, {columns}) {rows}", (table_id,))
            file_rows(backup, [each for _seq, each in unfiled(backup, "live") if each.table == table_id])
            backup.commit()
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Refusal(_("The backup could not be written: {cause}.", cause=str(cause)), "cannot-save") from None
    finally:
        if partial.exists():
            partial.unlink()


class Backup:
    """A backup that has been checked. Opening one migrates it, so give it a copy of the file."""

    def __init__(self, copy: Path) -> None:
        unsound = Refusal(_("That is not a backup of a Lanthorn table, or it is damaged."), "bad-backup")
        try:
            self._source = Database(copy, disposable=True)
        except Refusal as refusal:
            raise (unsound if refusal.code == "unreadable" else refusal) from None
        try:
            db = self._source.reader()
            if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise unsound
            for name, columns in CONTENTS.items():
                deque(db.execute(f"SELECT tbl, {columns} FROM {name}"), maxlen=0)  # Every row must be readable.
            ((self._id, self._created),) = db.execute("SELECT id, created FROM tables").fetchall()
            self.table = self._source.table(self._id)
        except (Refusal, sqlite3.Error, ValueError) as error:
            self.close()
            raise (error if isinstance(error, Refusal) and error.code == "newer-format" else unsound) from None

    def close(self) -> None:
        self._source.close()

    def id_in(self, database: Database) -> str:
        """Its own id, so that its seats work again. If that is taken, a new one: nothing is overwritten."""
        return self._id if str(self._id).isalnum() and not database.exists(self._id) else new_table_id()

    def name_as(self, table_id: str) -> str:
        name = self.table.info.name
        return name if table_id == self._id else name[: MAX_NAME - len(_COPY)] + _COPY

    def restoring(self, table_id: str) -> Iterator[Write]:
        yield Statements(listing(table_id, self._created), bulky=True)
        for name in (name for name in CONTENTS if name != "records"):
            for statements in self._inserts(name, table_id):
                yield Statements(*statements, bulky=True)
        records = [each for statements in self._inserts("records", table_id) for each in statements]
        # The invite may have been renewed since the backup, any number of times. None of those may come back.
        info = encode(self.table.info.but(name=self.name_as(table_id), invitation=secrets.randbits(48)))
        rename = "UPDATE records SET body = ? WHERE tbl = ? AND shelf = ?", (info, table_id, tag(TableInfo))
        yield Statements(*records, rename, bulky=True)

    def _inserts(self, name: str, table_id: str) -> Iterator[list[Statement]]:
        columns = CONTENTS[name]
        # With no index, which would have to sort the rows, pictures and all.
        query = f"SELECT {columns} FROM {name} NOT INDEXED WHERE tbl = ? ORDER BY rowid"
        cursor = self._source.reader().execute(query, (self._id,))
        while rows := cursor.fetchmany(ROWS_AT_ONCE[name]):
            insert = f"INSERT INTO {name} (tbl, {columns}) VALUES (?{', ?' * len(rows[0])})"
            yield [(insert, (table_id, *row)) for row in rows]
