"""Mending the open module. Each mend is an ordinary edit, worked out and read off the event loop."""

import asyncio
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.language import _
from lanthorn.play.module.loading import LoadModule, module_in, playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.mending.mend import Mend, dismissed, mended
from lanthorn.scenario.mending.rolls import LikelyRolls, likely_rolls
from lanthorn.scenario.source import Source
from lanthorn.server.http import as_keeper, body, json
from lanthorn.table.inputs import Id, ShortText, Text
from lanthorn.value import Value


class MendRequest(Value):
    revision: Id
    """Of the text that the words were selected in."""
    mend: Mend


class DismissRequest(Value):
    revision: Id
    file: ShortText
    line: int


class SelectedWords(Value):
    words: Text


class RollsOffered(Value):
    rolls: LikelyRolls


async def mend(request: Request) -> Response:
    as_keeper(request)
    asked = await body(request, MendRequest)
    return await _edit(request, asked.revision, lambda source: mended(source, module_in(source), asked.mend))


async def dismiss(request: Request) -> Response:
    as_keeper(request)
    asked = await body(request, DismissRequest)
    return await _edit(request, asked.revision, lambda source: dismissed(source, asked.file, asked.line))


async def offer_rolls(request: Request) -> Response:
    as_keeper(request)
    asked = await body(request, SelectedWords)
    return json(RollsOffered(await asyncio.to_thread(likely_rolls, asked.words)))


async def _edit(request: Request, revision: str, change: Callable[[Source], Source]) -> Response:
    loaded = playing(as_keeper(request)[0].table)
    if loaded.revision != revision:
        raise Refusal(_("The module has just changed, so nothing was done. Try again."), "conflict")
    source = await asyncio.to_thread(change, loaded.source)
    await asyncio.to_thread(module_in, await asyncio.to_thread(source.checked))
    room, seat = as_keeper(request)
    await room.act(seat, LoadModule(source, revision, quietly=True))
    return json({})


ROUTES = [
    Route("/internal/tables/{table}/module/mend", mend, methods=["POST"]),
    Route("/internal/tables/{table}/module/dismiss", dismiss, methods=["POST"]),
    Route("/internal/tables/{table}/module/likely-rolls", offer_rolls, methods=["POST"]),
]
