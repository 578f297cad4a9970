"""What is written to the database in play."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lanthorn.game.serialisation import read_event, read_record, tag
from lanthorn.language import _, encode_stored, to_column
from lanthorn.refusal import Refusal
from lanthorn.store import journal
from lanthorn.store.inbox import LARGEST_BATCH, Inbox
from lanthorn.store.rows import BatchRows, file_rows, is_filed
from lanthorn.table.history import Batch
from lanthorn.table.seat import KEEPER

KEEPERS_PICTURE_BYTES = 500 * 2**20
PLAYERS_PICTURE_BYTES = 20 * 2**20

Statement = tuple[str, Sequence[object]]


class Write:
    bulky = False
    """Large, or apt to be refused, and so given a transaction of its own."""
    erases = False
    """Whether it removes words that must not stay behind in the write-ahead log."""

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        raise NotImplementedError


class Statements(Write):
    def __init__(self, *statements: Statement, bulky: bool = False, erases: bool = False) -> None:
        self._statements = statements
        self.bulky = bulky
        self.erases = erases

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        for query, arguments in self._statements:
            db.execute(query, arguments)


class SaveBatch(Write):
    repeated = False
    """Whether a batch with this id turned out to be saved already, so that this one was not."""

    def __init__(self, table_id: str, batch: Batch) -> None:
        self._batch = batch
        changes = _journalled(batch)
        self._rows = _rows(table_id, batch, changes)
        self.bulky = len(changes) > journal.LARGE
        self._plain = self._rows.size <= LARGEST_BATCH and _is_plain(batch)
        if not self._plain:
            self._revised = {each.id: _journalled(each) for each in batch.revised}
            self.erases = any(not entry.event.undoable for entry in batch.amended)

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        if self._plain:
            self.repeated = not inbox.add(self._rows)
            return
        table_id, batch_id, changes, *rest = self._rows.batch
        inbox.file(table_id)
        self.repeated = is_filed(db, table_id, batch_id)
        if self.repeated:
            return
        file_rows(db, [self._rows.but(batch=(table_id, batch_id, journal.pack(db, table_id, changes), *rest))])
        for undone in self._batch.undoes:
            db.execute("UPDATE batches SET label = NULL WHERE tbl = ? AND id = ?", (table_id, undone))
        for revised, revision in self._revised.items():
            packed = journal.pack(db, table_id, revision)
            db.execute("UPDATE batches SET changes = ? WHERE tbl = ? AND id = ?", (packed, table_id, revised))


class CreateTable(SaveBatch):
    def __init__(self, table_id: str, created: int, founding: Batch) -> None:
        super().__init__(table_id, founding)
        self._listing = listing(table_id, created)

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        db.execute(*self._listing)
        super().apply(db, inbox)


@dataclass(frozen=True)
class FileWaiting(Write):
    table_id: str

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        inbox.file(self.table_id)


class EmptyInbox(Write):
    bulky = True

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        inbox.empty()


class Archive(Statements):
    def __init__(self, table_id: str, archived: bool) -> None:
        super().__init__(("UPDATE tables SET archived = ? WHERE id = ?", (archived, table_id)))


@dataclass(frozen=True)
class SavePictures(Write):
    table_id: str
    pictures: Mapping[str, bytes]
    """By digest."""
    uploader: str = KEEPER
    """Each seat has room of its own, so that no player can use up the Keeper's."""
    to_come: Mapping[str, int] = field(default_factory=dict)
    """The sizes of others that there must be room for."""

    bulky = True

    def apply(self, db: sqlite3.Connection, inbox: Inbox) -> None:
        require_in_play(db, self.table_id)
        rows = [(self.table_id, digest, self.uploader, data) for digest, data in self.pictures.items()]
        db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)", rows)
        weigh = "SELECT total(length(data)) FROM pictures WHERE tbl = ? AND uploader = ?"
        room = KEEPERS_PICTURE_BYTES if self.uploader == KEEPER else PLAYERS_PICTURE_BYTES
        stored = "SELECT 1 FROM pictures WHERE tbl = ? AND digest = ?"
        room -= sum(size for it, size in self.to_come.items() if not db.execute(stored, (self.table_id, it)).fetchall())
        if db.execute(weigh, (self.table_id, self.uploader)).fetchone()[0] > room:
            words = _("Your pictures at this table may take up {size} MB in all.", size=room // 2**20)
            raise Refusal(words, "too-large")


def saving_pictures(table_id: str, pictures: Mapping[str, bytes]) -> Iterator[SavePictures]:
    """One at a time, since every table waits for a write. If there is no room for them all, the first is refused."""
    yield SavePictures(table_id, {}, to_come={digest: len(data) for digest, data in pictures.items()})
    yield from (SavePictures(table_id, {digest: data}) for digest, data in pictures.items())


def require_in_play(db: sqlite3.Connection, table_id: str) -> None:
    in_play = "SELECT 1 FROM tables JOIN records ON tbl = tables.id WHERE tbl = ? AND NOT archived LIMIT 1"
    if not db.execute(in_play, (table_id,)).fetchall():
        raise archived()


def archived() -> Refusal:
    words = _("This table is archived: it can be read, but not changed. The host can bring it back.")
    return Refusal(words, "archived")


def listing(table_id: str, created: int) -> Statement:
    return "INSERT INTO tables (id, created) VALUES (?, ?)", (table_id, created)


def _journalled(batch: Batch) -> bytes:
    return encode_stored([(change.before, change.after) for change in batch.changes if change.record.undoable])


def _is_plain(batch: Batch) -> bool:
    """Whether it is an action that changes nothing but `incidental` records, as a plain check is.

    Only those go by way of the inbox. So SQL finds every other record in its place, and no erased words linger there.
    """
    if batch.label is None or batch.amended or not all(change.record.incidental for change in batch.changes):
        return False
    return all(entry.event.undoable and not entry.author for entry in batch.entries)


def _origin(batch: Batch) -> bytes | None:
    """Not of a command as large as a module, nor of one with a message in it, which must be erased if withdrawn."""
    if batch.origin is None or any(entry.author for entry in batch.entries):
        return None
    origin = encode_stored((batch.origin.seat, batch.origin.command, batch.origin.faces))
    return origin if len(origin) <= journal.LARGE else None


def _rows(table_id: str, batch: Batch, changes: bytes) -> BatchRows:
    """Everything is read back before it is saved: one record that could not be would close the table for good."""
    records, entries = [], []
    for change in batch.changes:
        record, body = change.record, None
        if change.after is not None:
            read_record(body := encode_stored(record))
        records.append(((table_id, tag(record.shelf), record.id), change.before is not None, body))
    for it in batch.entries + batch.amended:
        read_event(event := encode_stored(it.event))
        entries.append((table_id, it.id, it.at, event, encode_stored(it.audience), it.author, it.typed, it.undone))
    told, label = encode_stored([it.id for it in batch.entries]), batch.label and to_column(batch.label)
    return BatchRows(table_id, batch.id, (table_id, batch.id, changes, told, label, _origin(batch)), entries, records)
