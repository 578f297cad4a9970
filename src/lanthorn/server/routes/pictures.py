"""Uploading pictures, and fetching those that a seat has been shown."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.pictures import MAX_PICTURE_BYTES, read_picture
from lanthorn.server.http import as_seat, json, raw_body, registry_of
from lanthorn.server.visible_pictures import shown_picture
from lanthorn.store.writes import SavePictures
from lanthorn.table.state import missing
from lanthorn.value import Value


class Uploaded(Value):
    picture: str
    width: int
    height: int


async def upload(request: Request) -> Response:
    room, seat = as_seat(request)
    picture = await room.rates.work(seat.id, read_picture, await raw_body(request, MAX_PICTURE_BYTES))
    await registry_of(request).environment.writer.save(SavePictures(room.id, {picture.digest: picture.data}, seat.id))
    return json(Uploaded(picture.digest, picture.width, picture.height))


async def fetch(request: Request) -> Response:
    room, seat = as_seat(request)
    data = await shown_picture(registry_of(request), room, seat, request.path_params["picture"])
    if data is None:
        raise missing()
    return Response(data, headers={"Cache-Control": "no-store"}, media_type="image/webp")


ROUTES = [
    Route("/internal/tables/{table}/pictures", upload, methods=["POST"]),
    Route("/internal/tables/{table}/pictures/{picture}", fetch),
]
