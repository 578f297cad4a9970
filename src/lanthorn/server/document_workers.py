"""What the tables of a server share for their documents: turns at the workers, and copies of originals on disk."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from starlette.requests import HTTPConnection

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.folder import DataFolder
from lanthorn.store.originals import copy_out
from lanthorn.store.writer import cannot_save

WORKERS_AT_ONCE = 2
"""To convert, and as many again to draw pages. The rest wait their turn."""
MAX_COPIES_BYTES = 2**30
"""Past this, the copies that are not in use go, the least recently used first."""
KEPT_SECONDS = 1800


@dataclass
class _OriginalCopy:
    file: Path
    size: int = 0
    users: int = 0
    making: asyncio.Lock = field(default_factory=asyncio.Lock)
    expiry: asyncio.TimerHandle | None = None


class DocumentWorkers:
    def __init__(self, folder: DataFolder) -> None:
        self.converting = asyncio.Semaphore(WORKERS_AT_ONCE)
        self.rendering = asyncio.Semaphore(WORKERS_AT_ONCE)
        self._folder = folder
        self._copies: dict[tuple[str, str], _OriginalCopy] = {}
        self._made = 0

    @asynccontextmanager
    async def original(self, table_id: str, digest: str) -> AsyncIterator[Path]:
        """An original as a file, which stays at least for this block."""
        key = table_id, digest
        self._made += 1
        copy = self._copies.pop(key, None) or _OriginalCopy(self._folder.scratch / f"original-{self._made}")
        self._copies[key] = copy
        copy.users += 1
        try:
            async with copy.making:
                if not copy.file.exists():
                    await self._make(key, copy)
            yield copy.file
        finally:
            copy.users -= 1
            if copy.expiry:
                copy.expiry.cancel()
            copy.expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._discard, key)

    async def _make(self, key: tuple[str, str], copy: _OriginalCopy) -> None:
        try:
            if not await asyncio.to_thread(copy_out, self._folder.database, *key, copy.file):
                raise Refusal(_("The original is no longer kept. Load it again as an edited copy."), "not-found")
            copy.size = copy.file.stat().st_size
        except OSError as error:
            raise cannot_save(str(error.strerror)) from None
        for other in list(self._copies):
            if sum(each.size for each in self._copies.values()) > MAX_COPIES_BYTES:
                self._discard(other)

    def _discard(self, key: tuple[str, str]) -> None:
        if (copy := self._copies.get(key)) and not copy.users:
            del self._copies[key]
            asyncio.get_running_loop().run_in_executor(None, _remove, copy.file)


def _remove(file: Path) -> None:
    with suppress(OSError):  # Windows keeps a file that is being downloaded, until the scratch folder is emptied.
        file.unlink()


def document_workers_of(connection: HTTPConnection) -> DocumentWorkers:
    document_workers: DocumentWorkers = connection.app.state.document_workers
    return document_workers
