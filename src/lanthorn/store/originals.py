"""The PDF and Word files that modules were converted from."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.large_files import LargeFiles
from lanthorn.store.writes import Write

MAX_ORIGINAL_BYTES = 500 * 2**20
TABLES_ORIGINAL_BYTES = 1_000 * 2**20

_CHUNK_BYTES = 2**20


def original_files() -> LargeFiles:
    room = TABLES_ORIGINAL_BYTES
    no_room = _("The PDF and Word files of a table’s modules may take up {size:,} MB in all.", size=room // 2**20)
    return LargeFiles("originals", "original_chunks", _CHUNK_BYTES, room, no_room)


def saving(database: Database, table_id: str, digest: str, file: Path) -> Iterator[Write]:
    if file.stat().st_size > MAX_ORIGINAL_BYTES:
        raise Refusal(
            _("A PDF or Word file may be {size:,} MB at most.", size=MAX_ORIGINAL_BYTES // 2**20), "too-large"
        )
    yield from original_files().saving(database, table_id, digest, file)


def copy_out(database: Database, table_id: str, digest: str, target: Path) -> bool:
    """Write an original to a file, all of it or none. False if the table does not have it. Call this on a thread."""
    originals = original_files()
    if (size := originals.size(database, table_id, digest)) is None:
        return False
    partial = target.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        with partial.open("wb") as file:
            while file.tell() < size:
                if not file.write(originals.read(database, table_id, digest, file.tell())):
                    return False
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    return True
