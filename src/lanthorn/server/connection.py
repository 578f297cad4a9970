"""One browser's WebSocket, as a table sees it."""

import asyncio
from typing import NewType

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Close, Frame, Opcode

from lanthorn.game.catalogue import encode

MAX_BACKLOG = 8 * 2**20
"""Bytes that may wait for a browser, beyond what the network holds."""

Packed = NewType("Packed", bytes)
"""A message as it goes on the wire, which is the same for every browser."""


def pack(message: object) -> Packed:
    return Packed(Frame(Opcode.TEXT, encode(message)).serialize(mask=False))


class DirectProtocol(WebSocketsSansIOProtocol):
    """Hands the application a socket's transport. ASGI can only send by waiting, which takes a task for each socket."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}


class Connection:
    """Sending never waits, so a stalled browser delays nobody. One that falls far behind is dropped, and reconnects."""

    def __init__(self, socket: WebSocket, seat_id: str, key: str) -> None:
        self.seat_id = seat_id
        self.key = key
        self._transport: asyncio.Transport = socket.state.transport

    def close(self, code: int) -> None:
        self.send(Packed(Frame(Opcode.CLOSE, Close(code, "").serialize()).serialize(mask=False)))
        self._transport.close()

    def send(self, frame: Packed) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MAX_BACKLOG:
            self._transport.abort()
        else:
            self._transport.write(frame)
