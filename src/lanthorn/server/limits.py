"""How much one seat, or one stranger, may ask of the server."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakValueDictionary

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from lanthorn.refusal import Refusal
from lanthorn.server.tokens import bearer

BURST_SECONDS = 20
"""A seat that has been quiet may spend this many seconds' worth of its rate at once."""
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


class Allowances:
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
        wait = max(0, level - self._burst) / self._rate
        if wait > patience:
            return None
        self._buckets[name] = level, now
        return wait

    def tidy(self) -> None:
        now = self._now()
        self._buckets = {name: bucket for name, bucket in self._buckets.items() if self._level(name, now)}

    def _level(self, name: str, now: float) -> float:
        level, then = self._buckets.get(name, (0, now))
        return max(0, level - max(0, now - then) * self._rate)


def too_fast() -> Refusal:
    return Refusal("That is too much at once. Wait a few seconds, and try again.", "too-fast")


class TakingTurns:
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
