"""Requests that wait for a table's story to go on."""

import asyncio
from contextlib import suppress

from lanthorn.server.limits import MAX_DEVICES


class StoryFeed:
    def __init__(self) -> None:
        self._waiting: dict[str, list[asyncio.Future[bool]]] = {}

    async def changed(self, seat_id: str, deadline: float) -> bool:
        """Whether the table changed before a time on the loop's clock. Too many waits at once end a seat's oldest."""
        waits = self._waiting.setdefault(seat_id, [])
        waits[:] = [each for each in waits if not each.done()]
        if len(waits) >= MAX_DEVICES:
            waits.pop(0).set_result(False)
        news: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        waits.append(news)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                return await news
        return False

    def wake(self, *, changed: bool = True) -> None:
        while self._waiting:
            for news in self._waiting.popitem()[1]:
                if not news.done():
                    news.set_result(changed)
