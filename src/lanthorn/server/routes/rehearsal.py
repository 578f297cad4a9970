"""Rehearsals. One lasts as long as its request, so the page cancels it by hanging up."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from msgspec import field
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn import workers
from lanthorn.language import _, decoder
from lanthorn.play.module.loading import playing
from lanthorn.refusal import Refusal
from lanthorn.rehearsal import worker
from lanthorn.rehearsal.chase.script import ChaseOptions, ChaseScript
from lanthorn.rehearsal.module_rolls import sanity_rolls_of
from lanthorn.rehearsal.options import FightOptions, SanityOptions
from lanthorn.rehearsal.script import ModuleSanityRoll, Script
from lanthorn.server.http import as_keeper, body, fault, json
from lanthorn.server.transfers.progress_stream import ProgressStream, Tell
from lanthorn.value import Value

AT_ONCE = 2
"""On one server. Each table has one at a time."""
MAX_SECONDS = 120

_rehearsing: set[str] = set()
_read_news = decoder(worker.News).decode


class RehearsalRequest(Value):
    options: FightOptions | SanityOptions | ChaseOptions = field(name="wish")


class RehearsalAnswer(Value):
    """Only describes the answer to the page. It is sent a line at a time."""

    lines: list[worker.News]


class ModuleSanityRolls(Value):
    revision: str
    sanity_rolls: list[ModuleSanityRoll] = field(name="frights")


async def list_sanity_rolls(request: Request) -> Response:
    loaded = playing(as_keeper(request)[0].table)
    return json(ModuleSanityRolls(loaded.revision, await asyncio.to_thread(lambda: sanity_rolls_of(loaded.read()))))


async def rehearse(request: Request) -> Response:
    room, _ = as_keeper(request)
    options = (await body(request, RehearsalRequest)).options
    script: Script | ChaseScript = await asyncio.to_thread(options.script, room.table)
    with ExitStack() as held:
        held.enter_context(_place_for(room.id))
        return ProgressStream(partial(_performance, script), held.pop_all())


async def _performance(script: Script | ChaseScript, tell: Tell) -> None:
    try:
        async with workers.started(worker.__name__, script) as process:
            async for line in workers.lines(process, MAX_SECONDS):
                tell(_read_news(line))
    except TimeoutError:
        tell(
            worker.RehearsalFailed(
                _("A rehearsal may take {limit} seconds at most. Try a smaller one.", limit=MAX_SECONDS)
            )
        )
    except workers.Crashed:
        tell(worker.RehearsalFailed(str(fault())))


@contextmanager
def _place_for(table: str) -> Iterator[None]:
    if table in _rehearsing:
        raise Refusal(_("This table has a rehearsal running already. Wait for it, or cancel it."), "conflict")
    if len(_rehearsing) >= AT_ONCE:
        raise Refusal(_("Other tables are rehearsing. Try again in a few seconds."), "too-fast")
    _rehearsing.add(table)
    try:
        yield
    finally:
        _rehearsing.remove(table)


ROUTES = [
    Route("/internal/tables/{table}/rehearsal", rehearse, methods=["POST"]),
    Route("/internal/tables/{table}/rehearsal/frights", list_sanity_rolls),
]
