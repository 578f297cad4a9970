"""One browser's WebSocket, as a table sees it."""

import asyncio
from struct import Struct
from typing import NewType

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Close, Frame, Opcode

from lanthorn.language import ENGLISH, Language

MAX_BACKLOG = 8 * 2**20
"""Bytes that may wait for a browser, beyond what the network holds."""

# The three headers of RFC 6455, section 5.2.
_WHOLE_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack

Packed = NewType("Packed", bytes)  # plain: a type
"""A message as it goes on the wire, which is the same for every browser of one language."""


def pack(message: object, language: Language = ENGLISH) -> Packed:
    text = language.encode(message)
    size = len(text)
    if size < 126:
        return Packed(_SHORT(_WHOLE_TEXT, size) + text)
    return Packed((_MEDIUM(_WHOLE_TEXT, 126, size) if size < 2**16 else _LONG(_WHOLE_TEXT, 127, size)) + text)


class DirectProtocol(WebSocketsSansIOProtocol):
    """Hands the application a socket's transport. ASGI can only send by waiting, which takes a task for each socket."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}

    def shutdown(self) -> None:
        """uvicorn trips over a socket that is already closing, and would then not finish stopping."""
        try:
            super().shutdown()
        except InvalidState:
            self.transport.close()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only when a message is waiting already. To stop after every one costs two system calls."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
            return
        self.read_paused = True  # So that uvicorn sees no need.
        super().send_receive_event_to_app()
        self.read_paused = False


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
