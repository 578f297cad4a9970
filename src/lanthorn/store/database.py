"""The database of a data folder. One thread at a time writes; any may read."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from lanthorn.game.presets import rule_set
from lanthorn.game.serialisation import read_record, tag
from lanthorn.game.tolerant_reading import UnknownValue
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.history import DAMAGE, StoredHistory
from lanthorn.store.inbox import Inbox
from lanthorn.store.rows import net_changes
from lanthorn.store.schema import allow_shrinking, connect, keep_a_copy, migrate, steps_behind
from lanthorn.store.writes import EmptyInbox, Write
from lanthorn.table import Seat, Table, TableInfo
from lanthorn.table.record import Change
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value

_BUSY_MILLISECONDS = 5_000
_CACHE_KILOBYTES = 32_000
_CHECKPOINT_PAGES = 300
"""Every table waits for a checkpoint, so they are small and frequent."""


class TableListing(Value):
    id: str
    archived: bool
    cover: Table | None
    """The table's `TableInfo` and seats alone. None if even those cannot be read."""
    newer: bool = False
    """Whether that is because a newer Lanthorn saved them."""


class Database:
    def __init__(self, path: Path, *, read_only: bool = False, disposable: bool = False) -> None:
        """One in an older format is copied and then migrated. A `disposable` one is itself a copy, and needs none.

        Before SQLite 3.51.3, two processes that write at once can damage the log. So beside a server, be `read_only`.
        """
        self.path = path
        self._readers: dict[int, sqlite3.Connection] = {}
        self._erased = False
        try:
            with ExitStack() as opening:
                self._writer = opening.enter_context(closing(connect(path)))
                behind = steps_behind(self._writer)
                if behind and read_only:
                    raise Refusal(_("An older Lanthorn is using {folder}. Stop it first.", folder=str(path.parent)))
                if behind and not disposable:
                    keep_a_copy(self._writer, path)
                    allow_shrinking(self._writer)
                self._writer.execute(f"PRAGMA query_only = {read_only}")
                self._writer.execute("PRAGMA journal_mode = WAL")
                self._writer.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
                self._writer.execute(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}")
                migrate(self._writer)
                self.inbox = Inbox(self._writer)
                opening.pop_all()
        except (sqlite3.Error, UnicodeError) as error:  # SQLite's complaint may quote the damage.
            words = _("The database {file} cannot be opened: {cause}.", file=str(path), cause=str(error))
            raise Refusal(words, "unreadable") from None
        self._empty_the_inbox()

    def close(self) -> None:
        self._empty_the_inbox()
        for connection in (*self._readers.values(), self._writer):
            connection.close()

    def _empty_the_inbox(self) -> None:
        """So that a database at rest has everything in its place. If it cannot be written now, nothing is lost."""
        with suppress(sqlite3.Error):
            if self._writer.execute("SELECT 1 FROM inbox LIMIT 1").fetchall():
                self.transact([EmptyInbox()])

    def reader(self) -> sqlite3.Connection:
        thread = threading.get_ident()
        if thread not in self._readers:
            self._readers[thread] = connect(self.path)
        return self._readers[thread]

    def listings(self) -> list[TableListing]:
        """Newest first."""
        rows = self.reader().execute("SELECT id, archived FROM tables ORDER BY rowid DESC").fetchall()
        return [self._listing(table_id, bool(archived)) for table_id, archived in rows]

    def exists(self, table_id: str) -> bool:
        return self.reader().execute("SELECT 1 FROM tables WHERE id = ?", (table_id,)).fetchone() is not None

    def is_archived(self, table_id: str) -> bool:
        return self.reader().execute("SELECT archived FROM tables WHERE id = ?", (table_id,)).fetchall() == [(1,)]

    def table(self, table_id: str) -> Table:
        if not self.exists(table_id):
            raise no_table()
        if table := _table_of(self._records(table_id)):
            return table
        words = _("This table is damaged, and cannot be opened. The host can restore a backup of it.")
        raise Refusal(words, "unreadable")

    def history(self, table_id: str) -> StoredHistory:
        return StoredHistory(self.reader, self.inbox, table_id)

    def picture(self, table_id: str, digest: str) -> bytes | None:
        query = "SELECT data FROM pictures WHERE tbl = ? AND digest = ?"
        return next((data for (data,) in self.reader().execute(query, (table_id, digest)).fetchall()), None)

    def transact(self, writes: Sequence[Write]) -> None:
        """Make some writes as one transaction, and return once they are on disk."""
        self.stage(writes)
        self.commit()

    def stage(self, writes: Sequence[Write]) -> None:
        """The half of a transaction that does not wait for the disk."""
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            self.inbox.begin()
            for write in writes:
                write.apply(self._writer, self.inbox)
                self._erased |= write.erases
            self.inbox.finish()
        except BaseException:
            self._writer.rollback()
            raise

    def commit(self) -> None:
        try:
            self._writer.commit()
        except sqlite3.Error:
            self._writer.rollback()
            raise
        self.inbox.committed()
        if self._erased:
            self._empty_the_log()

    def _empty_the_log(self) -> None:
        """Erased words stay in the write-ahead log until it is emptied. If a backup is reading it, try next time."""
        with suppress(sqlite3.Error):
            self._writer.execute("PRAGMA busy_timeout = 20")
            self._erased = bool(self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
        self._writer.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")

    def _listing(self, table_id: str, archived: bool) -> TableListing:
        try:
            return TableListing(table_id, archived, _table_of(self._cover(table_id)))
        except Refusal:
            return TableListing(table_id, archived, None, newer=True)

    def _cover(self, table_id: str) -> Iterator[bytes]:
        query = "SELECT body FROM records WHERE tbl = ? AND shelf IN (?, ?) ORDER BY rowid"
        yield from (body for (body,) in self.reader().execute(query, (table_id, tag(TableInfo), tag(Seat))).fetchall())

    def _records(self, table_id: str) -> Iterator[bytes]:
        removed, put = net_changes(self.inbox.waiting(table_id).values())
        query = "SELECT shelf, id, body FROM records WHERE tbl = ? ORDER BY rowid"
        rows = self.reader().execute(query, (table_id,)).fetchall()
        filed = {(table_id, shelf, record_id): body for shelf, record_id, body in rows}
        for key in removed:
            filed.pop(key, None)
        yield from (filed | put).values()


def _table_of(bodies: Iterable[bytes]) -> Table | None:
    """None if the records are damaged."""
    try:
        table = Table(rule_set).fold(Change(None, read_record(body)) for body in bodies)
    except UnknownValue as unknown:
        words = _("This table was saved by a newer Lanthorn, and holds {name}. Upgrade to open it.", name=str(unknown))
        raise Refusal(words, "newer-format") from None
    except (*DAMAGE, sqlite3.DatabaseError):
        return None
    return table if table.get(TableInfo) and table.get(Seat, KEEPER) else None


def no_table() -> Refusal:
    return Refusal(_("There is no such table here."), "no-table")
