"""Work that can outlast the 100 seconds for which a tunnel waits on an answer."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, suppress
from pathlib import Path

from starlette.responses import Response

from lanthorn.refusal import Refusal
from lanthorn.server.http import Refused, json
from lanthorn.server.transfers.progress_stream import ProgressStream, Tell

PROMPT_SECONDS = 20.0
UNCLAIMED_SECONDS = 60

_unfinished: set[asyncio.Task[object]] = set()


async def answer_in_time(work: Coroutine[None, None, object]) -> Response:
    """A plain answer if it comes promptly, and otherwise a stream that ends with it. Hanging up stops nothing."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)
    if (await asyncio.wait([task], timeout=PROMPT_SECONDS))[0]:
        return json(task.result())

    async def finish(tell: Tell) -> None:
        try:
            tell(await asyncio.shield(task))
        except Refusal as refusal:
            tell(Refused(str(refusal), refusal.code))

    return ProgressStream(finish, ExitStack())


class FilesBeingMade:
    """A download has no room for a heartbeat, so whoever wants it asks again until it is ready."""

    def __init__(self) -> None:
        self._making: dict[str, asyncio.Task[Path]] = {}

    async def claim(self, name: str, make: Callable[[], Path]) -> Path | None:
        """None if it is not ready promptly. Otherwise the file, which is then the caller's to remove."""
        if name not in self._making:
            task = self._making[name] = asyncio.create_task(asyncio.to_thread(make))
            task.add_done_callback(lambda done: done.get_loop().call_later(UNCLAIMED_SECONDS, self._drop, name, done))
        task = self._making[name]
        await asyncio.wait([task], timeout=PROMPT_SECONDS)
        if not task.done() or self._making.get(name) is not task:
            return None
        return self._making.pop(name).result()

    def _drop(self, name: str, task: asyncio.Task[Path]) -> None:
        if self._making.get(name) is task:
            with suppress(Refusal, OSError):
                self._making.pop(name).result().unlink()
