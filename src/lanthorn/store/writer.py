"""Group commit: whatever arrives while one transaction is being flushed goes into the next."""

import asyncio
import logging
import sqlite3
from concurrent.futures import ThreadPoolExecutor

from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.writes import Write

logger = logging.getLogger(__name__)


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "lanthorn-writer")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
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
            group, self._waiting = self._waiting, []
            fault = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, [w for w, _ in group])
            for _, saved in group:
                if saved.cancelled():
                    continue
                if fault is None:
                    saved.set_result(None)
                else:
                    saved.set_exception(
                        Refusal(f"The server could not save ({fault}). Nothing changed.", "cannot-save")
                    )
        self._flushing = None

    def _commit(self, writes: list[Write]) -> str | None:
        try:
            self._database.transact(writes)
        except sqlite3.Error as error:
            logger.error("Could not save: %s", error)
            return str(error)
        return None
