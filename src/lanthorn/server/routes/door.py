"""Finding one's seat again: by a token, by the cookie that keeps a copy of it, or by knocking."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.language import _
from lanthorn.play.seats.door import AskForSeat, Knock, why_not_seated
from lanthorn.refusal import Refusal
from lanthorn.server.http import as_invited, as_seat, body, json, registry_of, room_of
from lanthorn.server.tokens import bearer, key_of, new_token
from lanthorn.table import Seat
from lanthorn.table.inputs import Id
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value

COOKIE = "lanthorn-seat"
_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Every visit starts it afresh."""


class NamedSeat(Value):
    id: str
    name: str


class Welcome(Value):
    """What an invite shows before it is taken up."""

    name: str
    players: list[NamedSeat]
    open: bool
    """Whether somebody new can join."""


class Knocking(Value):
    invite: Id
    seat: Id


class Invited(Value):
    invite: Id


class SeatToken(Value):
    token: str | None


async def read_seat(request: Request) -> Response:
    """Whose a token is, or what has become of it."""
    if why := why_not_seated(room_of(request).table, key_of(bearer(request.headers))):
        raise why
    _room, seat = as_seat(request)
    return json(NamedSeat(seat.id, seat.name))


async def welcome(request: Request) -> Response:
    room = as_invited(request, (await body(request, Invited)).invite)
    info, players = room.table.info, [NamedSeat(seat.id, seat.name) for seat in room.table.players()]
    return json(Welcome(info.name, players, not (info.locked or room.archived)))


async def knock(request: Request) -> Response:
    knocking = await body(request, Knocking)
    room, (token, key) = as_invited(request, knocking.invite), new_token()
    asked = Knock(knocking.seat, key, int(registry_of(request).environment.now()))
    await room.act(room.table.find(Seat, KEEPER), AskForSeat(asked, instead_of=key_of(bearer(request.headers))))
    return json(SeatToken(token))


async def set_cookie(request: Request) -> Response:
    """Safari clears a page's own storage after seven days, but not a server's cookie.

    It goes to this one path, and no route takes it in place of a token. So no other site can act with it.
    """
    as_seat(request)
    address = registry_of(request).address or ""
    secure = request.url.scheme == "https" or address.startswith(f"https://{request.url.netloc}")
    response = json({})
    token = bearer(request.headers)
    response.set_cookie(
        COOKIE, token, _COOKIE_SECONDS, path=request.url.path, secure=secure, httponly=True, samesite="strict"
    )
    return response


async def read_cookie(request: Request) -> Response:
    """A browser lets no other site add a header unless we agree to it, and we agree to nothing."""
    if "x-requested-with" not in request.headers:
        raise Refusal(_("Only Lanthorn’s own page can ask for that."), "forbidden")
    return json(SeatToken(request.cookies.get(COOKIE)))


ROUTES = [
    Route("/internal/tables/{table}/seat", read_seat),
    Route("/internal/tables/{table}/welcome", welcome, methods=["POST"]),
    Route("/internal/tables/{table}/knock", knock, methods=["POST"]),
    Route("/internal/tables/{table}/cookie", set_cookie, methods=["POST"]),
    Route("/internal/tables/{table}/cookie", read_cookie),
]
