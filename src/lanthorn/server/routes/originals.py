"""The files that the open module was converted from: their pages, clippings of those, and the files themselves."""

import asyncio
from collections.abc import Iterator
from typing import Annotated, BinaryIO

from msgspec import Meta
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from lanthorn.conversion.jobs import rendered
from lanthorn.conversion.worker import Region
from lanthorn.language import _
from lanthorn.pictures import Picture
from lanthorn.play.module.loading import module_in, playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.clipping import ClippingKind, with_clipping
from lanthorn.scenario.files import named
from lanthorn.scenario.model import Module
from lanthorn.scenario.source import ModuleBundle, Original, Source
from lanthorn.server.document_workers import document_workers_of
from lanthorn.server.http import as_keeper, body, json, language
from lanthorn.server.routes.modules import load
from lanthorn.table.state import missing
from lanthorn.value import Value

PAGE_SIDE = 2_000
"""Pixels. That is enough for small print, and for a map."""
SMALLEST_SHARE = 0.01
_UNCACHED = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

Share = Annotated[float, Meta(ge=0, le=1)]


class Originals(Value):
    originals: dict[str, Original]
    """By the path of the note."""


class Clipping(Value):
    section: str
    kind: ClippingKind
    page: int
    region: tuple[Share, Share, Share, Share]


class Clipped(Value):
    card: str
    section: str


async def list_originals(request: Request) -> Response:
    return json(Originals(playing(as_keeper(request)[0].table).source.originals))


async def download(request: Request) -> Response:
    room, _ = as_keeper(request)
    original = _original(playing(room.table).source, request.query_params.get("note", ""))
    async with document_workers_of(request).original(room.id, original.digest) as file:
        headers = _UNCACHED | {"Content-Length": str(file.stat().st_size)}
        return StreamingResponse(_pieces(file.open("rb")), 200, headers, "application/octet-stream")


def _pieces(file: BinaryIO) -> Iterator[bytes]:
    with file:
        while piece := file.read(2**20):
            yield piece


async def show_page(request: Request) -> Response:
    room, _ = as_keeper(request)
    original = _original(playing(room.table).source, request.query_params.get("note", ""))
    number = request.query_params.get("number", "")
    page = int(number) if number.isdecimal() and len(number) < 9 else 0
    picture = await _drawn(request, room.id, original, page, (0, 0, 1, 1))
    return Response(picture.data, headers=_UNCACHED, media_type=picture.media_type)


async def clip(request: Request) -> Response:
    """Make a card of a part of a page. The same part again is the same card."""
    room, _keeper = as_keeper(request)
    wanted = await body(request, Clipping)
    left, top, right, bottom = wanted.region
    if min(right - left, bottom - top) < SMALLEST_SHARE:
        raise Refusal(_("That box is too small. Drag a larger one."), "bad-input")
    loaded = playing(room.table)
    module = await asyncio.to_thread(loaded.read)
    if (section := module.section(wanted.section)) is None:
        raise missing()
    picture = await _drawn(request, room.id, _original(loaded.source, section.file), wanted.page, wanted.region)
    if clipped := _card_of(module, wanted.kind, picture):
        return json(clipped)
    source = await asyncio.to_thread(
        with_clipping, loaded.source, module, section, wanted.kind, picture.digest, language.get()
    )
    module = await asyncio.to_thread(lambda: module_in(source.checked()))
    if not (clipped := _card_of(module, wanted.kind, picture)):
        raise Refusal(_("This section ends inside a comment or a block of code. Close that in Edit, and try again."))
    await load(request, ModuleBundle(source, [picture], {}), loaded.revision)
    return json(clipped)


def _card_of(module: Module, kind: ClippingKind, picture: Picture) -> Clipped | None:
    cards = (card for card in module.of_kind(kind) if card.picture == picture.digest)
    return next((Clipped(card.id, card.section) for card in cards), None)


def _original(source: Source, note: str) -> Original:
    if note not in source.originals:
        raise missing()
    return source.originals[note]


async def _drawn(request: Request, table_id: str, original: Original, page: int, region: Region) -> Picture:
    if not 1 <= page <= (original.pages or 0):
        raise named(original.name, Refusal(_("It has no such page."), "not-found"))
    document_workers = document_workers_of(request)
    async with document_workers.original(table_id, original.digest) as file, document_workers.rendering:
        try:
            return await rendered(file, page, region, PAGE_SIDE)
        except Refusal as refusal:
            raise named(original.name, refusal) from None


ROUTES = [
    Route("/internal/tables/{table}/module/originals", list_originals),
    Route("/internal/tables/{table}/module/original", download),
    Route("/internal/tables/{table}/module/original/page", show_page),
    Route("/internal/tables/{table}/module/original/clip", clip, methods=["POST"]),
]
