"""A large upload comes in several requests, since a tunnel takes no more than 100 MB in one.

All but its end is sent ahead under a name of the sender's choosing. The request that it is for gives that name in a
header, and carries the end.
"""

import asyncio
import secrets
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from lanthorn.server.transfers.uploads import cut_short
from lanthorn.store.writer import cannot_save

HEADER = "lanthorn-upload"
KEPT_SECONDS = 1800

_BLOCK = 2**20


@dataclass
class _Upload:
    name: str
    file: Path
    size: int = 0
    expiry: asyncio.TimerHandle | None = None
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def discard(self) -> None:
        if self.expiry:
            self.expiry.cancel()
        with suppress(OSError):
            self.file.unlink()


class UploadParts:
    """Each owner, which is a table or the host, has one such upload at a time. Another takes its place."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._uploads: dict[str, _Upload] = {}

    async def add(self, owner: str, name: str, start: int, part: AsyncIterator[bytes]) -> None:
        if start == 0:
            self._drop(owner)
            self._uploads[owner] = _Upload(name, self._scratch / f"upload-{secrets.token_hex(8)}")
        upload = self._find(owner, name)
        async with upload.writing:
            if start != upload.size:
                raise cut_short()
            if upload.expiry:
                upload.expiry.cancel()
            try:
                with upload.file.open("ab") as file:
                    async for chunk in part:
                        upload.size += file.write(chunk)
            except OSError as error:
                upload.discard()
                raise cannot_save(str(error.strerror)) from None
            finally:
                upload.expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, upload.discard)

    def size(self, owner: str, name: str) -> int:
        return self._find(owner, name).size

    async def take(self, owner: str, name: str) -> AsyncGenerator[bytes, None]:
        upload = self._find(owner, name)
        try:
            with upload.file.open("rb") as file:
                while block := await asyncio.to_thread(file.read, _BLOCK):
                    yield block
        finally:
            upload.discard()

    def _find(self, owner: str, name: str) -> _Upload:
        upload = self._uploads.get(owner)
        if upload is None or upload.name != name or (upload.size and not upload.file.exists()):
            raise cut_short()
        return upload

    def _drop(self, owner: str) -> None:
        if upload := self._uploads.pop(owner, None):
            upload.discard()
