"""Taking an upload of several files straight to disk. It is a line of JSON, and then the files end to end."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from lanthorn.language import _
from lanthorn.refusal import Refusal

_LONGEST_LINE = 2**20
_WRITE_BYTES = 2**20


class UploadReceiver:
    def __init__(self, chunks: AsyncIterator[bytes]) -> None:
        self._chunks = chunks
        self._held = bytearray()

    async def line(self) -> bytes:
        while (end := self._held.find(b"\n")) < 0 and len(self._held) < _LONGEST_LINE and await self._more():
            pass
        return await self._take(end + 1 if end >= 0 else len(self._held))

    async def files(self, sizes: list[int], folder: Path) -> list[Path]:
        """The rest of the upload. They are named by number, so no name of the sender's reaches the disk."""
        files = [folder / str(number) for number in range(len(sizes))]
        for file, size in zip(files, sizes, strict=True):
            for start in range(0, size or 1, _WRITE_BYTES):
                await asyncio.to_thread(_append, file, await self._take(min(_WRITE_BYTES, size - start)))
        if self._held or await self._more() or min(sizes, default=0) < 0:
            raise cut_short()
        return files

    async def _take(self, size: int) -> bytes:
        while len(self._held) < size:
            if not await self._more():
                raise cut_short()
        taken = bytes(self._held[:size])
        del self._held[:size]
        return taken

    async def _more(self) -> bool:
        async for chunk in self._chunks:
            if chunk:
                self._held += chunk
                return True
        return False


def _append(file: Path, data: bytes) -> None:
    with file.open("ab") as opened:
        opened.write(data)


def cut_short() -> Refusal:
    return Refusal(_("The upload was cut short. Try again."), "bad-input")
