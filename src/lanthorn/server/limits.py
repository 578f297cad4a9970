"""How much one seat, or one stranger, may ask of the server."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.server.tokens import bearer
from lanthorn.table.slow import Gradual, Jobs, WithoutWaiting

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")  # plain: a type

BURST_SECONDS = 20
"""A seat that has been quiet may spend this many seconds' worth of its rate at once."""
SLOW_BURST_SECONDS = 300
ACTION_SECONDS = 0.004
"""Work that takes the processor longer than this counts as that many actions."""
SLICE_SECONDS = 0.003
"""Of gradual work, before every other table has its turn."""
THREADS = 32
THREADS_A_TABLE = 2
MAX_DEVICES = 16
"""Open sockets for one seat."""
POSTS_AT_ONCE = 2
"""For one token. The rest wait their turn."""

FREE_GUESSES = 30
GUESSES_A_SECOND = 2


@dataclass(frozen=True)
class Limits:
    rate: int = 50
    """Actions a second, for each seat."""
    longest_wait: float = 5
    """Seconds for which the answer to a wrong token may be held back."""
    idle: float = 600
    """Seconds after which a table that nobody has open is out of memory."""


class LeakyBuckets:
    """A leaking bucket for each name. Only those that are not empty take up memory for long."""

    def __init__(self, rate: float, burst: float, now: Callable[[], float]) -> None:
        self._rate = rate
        self._burst = burst
        self._now = now
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, name: str, cost: float, patience: float = 0) -> float | None:
        """The seconds that the spender must wait. None, and nothing is spent, if that is more than `patience`."""
        now = self._now()
        level = self._level(name, now) + cost
        wait = (level - self._burst) / self._rate if level > self._burst else 0
        if wait > patience:
            return None
        self._buckets[name] = level, now
        return wait

    def tidy(self) -> None:
        now = self._now()
        self._buckets = {name: bucket for name, bucket in self._buckets.items() if self._level(name, now)}

    def _level(self, name: str, now: float) -> float:
        level, then = self._buckets.get(name, (0, now))
        leaked = (now - then) * self._rate if now > then else 0
        return level - leaked if level > leaked else 0


class RateLimiter:
    """What the seats of one table have been asking for."""

    def __init__(self, rate: int, now: Callable[[], float]) -> None:
        self._actions = LeakyBuckets(rate, rate * BURST_SECONDS, now)
        self._slow_work = LeakyBuckets(rate * ACTION_SECONDS, rate * ACTION_SECONDS * SLOW_BURST_SECONDS, now)
        self._threads = asyncio.Semaphore(THREADS_A_TABLE)
        # A table takes one thread for each kind of work on pictures, so that it never queues ahead of another.
        self.reading_a_picture, self.fetching_a_picture, self.painting = asyncio.Lock(), asyncio.Lock(), asyncio.Lock()

    def charge(self, seat_id: str, actions: float = 1) -> None:
        if self._actions.spend(seat_id, actions) is None:
            raise _too_fast()

    def timing(self, seat_id: str) -> "_Timing":
        """Charge for work that turns out to be long. It is let finish, and the seat's next action pays."""
        return _Timing(self._actions, seat_id)

    async def paced(self, seat_id: str, work: Gradual[T]) -> T:
        """Do something gradual on the event loop, a slice at a time. Most work takes one, which is free."""
        jobs: Jobs = {}
        began = None
        while True:
            end = time.perf_counter() + SLICE_SECONDS
            try:
                with WithoutWaiting(jobs):
                    while (job := next(work)) is None and time.perf_counter() < end:
                        pass
            except StopIteration as finished:
                result: T = finished.value
                return result
            finally:
                if began:
                    self._actions.spend(seat_id, (time.thread_time() - began) / ACTION_SECONDS, patience=math.inf)
            await (asyncio.to_thread(job.result) if job else asyncio.sleep(0))  # The table is waiting: no queue.
            began = time.thread_time()

    async def work(self, seat_id: str, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do something slow on another thread. It has an allowance of its own, so that an upload never stops play."""
        if self._slow_work.spend(seat_id, 0) is None:
            raise _too_fast()
        return await self.work_on(seat_id, job, *arguments)

    async def work_on(self, seat_id: str, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The same, for a part of something that has begun. It is charged for, but never refused."""

        def timed() -> T:
            began = time.thread_time()
            try:
                return job(*arguments)
            finally:
                self._slow_work.spend(seat_id, time.thread_time() - began, patience=math.inf)

        async with self._threads:
            return await asyncio.to_thread(timed)


class _Timing:
    def __init__(self, actions: LeakyBuckets, seat_id: str) -> None:
        self._actions = actions
        self._seat_id = seat_id

    def __enter__(self) -> None:
        self._began = time.thread_time()

    def __exit__(self, *raised: object) -> None:
        if (actions := (time.thread_time() - self._began) / ACTION_SECONDS) > 1:
            self._actions.spend(self._seat_id, actions - 1, patience=math.inf)


def _too_fast() -> Refusal:
    return Refusal(_("That is too much at once. Wait a few seconds, and try again."), "too-fast")


class ConcurrencyLimit:
    """Middleware, so that one seat's uploads and slow questions cannot fill the server's memory or its threads."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and (token := bearer(Headers(scope=scope))):
            async with self._turns.setdefault(token, asyncio.Semaphore(POSTS_AT_ONCE)):
                await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)
