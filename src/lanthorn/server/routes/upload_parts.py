"""Taking all but the end of a large upload: a module or a track from the Keeper, or a backup from the host."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.audio import MAX_AUDIO_BYTES
from lanthorn.scenario.sizes import MAX_MODULE_BYTES
from lanthorn.server.http import as_host, as_keeper, chunks, json, too_large, upload_parts_of
from lanthorn.server.transfers.uploads import cut_short
from lanthorn.store.backup import MAX_BACKUP_BYTES
from lanthorn.value import Value


class _PartSentAhead(Value):
    name: str
    size: int
    """Of the whole upload, so that one that is too large is refused at once."""
    start: int


async def of_module(request: Request) -> Response:
    as_keeper(request)
    return await _add(request, MAX_MODULE_BYTES)


async def of_track(request: Request) -> Response:
    as_keeper(request)
    return await _add(request, MAX_AUDIO_BYTES)


async def of_backup(request: Request) -> Response:
    as_host(request)
    return await _add(request, MAX_BACKUP_BYTES)


async def _add(request: Request, limit: int) -> Response:
    try:
        part = msgspec.convert(dict(request.query_params), _PartSentAhead, strict=False)
    except msgspec.ValidationError:
        raise cut_short() from None
    if part.size > limit:
        raise too_large(limit)
    parts, owner = upload_parts_of(request)
    await parts.add(owner, part.name, part.start, chunks(request, limit, after=part.start))
    return json({})


ROUTES = [
    Route("/internal/tables/{table}/module-parts", of_module, methods=["POST"]),
    Route("/internal/tables/{table}/tracks-parts", of_track, methods=["POST"]),
    Route("/internal/restore-parts", of_backup, methods=["POST"]),
]
