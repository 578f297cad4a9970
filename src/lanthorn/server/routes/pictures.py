"""Uploading pictures, and fetching those that a seat has been shown."""

from tempfile import SpooledTemporaryFile

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.pictures import MAX_PICTURE_BYTES, media_type_of, read_picture_in
from lanthorn.server.http import as_seat, chunks, json, registry_of
from lanthorn.server.visible_pictures import shown_picture
from lanthorn.store.writer import cannot_save
from lanthorn.store.writes import SavePictures
from lanthorn.table.state import missing
from lanthorn.value import Value

_SMALL_FILE = 2**20
"""A larger upload waits its turn on the disk."""


class Uploaded(Value):
    picture: str
    width: int
    height: int


async def upload(request: Request) -> Response:
    room, seat = as_seat(request)
    try:
        with SpooledTemporaryFile(_SMALL_FILE, dir=str(registry_of(request).folder.scratch)) as file:
            async for chunk in chunks(request, MAX_PICTURE_BYTES):
                file.write(chunk)
            async with room.rates.reading_a_picture:
                picture = await room.rates.work(seat.id, read_picture_in, file)
    except OSError as error:
        raise cannot_save(str(error.strerror)) from None
    await registry_of(request).environment.writer.save(SavePictures(room.id, {picture.digest: picture.data}, seat.id))
    return json(Uploaded(picture.digest, picture.width, picture.height))


async def fetch(request: Request) -> Response:
    room, seat = as_seat(request)
    data = await shown_picture(request, room, seat, request.path_params["picture"])
    if data is None:
        raise missing()
    return Response(data, headers={"Cache-Control": "no-store"}, media_type=media_type_of(data))


ROUTES = [
    Route("/internal/tables/{table}/pictures", upload, methods=["POST"]),
    Route("/internal/tables/{table}/pictures/{picture}", fetch),
]
