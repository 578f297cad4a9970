"""Changing stored values in a migration, wherever they are: in records, log entries and the undo journal.

It works on plain JSON and on the description of the old format. The classes of that format may be gone.
"""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from lanthorn.store import journal

Rewrite = Callable[[Any], Any]
"""Takes a value as plain JSON and gives the new one. None does away with a record or a log entry."""

FORMATS = Path(__file__).parent / "formats"
AUDIENCE = "entries.audience"
"""The path of the one value that is stored by itself without a tag."""

_NOT_JSON = (msgspec.DecodeError, UnicodeError, TypeError)


def description(number: int) -> set[str]:
    """The facts of a format, such as `character.sheet.attacks is int`. Each starts with a path."""
    lines = (FORMATS / f"{number}.txt").read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def rewrite_all(db: sqlite3.Connection, found: int, rewrites: Mapping[str, Rewrite]) -> None:
    """Rewrite a database of the format `found`. A row that is not even JSON is left as it is."""
    rewriter = _Rewriter(description(found), rewrites)
    _rewrite_records(db, rewriter)
    _rewrite_entries(db, rewriter)
    _rewrite_journal(db, rewriter)


class _Rewriter:
    def __init__(self, facts: set[str], rewrites: Mapping[str, Rewrite]) -> None:
        self._paths = {fact.partition(" ")[0] for fact in facts}
        self._rewrites = rewrites
        if strays := rewrites.keys() - self._paths:
            raise LookupError(f"The format that is migrated from has no {', '.join(sorted(strays))}.")

    def rewritten(self, data: bytes, path: str = "") -> bytes:
        try:
            value = msgspec.json.decode(data)
        except _NOT_JSON:
            return data
        try:
            return msgspec.json.encode(self._visit(value, path))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise sqlite3.DataError(f"a stored value could not be upgraded ({error!r}), so nothing was") from error

    def _visit(self, value: Any, path: str) -> Any:
        """From the inside out. The keys of a map are anybody's words, so `type` is no tag there."""
        if isinstance(value, list):
            alike = f"{path}[]" in self._paths
            value = [self._visit(each, f"{path}[{'' if alike else place}]") for place, each in enumerate(value)]
        elif isinstance(value, dict) and path + "{}" in self._paths:
            value = {key: self._visit(each, path + "{}") for key, each in value.items()}
        elif isinstance(value, dict) and "type" in value and f"{path}.type" not in self._paths:
            value = self._apply(self._fields(value, str(value["type"])), str(value["type"]))
        elif isinstance(value, dict):
            value = self._fields(value, path)
        return self._apply(value, path)

    def _fields(self, value: dict[str, Any], path: str) -> dict[str, Any]:
        return {name: self._visit(each, f"{path}.{name}") for name, each in value.items()}

    def _apply(self, value: Any, path: str) -> Any:
        return self._rewrites[path](value) if value is not None and path in self._rewrites else value


def _rewrite_records(db: sqlite3.Connection, rewriter: _Rewriter) -> None:
    for row, shelf, old in _rows(db, "records", "shelf, body"):  # plain: columns
        if (new := rewriter.rewritten(old)) == b"null":
            db.execute("DELETE FROM records WHERE rowid = ?", (row,))
        elif new != old:
            was, now = msgspec.json.decode(old), msgspec.json.decode(new)
            shelf = now["type"] if shelf == was["type"] else shelf
            db.execute("UPDATE records SET shelf = ?, id = ?, body = ? WHERE rowid = ?", (shelf, now["id"], new, row))


def _rewrite_entries(db: sqlite3.Connection, rewriter: _Rewriter) -> None:
    for row, *old in _rows(db, "entries", "event, audience"):  # plain: columns
        new = [rewriter.rewritten(old[0]), rewriter.rewritten(old[1], AUDIENCE)]
        if new[0] == b"null":
            db.execute("DELETE FROM entries WHERE rowid = ?", (row,))
        elif new != old:
            db.execute("UPDATE entries SET event = ?, audience = ? WHERE rowid = ?", (*new, row))


def _rewrite_journal(db: sqlite3.Connection, rewriter: _Rewriter) -> None:
    """Pieces that only the old versions used stay until their table is deleted."""
    for row, table_id, packed in _rows(db, "batches", "tbl, changes"):  # plain: columns
        try:
            old = journal.unpack(db, table_id, packed)
        except _NOT_JSON:
            continue
        if (new := [(rewriter.rewritten(before), rewriter.rewritten(after)) for before, after in old]) != old:
            changes = b"[%b]" % b",".join(b"[%b,%b]" % pair for pair in new if pair != (b"null", b"null"))
            db.execute("UPDATE batches SET changes = ? WHERE rowid = ?", (journal.pack(db, table_id, changes), row))


def _rows(db: sqlite3.Connection, name: str, columns: str) -> Iterator[Any]:
    """A few at a time, so that they may be changed on the way."""
    query, last = f"SELECT rowid, {columns} FROM {name} WHERE rowid > ? ORDER BY rowid LIMIT 20", 0
    while rows := db.execute(query, (last,)).fetchall():
        yield from rows
        last = rows[-1][0]
