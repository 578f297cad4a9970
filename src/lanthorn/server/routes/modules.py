"""Loading a module. Its files are checked and read off the event loop, before the table hears of it."""

import asyncio
from itertools import accumulate, pairwise

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.game.catalogue import read_body
from lanthorn.play.module.loading import LoadModule, module_in, playing
from lanthorn.refusal import Refusal
from lanthorn.scenario.shipped import shipped_module
from lanthorn.scenario.source import MAX_MODULE_BYTES, MB, Bundle, from_files
from lanthorn.server.http import as_keeper, house_of, json, raw_body
from lanthorn.store.writes import SavePictures
from lanthorn.table.inputs import Id, Phrase
from lanthorn.value import Value


class Manifest(Value):
    """The first line of an upload. The files follow it, end to end."""

    files: list[tuple[Phrase, int]]
    """Paths and sizes."""
    edits: Id | None = None
    """The revision that this replaces. Its pictures are kept, so that a note can be sent again alone."""
    adds: bool = False
    """Whether the open module keeps its other notes too."""


class ModuleLoaded(Value):
    revision: str


async def upload(request: Request) -> Response:
    room, _ = as_keeper(request)
    first_line, _, data = (await raw_body(request, MAX_MODULE_BYTES + MB // 2)).partition(b"\n")
    manifest = read_body(Manifest, first_line)
    sizes = [size for _, size in manifest.files]
    if min(sizes, default=0) < 0 or sum(sizes) != len(data):
        raise Refusal("The upload was cut short. Try again.", "bad-input")
    bounds = pairwise(accumulate(sizes, initial=0))
    files = {path: data[start:end] for (path, _), (start, end) in zip(manifest.files, bounds, strict=True)}
    earlier = playing(room.table).source if manifest.edits else None
    source, pictures = await asyncio.to_thread(from_files, files, earlier if manifest.adds else None)
    return await _load(
        request, Bundle(source.with_pictures_of(earlier) if earlier else source, pictures), manifest.edits
    )


async def load_shipped(request: Request) -> Response:
    as_keeper(request)
    return await _load(request, await asyncio.to_thread(shipped_module))


async def _load(request: Request, bundle: Bundle, edits: str | None = None) -> Response:
    await asyncio.to_thread(module_in, bundle.source)  # Read now, so that the command finds it done.
    room, seat = as_keeper(request)
    pictures = {picture.digest: picture.data for picture in bundle.pictures}
    await house_of(request).world.writer.save(SavePictures(room.id, pictures))
    await room.act(seat, LoadModule(bundle.source, edits))
    return json(ModuleLoaded(playing(room.table).revision))


ROUTES = [
    Route("/internal/tables/{table}/module", upload, methods=["POST"]),
    Route("/internal/tables/{table}/module/shipped", load_shipped, methods=["POST"]),
]
