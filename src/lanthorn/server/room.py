"""A table in play, and its one writer."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from lanthorn.dice.source import Chance
from lanthorn.language import ENGLISH, Language, _
from lanthorn.play.seats.door import SeatCommand
from lanthorn.refusal import Refusal
from lanthorn.server.feed import StoryFeed
from lanthorn.server.limits import Limits, RateLimiter
from lanthorn.server.sockets.connection import Connection, pack
from lanthorn.server.sockets.frames import ArchivedFrame, GestureFrame, Snapshot
from lanthorn.server.sockets.watchers import Receipt, Watchers
from lanthorn.store.database import Database, no_table
from lanthorn.store.writer import DatabaseWriter
from lanthorn.store.writes import Archive, SaveBatch, archived
from lanthorn.table import EVERYONE, Command, Gesture, Query, Seat
from lanthorn.table.deciding import batch_id, decide
from lanthorn.table.history import Batch
from lanthorn.table.slow import Jobs, NotReady, WithoutWaiting
from lanthorn.table.viewpoint import seen_from
from lanthorn.value import Value

T = TypeVar("T")

MAX_TRIES = 20
"""For one action. Each slow job that it needs takes one."""
RECENT_COMMANDS = 32
"""A retry of one of a table's latest is known without deciding it again."""


class _AlreadySaved(Exception):
    """A retry has been noticed."""


@dataclass(frozen=True)
class Environment:
    """All that is not pure."""

    database: Database
    writer: DatabaseWriter
    chance: Chance
    now: Callable[[], float]
    limits: Limits


def unauthorised() -> Refusal:
    return Refusal(_("That link opens no seat at this table. Ask the Keeper for a new one."), "unauthorised")


