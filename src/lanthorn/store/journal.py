"""How the undo journal holds the records before and after a command: as JSON, `[[before, after], ...]`.

A large record is cut into pieces, each stored once for its table, and the list of their digests stands in its place.
The content chooses where the cuts fall, so an edit makes a few new pieces and shares the rest with every other version.
A long list of digests is cut up in the same way.
"""

import re
import sqlite3
from collections.abc import Callable, Iterator
from functools import cache, partial
from hashlib import sha256
from zlib import crc32

import msgspec

LARGE = 16_384
"""In bytes. A record up to this size is kept as it is."""

_SHORT_LIST = 1_024
_SMALLEST_PIECE = 256
_USUAL_PIECE = 2_048
_CONTEXT = 48
_LINE_END = rb"\n"
"""As JSON writes it."""

_read_changes = msgspec.json.Decoder(list[tuple[msgspec.Raw, msgspec.Raw]]).decode
_read_digests = msgspec.json.Decoder(list[str]).decode


def pack(db: sqlite3.Connection, table_id: str, changes: bytes) -> bytes:
    """Save the pieces of any large records, and give what to keep in `batches`."""
    if len(changes) <= LARGE:
        return changes
    pairs = [[msgspec.Raw(_cut_up(db, table_id, bytes(each))) for each in pair] for pair in _read_changes(changes)]
    return msgspec.json.encode(pairs)


def unpack(db: sqlite3.Connection, table_id: str, packed: bytes) -> list[tuple[bytes, bytes]]:
    """Each record before and after, as JSON. Raises `DecodeError` if any is damaged."""
    piece = cache(partial(_piece, db, table_id))  # Before and after have most of theirs in common.
    return [(_joined(bytes(before), piece), _joined(bytes(after), piece)) for before, after in _read_changes(packed)]


def _cut_up(db: sqlite3.Connection, table_id: str, data: bytes) -> bytes:
    longest = LARGE
    while len(data) > longest:
        rows = [(table_id, _digest(piece), piece) for piece in _pieces(data)]
        db.executemany("INSERT OR IGNORE INTO pieces VALUES (?, ?, ?)", rows)
        data, longest = msgspec.json.encode([digest for _, digest, _ in rows]), _SHORT_LIST
    return data


def _joined(data: bytes, piece: Callable[[str], bytes]) -> bytes:
    while data.startswith(b"["):
        data = b"".join(map(piece, _read_digests(data)))
    return data


def _piece(db: sqlite3.Connection, table_id: str, digest: str) -> bytes:
    rows = db.execute("SELECT data FROM pieces WHERE tbl = ? AND digest = ?", (table_id, digest)).fetchall()
    piece: bytes = rows[0][0] if rows else b""
    if _digest(piece) != digest:
        raise msgspec.DecodeError("A piece of a record is missing or damaged.")
    return piece


def _pieces(data: bytes) -> Iterator[bytes]:
    """A break becomes a cut by the hash of what precedes it, and the more often the further apart the breaks are."""
    start = previous = 0
    for at in _breaks(data):
        if at - start >= _SMALLEST_PIECE and crc32(data[at - _CONTEXT : at]) % _USUAL_PIECE < at - previous:
            yield data[start:at]
            start = at
        previous = at
    yield data[start:]


def _breaks(data: bytes) -> Iterator[int]:
    """The ends of lines, which are quick to find, and the commas of any long stretch that has none."""
    at = 0
    for line in data.split(_LINE_END):
        yield at
        if len(line) > _USUAL_PIECE:
            yield from (at + comma.end() for comma in re.finditer(b",", line))
        at += len(line) + len(_LINE_END)


def _digest(piece: bytes) -> str:
    return sha256(piece).hexdigest()[:32]
