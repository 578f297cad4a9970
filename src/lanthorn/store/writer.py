"""Group commit: whatever arrives while one transaction is being flushed goes into the next."""

import asyncio
import logging
import sqlite3
from collections import deque
from concurrent.futures import ThreadPoolExecutor

from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.writes import Write

logger = logging.getLogger(__name__)


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "lanthorn-writer")
        self._waiting: deque[tuple[Write, asyncio.Future[None]]] = deque()
        self._flushing: asyncio.Task[None] | None = None

    async def save(self, write: Write) -> None:
        """Return once the write is on disk."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((write, saved))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await saved

    def close(self) -> None:
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            group = [self._waiting.popleft()]
            while self._waiting and not (group[0][0].bulky or self._waiting[0][0].bulky):
                group.append(self._waiting.popleft())
            fault = await self._commit([write for write, _ in group])
            for _, saved in group:
                if saved.cancelled():
                    continue
                if fault is None:
                    saved.set_result(None)
                else:
                    saved.set_exception(fault)
        self._flushing = None

    async def _commit(self, writes: list[Write]) -> Exception | None:
        loop = asyncio.get_running_loop()
        try:
            if writes[0].bulky:
                await loop.run_in_executor(self._thread, self._database.transact, writes)
            else:
                # On the thread, each small statement would have to win the interpreter's lock back from the loop.
                self._database.stage(writes)
                await loop.run_in_executor(self._thread, self._database.commit)
        except sqlite3.Error as error:
            logger.error("Could not save: %s", error)
            return cannot_save(str(error))
        except Exception as error:
            return error
        return None


def cannot_save(cause: str) -> Refusal:
    return Refusal(f"The server could not save ({cause}), so nothing has changed. Tell the host.", "cannot-save")
