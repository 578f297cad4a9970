"""Rehearsals. One lasts as long as its request, so the page cancels it by hanging up."""

import asyncio
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from lanthorn.game.catalogue import encode
from lanthorn.play.module.loading import playing
from lanthorn.refusal import Refusal
from lanthorn.rehearsal import worker
from lanthorn.rehearsal.frights import frights_of
from lanthorn.rehearsal.script import Fright, Script
from lanthorn.rehearsal.wishes import FightWish, SanityWish
from lanthorn.server.http import as_keeper, body, fault, json
from lanthorn.value import Value

AT_ONCE = 2
"""On one server. Each table has one at a time."""
MAX_SECONDS = 120
_LONGEST_LINE = 2**22

_rehearsing: set[str] = set()


class RehearsalWish(Value):
    wish: FightWish | SanityWish


class RehearsalAnswer(Value):
    """Only describes the answer to the page. It is sent a line at a time."""

    lines: list[worker.News]


class ModuleFrights(Value):
    revision: str
    frights: list[Fright]


async def list_frights(request: Request) -> Response:
    loaded = playing(as_keeper(request)[0].table)
    return json(ModuleFrights(loaded.revision, await asyncio.to_thread(lambda: frights_of(loaded.read()))))


async def rehearse(request: Request) -> Response:
    room, _ = as_keeper(request)
    wish = (await body(request, RehearsalWish)).wish
    return _Performance(room.id, await asyncio.to_thread(wish.script, room.table))


class _Performance(Response):
    """Relays the worker's lines. A generator alone could not be sure of stopping it when the caller hangs up."""

    def __init__(self, table: str, script: Script) -> None:
        self._table, self._script = table, script

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        with _place_for(self._table):
            async with _worker(self._script) as process:
                await StreamingResponse(_lines(process), 200, headers, "application/x-ndjson")(scope, receive, send)


@contextmanager
def _place_for(table: str) -> Iterator[None]:
    if table in _rehearsing:
        raise Refusal("This table has a rehearsal running already. Wait for it, or cancel it.", "conflict")
    if len(_rehearsing) >= AT_ONCE:
        raise Refusal("Other tables are rehearsing. Try again in a few seconds.", "too-fast")
    _rehearsing.add(table)
    try:
        yield
    finally:
        _rehearsing.remove(table)


@asynccontextmanager
async def _worker(script: Script) -> AsyncIterator[Process]:
    command = (sys.executable, "-P", "-m", worker.__name__)  # -P, or a stray file could stand in for a module.
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=_LONGEST_LINE)
    try:
        assert process.stdin
        process.stdin.write(encode(script))
        process.stdin.close()
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()


async def _lines(process: Process) -> AsyncIterator[bytes]:
    assert process.stdout
    deadline = time.monotonic() + MAX_SECONDS
    try:
        while line := await asyncio.wait_for(process.stdout.readline(), deadline - time.monotonic()):
            yield line
    except TimeoutError:
        yield worker.line(worker.BrokenOff(f"A rehearsal may take {MAX_SECONDS} seconds at most. Try a smaller one."))
    else:
        if await process.wait():
            yield worker.line(worker.BrokenOff(str(fault())))


ROUTES = [
    Route("/internal/tables/{table}/rehearsal", rehearse, methods=["POST"]),
    Route("/internal/tables/{table}/rehearsal/frights", list_frights),
]