class Room:
    def __init__(self, table_id: str, environment: Environment) -> None:
        self.id = table_id
        self.table = environment.database.table(table_id)
        self.history = environment.database.history(table_id)
        self.rates = RateLimiter(environment.limits.rate, environment.now)
        self.archived = environment.database.is_archived(table_id)
        self.feed = StoryFeed()
        self._closed = False
        self._environment = environment
        self._recent: dict[str, None] = {}
        self._writing = asyncio.Lock()
        self._watchers = Watchers(self.history)

    def seat_of(self, key: str) -> Seat:
        for seat in self.table.all(Seat):
            if key in seat.keys:
                return seat
        raise unauthorised()

    def language_of(self, connection: Connection) -> Language:
        seat = self.table.get(Seat, connection.seat_id)
        return seat.speaks if seat else ENGLISH

    def act(self, seat: Seat, command: Command, sender: Connection | None = None) -> Awaitable[Batch]:
        """Decide, fold, save, and only then tell anyone. A command that was done before is not done again.

        A `sender` is told that it is done.
        """
        return self._when_ready(seat, partial(self._act, seat, command, sender))

    async def _act(self, seat: Seat, command: Command, sender: Connection | None, jobs: Jobs) -> Batch:
        receipt = Receipt(sender, command.id) if sender else None
        command = command if command.id else command.but(id=secrets.token_hex(12))
        async with self._writing:
            self.check_still_seated(seat)
            key = batch_id(self.table, seat, command)
            try:
                if key in self._recent:
                    raise _AlreadySaved
                return await self._do(seat, command, receipt, jobs)
            except Exception:
                # Retries are rare, so the disk is asked only now. An old one was refused, by the rules or by the store.
                if (done := self.history.batch(key)) is None:
                    raise
            self._remember(key)
            if receipt:
                receipt.send()
            return done

    async def _do(self, seat: Seat, command: Command, receipt: Receipt | None, jobs: Jobs) -> Batch:
        if self.archived and not isinstance(command, SeatCommand):
            raise archived()
        with self.rates.timing(seat.id), WithoutWaiting(jobs):
            batch = decide(
                self.table, seat, command, self.history, self._environment.chance, int(self._environment.now())
            )
            table, write = self.table.fold(batch.changes), SaveBatch(self.id, batch)
        try:
            # Before saving, so that what cannot be told is never kept.
            frames = await self.rates.paced(seat.id, self._watchers.prepare(table, batch, receipt))
            await self._environment.writer.save(write)
            if write.repeated:
                raise _AlreadySaved
        except Exception:
            await self.rates.paced(seat.id, self._watchers.rewind(self.table, batch))
            raise
        self.table = table
        self._remember(batch.id)
        self.feed.wake()
        for translated in self._watchers.publish(table, batch, frames, receipt):
            await self.rates.paced(seat.id, self._watchers.start_afresh(table, translated))
        return batch

    def _remember(self, key: str) -> None:
        self._recent[key] = None
        if len(self._recent) > RECENT_COMMANDS:
            del self._recent[next(iter(self._recent))]

    async def answer(self, seat: Seat, query: Query) -> Value:
        return await self._when_ready(seat, lambda jobs: self._answer(seat, query, jobs))

    async def _answer(self, seat: Seat, query: Query, jobs: Jobs) -> Value:
        self.check_still_seated(seat)
        self.table.rules.admit(query, seat)
        table = seen_from(self.table, seat)
        if query.slow:
            return await self.rates.work(seat.id, query.answer, table, seat, self.history)
        with self.rates.timing(seat.id), WithoutWaiting(jobs):
            return query.answer(table, seat, self.history)

    async def _when_ready(self, seat: Seat, attempt: Callable[[Jobs], Awaitable[T]]) -> T:
        """Slow work is done between tries, on another thread and with the table unlocked, so that nobody else waits."""
        jobs: Jobs = {}
        for _try in range(MAX_TRIES):
            try:
                return await attempt(jobs)
            except NotReady as wanted:
                await self.rates.work(seat.id, wanted.job.result)
        raise RuntimeError("An action asks for new slow work at every try.")

    def relay(self, sender: Connection, gesture: Gesture) -> None:
        seat = self.seat_of(sender.key)
        self.table.rules.admit(gesture, seat)
        table = seen_from(self.table, seat)
        audience = table.within_group(gesture.audience(table, seat))
        self._watchers.relay(self.table, sender, audience, pack(GestureFrame(seat.id, gesture)))

    async def archive(self, archived: bool) -> None:
        async with self._writing:
            await self._environment.writer.save(Archive(self.id, archived))
            self.archived = archived
            self._watchers.relay(self.table, None, EVERYONE, pack(ArchivedFrame(archived)))

    async def close(self) -> None:
        """Send everybody away, because the table is about to be deleted."""
        async with self._writing:
            self._closed = True
            self.feed.wake()
            self._watchers.shut_out(keep=set())

    async def whole(self, seat: Seat, language: Language = ENGLISH) -> Snapshot:
        async with self._writing:
            return await self.rates.paced(seat.id, self._watchers.whole(self.table, seat.but(language=language.code)))

    async def connect(self, connection: Connection) -> None:
        async with self._writing:  # Or the log could be one command ahead of the views.
            seat = self.seat_of(connection.key)
            self.check_still_seated(seat)
            await self.rates.paced(seat.id, self._watchers.connect(self.table, seat, connection))
            if self.archived:
                connection.send(pack(ArchivedFrame(True)))

    async def open_views(self, connection: Connection, ids: Iterable[str]) -> None:
        async with self._writing:  # Or the views could be one command ahead of the table.
            seat, connection.opened = self.seat_of(connection.key), frozenset(ids)
            await self.rates.paced(seat.id, self._watchers.reopen(self.table, seat))

    def disconnect(self, connection: Connection) -> None:
        self._watchers.disconnect(connection)

    def check_still_seated(self, seat: Seat) -> None:
        """A seat can be moved or removed while its request is on the way."""
        if self._closed:
            raise no_table()
        now = self.table.get(Seat, seat.id)
        if now is not seat and (now is None or set(now.keys).isdisjoint(seat.keys)):
            raise unauthorised()
