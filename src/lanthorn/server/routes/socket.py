"""The page's WebSocket. The first message is the token; the rest are commands and gestures."""

import asyncio
import logging
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from lanthorn.game.catalogue import encode, read_body, read_message
from lanthorn.refusal import Refusal
from lanthorn.server.connection import Connection
from lanthorn.server.frames import SHUT_OUT, Reply
from lanthorn.server.http import room_of
from lanthorn.server.room import Room
from lanthorn.server.tokens import key_of
from lanthorn.table import Command, Gesture
from lanthorn.table.command import Message
from lanthorn.value import Value

GREETING_SECONDS = 10

logger = logging.getLogger(__name__)


class Greeting(Value):
    token: str


class _Envelope(Value):
    id: str = ""


async def serve_socket(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            greeting = read_body(Greeting, await asyncio.wait_for(_receive(socket), GREETING_SECONDS))
            room, key = room_of(socket), key_of(greeting.token)
            connection = Connection(socket, room.seat_of(key).id, key)
            await room.connect(connection)
        except Refusal:
            await socket.close(SHUT_OUT)
            return
        delivery = asyncio.create_task(_deliver(connection))
        try:
            while True:
                await _handle(room, connection, await _receive(socket))
        finally:
            room.disconnect(connection)
            delivery.cancel()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


async def _deliver(connection: Connection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The browser has gone, which the reading side notices too.
        await connection.deliver()


async def _handle(room: Room, connection: Connection, data: str | bytes) -> None:
    try:
        message = read_message(Message, data)
        if isinstance(message, Gesture):
            room.relay(connection, message)
        elif isinstance(message, Command):
            await room.act(room.seat_of(connection.key), message)
            connection.send(encode(Reply(message.id)))
    except Refusal as refusal:
        connection.send(encode(Reply(_id_in(data), str(refusal), refusal.code)))
    except Exception:  # Closing the socket would only make the page send the same command again.
        logger.exception("A command failed")
        connection.send(encode(Reply(_id_in(data), "Something went wrong in Lanthorn itself.", "fault")))


def _id_in(data: str | bytes) -> str:
    try:
        return read_body(_Envelope, data).id
    except Refusal:
        return ""


ROUTES = [WebSocketRoute("/internal/tables/{table}/socket", serve_socket)]
