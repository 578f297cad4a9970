"""What is written to the database in play."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from lanthorn.game.serialisation import read_event, read_record, tag
from lanthorn.language import _, encode_stored, to_column
from lanthorn.refusal import Refusal
from lanthorn.store import journal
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

    def apply(self, db: sqlite3.Connection) -> None:
        raise NotImplementedError


class Statements(Write):
    def __init__(self, *statements: Statement, bulky: bool = False, erases: bool = False) -> None:
        self._statements = statements
        self.bulky = bulky
        self.erases = erases

    def apply(self, db: sqlite3.Connection) -> None:
        for query, arguments in self._statements:
            db.execute(query, arguments)


class SaveBatch(Statements):
    repeated = False
    """Whether a batch with this id turned out to be saved already, so that this one was not."""

    def __init__(self, table_id: str, batch: Batch) -> None:
        self._table_id = table_id
        self._batch = batch
        self._changes = _journalled(batch)
        self._origin = _origin(batch)
        self._revised = {each.id: _journalled(each) for each in batch.revised}
        erases = any(not entry.event.undoable for entry in batch.amended)
        super().__init__(*_saving(table_id, batch), bulky=len(self._changes) > journal.LARGE, erases=erases)

    def apply(self, db: sqlite3.Connection) -> None:
        batch, changes = self._batch, journal.pack(db, self._table_id, self._changes)
        label = batch.label and to_column(batch.label)
        self.repeated = not db.execute(
            "INSERT INTO batches VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (tbl, id) DO NOTHING",
            (self._table_id, batch.id, changes, encode_stored([it.id for it in batch.entries]), label, self._origin),
        ).rowcount
        if self.repeated:
            return
        super().apply(db)
        for batch_id, revised in self._revised.items():
            db.execute(
                "UPDATE batches SET changes = ? WHERE tbl = ? AND id = ?",
                (journal.pack(db, self._table_id, revised), self._table_id, batch_id),
            )


class CreateTable(SaveBatch):
    def __init__(self, table_id: str, created: int, founding: Batch) -> None:
        super().__init__(table_id, founding)
        self._statements = (listing(table_id, created), *self._statements)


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

    def apply(self, db: sqlite3.Connection) -> None:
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


def _origin(batch: Batch) -> bytes | None:
    """Not of a command as large as a module, nor of one with a message in it, which must be erased if withdrawn."""
    if batch.origin is None or any(entry.author for entry in batch.entries):
        return None
    origin = encode_stored((batch.origin.seat, batch.origin.command, batch.origin.faces))
    return origin if len(origin) <= journal.LARGE else None


def _saving(table_id: str, batch: Batch) -> Iterator[Statement]:
    """Everything is read back before it is saved: one record that could not be would close the table for good."""
    for undone in batch.undoes:
        yield "UPDATE batches SET label = NULL WHERE tbl = ? AND id = ?", (table_id, undone)
    for change in batch.changes:
        shelf, record_id = change.key
        if change.after is None:
            yield "DELETE FROM records WHERE tbl = ? AND shelf = ? AND id = ?", (table_id, tag(shelf), record_id)
        else:
            read_record(body := encode_stored(change.after))
            yield (
                "INSERT INTO records VALUES (?, ?, ?, ?) "
                "ON CONFLICT (tbl, shelf, id) DO UPDATE SET body = excluded.body",
                (table_id, tag(shelf), record_id, body),
            )
    for it in (*batch.entries, *batch.amended):
        read_event(event := encode_stored(it.event))
        yield (
            "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tbl, id) "
            "DO UPDATE SET event = excluded.event, author = excluded.author, undone = excluded.undone",
            (table_id, it.id, it.at, event, encode_stored(it.audience), it.author, it.typed, it.undone),
        )
