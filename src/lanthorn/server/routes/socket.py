"""The page's WebSocket. The first message is the token; the rest are commands, gestures and what is open."""

import asyncio
import logging
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from lanthorn.game.serialisation import read_body, read_client_message
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.server.http import address_of, fault, load_language, registry_of, room_of
from lanthorn.server.room import Room
from lanthorn.server.routes.page import release
from lanthorn.server.sharing.tunnel import TunnelStatus
from lanthorn.server.sockets.connection import Connection, pack
from lanthorn.server.sockets.frames import NOT_NOW, OLD_PAGE, SHUT_OUT, Heartbeat, Reply, TunnelFrame
from lanthorn.server.tokens import key_of
from lanthorn.table import Command, Gesture
from lanthorn.table.client_message import ClientMessage, OpenViews
from lanthorn.table.inputs import Ids
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value

GREETING_SECONDS = 10

_CONNECTING_COST = 5
_GESTURE_COST = 0.25
_FLOOD_PAUSE = 0.05
"""Seconds for which a socket that is over its rate goes unread, so that refusing it takes little work."""

logger = logging.getLogger(__name__)


class Greeting(Value):
    token: str
    opened: Ids = ()


class _Sender(Value):
    """All of a greeting that every release can read."""

    release: str = ""


class _Envelope(Value):
    id: str = ""


async def serve_socket(socket: WebSocket) -> None:
    if not _from_our_page(socket):
        await socket.close()
        return
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            greeting = await asyncio.wait_for(_receive(socket), GREETING_SECONDS)
            theirs = read_body(_Sender, greeting).release
            if theirs not in ("", release()):
                await socket.close(OLD_PAGE)
                return
            if not theirs and "origin" in socket.headers:
                await _ask_to_reload(socket)
                return
            room, connection = await _greet(socket, read_body(Greeting, greeting))
        except Refusal as refusal:
            await registry_of(socket).slow_down(address_of(socket), refusal)
            passing = refusal.code in ("too-fast", "unreadable", "newer-format")
            await (socket.close(NOT_NOW, str(refusal)) if passing else socket.close(SHUT_OUT))
            return

        def tell(status: TunnelStatus) -> None:
            if connection.seat_id == KEEPER:
                connection.send(pack(TunnelFrame(status)))

        try:
            with registry_of(socket).tunnel.watched_by(tell):
                # In a task of its own, or every message would wake each layer of the application in turn.
                await asyncio.create_task(_read_on(socket, room, connection))
        finally:
            room.disconnect(connection)


async def _read_on(socket: WebSocket, room: Room, connection: Connection) -> None:
    while True:
        await _handle(room, connection, await _receive(socket))


async def _ask_to_reload(socket: WebSocket) -> None:
    """A page of 0.1.0 names no release and never reloads itself. With no table to draw, it shows why it was closed."""
    await socket.send_json({"type": "update", "views": {"table": {"table": None}}})
    await socket.close(NOT_NOW, str(_("Reload the page")))


def _from_our_page(socket: WebSocket) -> bool:
    """A browser says which site opened a socket. Other programs say nothing, and need the token all the same."""
    origin = socket.headers.get("origin", "").lower()
    ours = socket.headers.get("host", ""), urlsplit(registry_of(socket).address or "").netloc
    return not origin or any(origin.partition("://")[2] == each.lower() for each in ours if each)


async def _greet(socket: WebSocket, greeting: Greeting) -> tuple[Room, Connection]:
    room, key = room_of(socket), key_of(greeting.token)
    await load_language(room.seat_of(key).language)
    connection = Connection(socket, room.seat_of(key).id, key, greeting.opened)
    room.rates.charge(connection.seat_id, _CONNECTING_COST)
    await room.connect(connection)
    return room, connection


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def _handle(room: Room, connection: Connection, data: str | bytes) -> None:
    try:
        room.rates.charge(connection.seat_id, _GESTURE_COST)  # Before reading it, so that nonsense costs something too.
        message = read_client_message(ClientMessage, data) if data else None
        if message is None:
            connection.send(pack(Heartbeat()))
        elif isinstance(message, Gesture):
            room.relay(connection, message)
        elif isinstance(message, Command):
            room.rates.charge(connection.seat_id, 1 - _GESTURE_COST)
            await room.act(room.seat_of(connection.key), message, connection)
            return
        elif isinstance(message, OpenViews):
            await room.open_views(connection, message.ids)
        else:
            raise Refusal(_("A query is asked over HTTP."), "bad-input")
    except Refusal as refusal:
        connection.send(pack(Reply(_id_in(data), str(refusal), refusal.code), room.language_of(connection)))
        if refusal.code == "too-fast":
            await asyncio.sleep(_FLOOD_PAUSE)
    except Exception:  # Closing the socket would only make the page send the same command again.
        logger.exception("A command failed")
        connection.send(pack(Reply(_id_in(data), str(fault()), fault().code), room.language_of(connection)))
    await asyncio.sleep(0)  # Nothing above has waited, so a burst of these would keep the loop to itself.


def _id_in(data: str | bytes) -> str:
    try:
        return read_body(_Envelope, data).id
    except Refusal:
        return ""


ROUTES = [WebSocketRoute("/internal/tables/{table}/socket", serve_socket)]
