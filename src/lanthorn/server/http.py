"""What every route needs: who is asking, what they sent, and how to answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from contextvars import ContextVar
from ipaddress import IPv6Address, IPv6Network
from typing import TypeVar, get_args

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from lanthorn.game.serialisation import read_body
from lanthorn.language import ENGLISH, Language, _, find_language
from lanthorn.play.seats.door import Closure
from lanthorn.refusal import Refusal
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.room import Room
from lanthorn.server.tokens import bearer, key_of, matches
from lanthorn.server.transfers.upload_parts import HEADER, UploadParts
from lanthorn.table import Seat
from lanthorn.value import Value

T = TypeVar("T")

MAX_BODY = 2**20
STALL_SECONDS = 30

STATUSES = {
    "unauthorised": 401,
    "forbidden": 403,
    "no-table": 404,
    "not-found": 404,
    "stalled": 408,
    "conflict": 409,
    "archived": 409,
    "unreadable": 409,
    "too-large": 413,
    "too-fast": 429,
    "fault": 500,
    "cannot-save": 503,
}
_NOT_SEATED = ("knocking", *get_args(Closure))
"""Only the page asks why a token opens no seat. To the public API, each of these is `unauthorised`."""


language: ContextVar[Language] = ContextVar("language", default=ENGLISH)
"""What the request in hand is answered in."""


async def load_language(tags: str | None) -> Language:
    """On another thread, in case its catalogue has yet to be read."""
    return await asyncio.to_thread(find_language, tags) if tags and tags != ENGLISH.code else ENGLISH


class LanguageMiddleware:
    """Middleware that heeds `?lang=`. Without it the public API speaks English, and the rest the seat's language."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            language.set(await load_language(HTTPConnection(scope).query_params.get("lang")))
        await self._app(scope, receive, send)


class Refused(Value):
    error: str
    """In words that a player can act on."""
    code: str
    """A stable name."""


def json(value: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(language.get().encode(value), status, headers, "application/json")


def refused(refusal: Refusal) -> Response:
    status = 401 if refusal.code in _NOT_SEATED else STATUSES.get(refusal.code, 400)
    return json(Refused(str(refusal), refusal.code), status)


def fault() -> Refusal:
    return Refusal(_("Something went wrong in Lanthorn itself. The host’s terminal says what."), "fault")


def too_large(limit: int) -> Refusal:
    return Refusal(_("That is too large: the limit is {size:,} MB.", size=limit // 2**20), "too-large")


async def chunks(request: Request, limit: int, *, after: int = 0) -> AsyncIterator[bytes]:
    """The body, behind any parts of it that were sent ahead. `after` bytes of the limit are used up already."""
    (parts, owner), name = upload_parts_of(request), request.headers.get(HEADER)
    room = limit - after - (parts.size(owner, name) if name else 0)
    if int(request.headers.get("content-length", 0)) > room:
        raise too_large(limit)
    if name:
        async with aclosing(parts.take(owner, name)) as blocks:
            async for block in blocks:
                yield block
    stream = request.stream()
    while True:
        try:
            async with asyncio.timeout(STALL_SECONDS):
                chunk = await anext(stream)
        except StopAsyncIteration:
            return
        except (TimeoutError, ClientDisconnect):
            raise Refusal(_("The request broke off before its end."), "stalled") from None
        if (room := room - len(chunk)) < 0:
            raise too_large(limit)
        yield chunk


async def raw_body(request: Request, limit: int = MAX_BODY) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, limit)])


async def body(request: Request, kind: type[T]) -> T:
    return read_body(kind, await raw_body(request))


def registry_of(connection: HTTPConnection) -> RoomRegistry:
    registry: RoomRegistry = connection.app.state.registry
    return registry


def upload_parts_of(request: Request) -> tuple[UploadParts, str]:
    """With the owner of any that this request may add to or take."""
    return request.app.state.upload_parts, request.path_params.get("table", "")


def address_of(connection: HTTPConnection) -> str:
    """For limits. A household has a whole /64 of IPv6 to choose from, so that counts as one address."""
    address = connection.client.host if connection.client else ""
    with suppress(ValueError):
        return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return address


def room_of(connection: HTTPConnection) -> Room:
    return registry_of(connection).room(connection.path_params["table"])


def as_host(request: Request) -> RoomRegistry:
    registry = registry_of(request)
    if not any(
        matches(bearer(request.headers), key) for key in (registry.folder.host_key, registry.folder.command_key)
    ):
        raise Refusal(
            _("That takes the host key. Open the link that Lanthorn printed when it started."), "unauthorised"
        )
    return registry


def as_invited(request: Request, invite: str) -> Room:
    room = room_of(request)
    if not matches(invite, registry_of(request).invite(room)):
        raise Refusal(_("That invite is wrong, or has been renewed. Ask the Keeper for the new link."), "unauthorised")
    return room


def as_seat(request: Request) -> tuple[Room, Seat]:
    room = room_of(request)
    seat = room.seat_of(key_of(bearer(request.headers)))
    if "lang" not in request.query_params and request.scope["path"].startswith("/internal/"):
        language.set(seat.speaks)
    room.rates.charge(seat.id)
    if seat.is_watching and request.method == "POST":
        raise Refusal(_("The shared screen only watches."), "forbidden")
    return room, seat


def as_keeper(request: Request) -> tuple[Room, Seat]:
    room, seat = as_seat(request)
    if not seat.is_keeper:
        raise Refusal(_("Only the Keeper can do that."), "forbidden")
    return room, seat
