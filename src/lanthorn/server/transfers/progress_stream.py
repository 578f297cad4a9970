"""Long work whose news goes to the caller a line of JSON at a time, and which ends if they hang up."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import ExitStack

from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from lanthorn.server.http import language

Tell = Callable[[object], None]

HEARTBEAT_SECONDS = 15
"""After this long with no news a space is sent, which JSON ignores, or a proxy would give the request up."""


class ProgressStream(Response):
    """A generator alone could not be sure of stopping its work when the caller hangs up."""

    def __init__(self, work: Callable[[Tell], Coroutine[None, None, None]], held: ExitStack) -> None:
        """What is `held` is let go when the work has stopped."""
        self._work, self._held = work, held
        self._news: asyncio.Queue[bytes | None] = asyncio.Queue()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        working = asyncio.create_task(
            self._work(lambda news: self._news.put_nowait(language.get().encode(news) + b"\n"))
        )
        working.add_done_callback(self._finish)
        try:
            await StreamingResponse(self._lines(), 200, headers, "application/x-ndjson")(scope, receive, send)
        finally:
            working.cancel()
            await asyncio.wait([working])
        if not working.cancelled():
            working.result()

    def _finish(self, _: object) -> None:
        self._news.put_nowait(None)
        self._held.close()

    async def _lines(self) -> AsyncIterator[bytes]:
        while True:
            try:
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    news = await self._news.get()
            except TimeoutError:
                news = b" "
            if news is None:
                return
            yield news
