"""The library: what the host's tables offer one another. A Keeper's token alone opens none of it."""

import asyncio
from itertools import chain

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.language import _
from lanthorn.play.library.offers import LibraryOffer, OfferKind, Parcel, offers, parcel
from lanthorn.refusal import Refusal
from lanthorn.server.http import as_host, body, json, room_of
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.room import Room
from lanthorn.server.transfers.long_answers import answer_in_time
from lanthorn.store.copying import copying_files, copying_pictures
from lanthorn.store.originals import original_files
from lanthorn.store.tracks import TRACKS
from lanthorn.store.writer import cannot_save
from lanthorn.table import Seat
from lanthorn.table.inputs import Id
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value


class LibraryOffers(Value):
    offers: list[LibraryOffer]


class CopyRequest(Value):
    source: Id
    """The table that has it."""
    kind: OfferKind
    thing: Id
    id: Id = ""
    """The command's, which makes a retry harmless."""


async def read_offers(request: Request) -> Response:
    database, table_id = as_host(request).environment.database, request.path_params["table"]
    return json(await asyncio.to_thread(lambda: LibraryOffers(list(offers(database.table(table_id))))))


async def copy(request: Request) -> Response:
    registry = as_host(request)
    room, wanted = room_of(request), await body(request, CopyRequest)
    if wanted.source == room.id:
        raise Refusal(_("Choose another table to copy from."), "bad-input")
    return await answer_in_time(_copy(registry, room, wanted))


async def _copy(registry: RoomRegistry, room: Room, wanted: CopyRequest) -> dict[str, str]:
    database = registry.environment.database
    packed = await asyncio.to_thread(
        lambda: parcel(database.table(wanted.source), wanted.kind, wanted.thing, room.table)
    )
    try:
        await _copy_files(registry, packed, wanted.source, room.id)
    except OSError as error:
        raise cannot_save(str(error.strerror)) from None
    await room.act(room.table.find(Seat, KEEPER), packed.command.but(id=wanted.id))
    return {}


async def _copy_files(registry: RoomRegistry, packed: Parcel, source: str, target: str) -> None:
    database, scratch = registry.environment.database, registry.folder.scratch
    writes = chain(
        copying_pictures(database, source, target, packed.pictures),
        copying_files(original_files(), database, source, target, packed.originals, scratch),
        copying_files(TRACKS, database, source, target, packed.tracks, scratch),
    )
    while write := await asyncio.to_thread(lambda: next(writes, None)):
        await registry.environment.writer.save(write)


ROUTES = [
    Route("/internal/tables/{table}/library", read_offers),
    Route("/internal/tables/{table}/library", copy, methods=["POST"]),
]
