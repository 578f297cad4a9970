"""What every route needs: who is asking, what they sent, and how to answer."""

from typing import TypeVar

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from lanthorn.game.catalogue import encode, read_body
from lanthorn.refusal import Refusal
from lanthorn.server.house import House
from lanthorn.server.room import Room
from lanthorn.server.tokens import key_of, matches
from lanthorn.table import Seat
from lanthorn.value import Value

T = TypeVar("T")

MAX_BODY = 2**20

_STATUSES = {
    "unauthorised": 401,
    "forbidden": 403,
    "no-table": 404,
    "not-found": 404,
    "conflict": 409,
    "too-large": 413,
    "cannot-save": 503,
}


class Refused(Value):
    error: str
    """In words that a player can act on."""
    code: str
    """A stable name."""


def json(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, {"Cache-Control": "no-store"}, "application/json")


def refused(refusal: Refusal) -> Response:
    return json(Refused(str(refusal), refusal.code), _STATUSES.get(refusal.code, 400))


async def raw_body(request: Request, limit: int = MAX_BODY) -> bytes:
    too_large = Refusal(f"That is too large: the limit is {limit // 2**20} MB.", "too-large")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    received = bytearray()
    async for chunk in request.stream():
        received += chunk
        if len(received) > limit:
            raise too_large
    return bytes(received)


async def body(request: Request, kind: type[T]) -> T:
    return read_body(kind, await raw_body(request))


def house_of(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


def room_of(connection: HTTPConnection) -> Room:
    return house_of(connection).room(connection.path_params["table"])


def as_host(request: Request) -> House:
    house = house_of(request)
    if not matches(_token(request), house.folder.host_key):
        raise Refusal("That takes the host key. Open the link that Lanthorn printed when it started.", "unauthorised")
    return house


def as_seat(request: Request) -> tuple[Room, Seat]:
    room = room_of(request)
    return room, room.seat_of(key_of(_token(request)))


def as_keeper(request: Request) -> tuple[Room, Seat]:
    room, seat = as_seat(request)
    if not seat.is_keeper:
        raise Refusal("Only the Keeper can do that.", "forbidden")
    return room, seat


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
