"""Links to a table. The secret is in the fragment, which no server or proxy logs."""

import secrets

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.play.seats.commands import RenewSeatToken, ShareScreen
from lanthorn.server.http import as_keeper, as_seat, json, registry_of
from lanthorn.server.network.home_network import alternatives_to
from lanthorn.server.tokens import bearer, key_of, new_token
from lanthorn.value import Value


class Link(Value):
    url: str
    qr: str
    """A data address."""
    local: bool
    """Whether it works only on the computer that runs the server."""
    others: tuple["Link", ...] = ()  # plain: a type
    """By other addresses on the home network, in case phones cannot reach this one."""


async def read_invite(request: Request) -> Response:
    room, _ = as_keeper(request)
    return _link(request, f"t/{room.id}#invite={registry_of(request).invite(room)}")


async def move_seat(request: Request) -> Response:
    room, keeper = as_keeper(request)
    token, key = new_token()
    seat = request.path_params["seat"]
    await room.act(
        keeper, RenewSeatToken(seat, key, moved=seat != keeper.id, renew_invite="renew" in request.query_params)
    )
    return _link(request, f"t/{room.id}#seat={token}")


async def share_screen(request: Request) -> Response:
    """The same link each time, until it is renewed."""
    room, keeper = as_keeper(request)
    screening = secrets.token_hex(8) if "renew" in request.query_params else room.table.info.screening
    token = registry_of(request).screen_token(room, screening)
    await room.act(keeper, ShareScreen(key_of(token), screening))
    return _link(request, f"t/{room.id}#screen={token}")


async def read_personal_link(request: Request) -> Response:
    room, _seat = as_seat(request)
    return _link(request, f"t/{room.id}#me={bearer(request.headers)}")


def _link(request: Request, path: str) -> Response:
    address = registry_of(request).address
    url = f"{(address or str(request.base_url)).rstrip('/')}/{path}"
    local = address is None and request.url.hostname in ("127.0.0.1", "localhost", "::1")
    return json(Link(url, _qr(url), local, tuple(Link(each, _qr(each), False) for each in alternatives_to(url))))


def _qr(url: str) -> str:
    return segno.make(url, micro=False).svg_data_uri(light="#fff", omitsize=True)


ROUTES = [
    Route("/internal/tables/{table}/invite", read_invite),
    Route("/internal/tables/{table}/personal-link", read_personal_link),
    Route("/internal/tables/{table}/seats/{seat}/move", move_seat, methods=["POST"]),
    Route("/internal/tables/{table}/screen", share_screen, methods=["POST"]),
]
