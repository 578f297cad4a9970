"""Uploading audio, and streaming it to the seats that are to hear it.

An `audio` element cannot send a token, so its address carries a ticket. That opens one track to one seat, and only
while the seat is to hear it and still has the token that asked.
"""

import asyncio
import hmac
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from lanthorn.audio import MAX_AUDIO_BYTES, Sound, read_audio
from lanthorn.play.sound.feature import audible_file
from lanthorn.play.sound.library import AddTrack
from lanthorn.server.http import as_keeper, as_seat, chunks, json, registry_of, room_of
from lanthorn.server.room import Room
from lanthorn.server.tokens import bearer, key_of, matches
from lanthorn.server.transfers.byte_ranges import asked_range
from lanthorn.store.database import Database
from lanthorn.store.tracks import TRACKS
from lanthorn.store.writer import cannot_save
from lanthorn.table import Seat
from lanthorn.table.state import missing
from lanthorn.table.viewpoint import seen_from
from lanthorn.value import Value

_HEADERS = {"Accept-Ranges": "bytes", "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class TrackTicket(Value):
    ticket: str


class ServerTime(Value):
    now: float
    """Seconds since 1970."""


async def upload(request: Request) -> Response:
    room, seat = as_keeper(request)
    try:
        with TemporaryDirectory(dir=registry_of(request).folder.scratch) as scratch:
            file = Path(scratch, "track")
            with file.open("wb") as opened:
                async for chunk in chunks(request, MAX_AUDIO_BYTES):
                    opened.write(chunk)
            sound = await room.rates.work(seat.id, read_audio, file, request.query_params.get("file", ""))
            await keep_track(request, room, sound, file)
    except OSError as error:
        raise cannot_save(str(error.strerror)) from None
    await asyncio.shield(room.act(seat, AddTrack(sound)))
    return json({})


async def keep_track(request: Request, room: Room, sound: Sound, file: Path) -> None:
    environment = registry_of(request).environment
    for write in TRACKS.saving(environment.database, room.id, sound.id, file):
        await environment.writer.save(write)


async def read_time(request: Request) -> Response:
    """A phone's own clock may be seconds out."""
    as_seat(request)
    return json(ServerTime(registry_of(request).environment.now()))


async def issue_ticket(request: Request) -> Response:
    room, seat = as_seat(request)
    track = request.path_params["track"]
    if audible_file(seen_from(room.table, seat), seat, track) is None:
        raise missing()
    return json(TrackTicket(_ticket(seat, key_of(bearer(request.headers)), track)))


def _ticket(seat: Seat, key: str, track: str) -> str:
    return f"{seat.id}.{hmac.digest(key.encode(), track.encode(), 'sha256').hex()[:32]}"


async def stream(request: Request) -> Response:
    room, database = room_of(request), registry_of(request).environment.database
    track, ticket = request.path_params["track"], request.query_params.get("ticket", "")
    if (admitted := _admitted(room, track, ticket)) is None:
        raise missing()
    seat, sound = admitted
    room.rates.charge(seat.id)
    if (size := await asyncio.to_thread(TRACKS.size, database, room.id, track)) is None:
        raise missing()
    asked = asked_range(request.headers.get("range", ""), size)
    if asked is not None and not asked:
        return Response(None, 416, _HEADERS | {"Content-Range": f"bytes */{size}"})  # plain: a header
    sent = asked or range(size)
    headers = _HEADERS | {"Content-Length": str(len(sent))}
    if asked:
        headers["Content-Range"] = f"bytes {sent.start}-{sent.stop - 1}/{size}"  # plain: a header
    body = _bytes_of(database, room.id, track, range(0) if request.method == "HEAD" else sent)
    return StreamingResponse(body, 206 if asked else 200, headers, sound.media_type)


def _admitted(room: Room, track: str, ticket: str) -> tuple[Seat, Sound] | None:
    seat = room.table.get(Seat, ticket.rpartition(".")[0])
    if seat is None or not any(matches(ticket, _ticket(seat, key, track)) for key in seat.keys):
        return None
    sound = audible_file(seen_from(room.table, seat), seat, track)
    return (seat, sound) if sound else None


async def _bytes_of(database: Database, table_id: str, track: str, wanted: range) -> AsyncIterator[bytes]:
    start = wanted.start
    while start < wanted.stop and (data := await asyncio.to_thread(TRACKS.read, database, table_id, track, start)):
        yield data[: wanted.stop - start]
        start += len(data)


ROUTES = [
    Route("/internal/tables/{table}/time", read_time),
    Route("/internal/tables/{table}/tracks", upload, methods=["POST"]),
    Route("/internal/tables/{table}/tracks/{track}", stream),
    Route("/internal/tables/{table}/tracks/{track}/ticket", issue_ticket),
]
