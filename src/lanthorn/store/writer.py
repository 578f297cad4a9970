"""Group commit: whatever arrives while one transaction is being flushed goes into the next."""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Awaitable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.store.writes import Write

logger = logging.getLogger(__name__)

Group = list[tuple[Write, asyncio.Future[None]]]


class DatabaseWriter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[tuple[Write, asyncio.Future[None]]] = deque()
        self._busy = False
        # A bare thread and queue, as an executor costs more than the commit that it would be asked for.
        self._staged: SimpleQueue[Group] = SimpleQueue()
        self._thread: Thread | None = None

    def save(self, write: Write) -> Awaitable[None]:
        """Done once the write is on disk."""
        loop = asyncio.get_running_loop()
        saved = loop.create_future()
        self._waiting.append((write, saved))
        if not self._busy:
            self._busy = True
            loop.call_soon(self._stage)
        return saved

    def close(self) -> None:
        if self._thread:
            self._staged.put([])
            self._thread.join()

    def _stage(self) -> None:
        group = [self._waiting.popleft()]
        if not group[0][0].bulky:
            while self._waiting and not self._waiting[0][0].bulky:
                group.append(self._waiting.popleft())
            try:  # On the thread, each small statement would have to win the interpreter's lock back from the loop.
                self._database.stage([write for write, _ in group])
            except Exception as error:
                self._finish(group, error)
                return
        if self._thread is None:
            self._thread = Thread(target=self._commit_each, name="lanthorn-writer", daemon=True)
            self._thread.start()
        self._staged.put(group)

    def _commit_each(self) -> None:
        while group := self._staged.get():
            self._commit(group)
            del group  # It may hold a large upload.

    def _commit(self, group: Group) -> None:
        (first, saved), fault = group[0], None
        try:
            if first.bulky:
                self._database.stage([first])
            self._database.commit()
        except Exception as error:
            fault = error
        with suppress(RuntimeError):  # The server has stopped, and nobody is waiting.
            saved.get_loop().call_soon_threadsafe(self._finish, group, fault)

    def _finish(self, group: Group, fault: Exception | None) -> None:
        if isinstance(fault, sqlite3.Error):
            logger.error("Could not save: %s", fault)
            fault = cannot_save(str(fault))
        for _write, saved in group:
            if saved.cancelled():
                continue
            if fault is None:
                saved.set_result(None)
            else:
                saved.set_exception(fault)
        self._busy = bool(self._waiting)
        if self._busy:  # After those who were waiting have been told.
            asyncio.get_running_loop().call_soon(self._stage)


def cannot_save(cause: str) -> Refusal:
    words = _("The server could not save ({cause}), so nothing has changed. Tell the host.", cause=cause)
    return Refusal(words, "cannot-save")
