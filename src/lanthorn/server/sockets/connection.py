"""One browser's WebSocket, as a table sees it."""

import asyncio
import zlib
from collections.abc import Iterable
from struct import Struct
from typing import NewType

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Close, Frame, Opcode

from lanthorn.language import ENGLISH, Language

MAX_BACKLOG = 8 * 2**20
"""Bytes that may wait for a browser, beyond what the network holds and the largest frame that it has asked for."""
LARGE = 8 * 2**10
"""Bytes from which a frame is compressed."""
PIECE = 4 * 2**10
FIRST_PONG_SECONDS = 300
"""On a slow link the first ping waits behind the first frame."""

# The two shorter headers of RFC 6455, section 5.2.
_TEXT = 0x81
_SHORT, _MEDIUM = Struct("!BB").pack, Struct("!BBH").pack

Packed = NewType("Packed", bytes)  # plain: a type
"""A message as it goes on the wire, which is the same for every browser of one language."""


def pack(message: object, language: Language = ENGLISH) -> Packed:
    text = language.encode(message)
    size = len(text)
    if size < 126:
        return Packed(_SHORT(_TEXT, size) + text)
    return Packed(_MEDIUM(_TEXT, 126, size) + text) if size < LARGE else _in_pieces(zlib.compress(text, 1))


def _in_pieces(data: bytes) -> Packed:
    """Binary messages, ended by an empty one. A page hears only of whole messages, and so sees a slow link at work."""
    pieces = [*(data[start : start + PIECE] for start in range(0, len(data), PIECE)), b""]
    return Packed(b"".join(Frame(Opcode.BINARY, piece).serialize(mask=False) for piece in pieces))


class DirectProtocol(WebSocketsSansIOProtocol):
    """Hands the application a socket's transport. ASGI can only send by waiting, which takes a task for each socket."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}
        self._usual_ping_timeout, self.ping_timeout = self.ping_timeout, FIRST_PONG_SECONDS

    def handle_pong(self, event: Frame) -> None:
        self.ping_timeout = self._usual_ping_timeout
        super().handle_pong(event)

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

    def __init__(self, socket: WebSocket, seat_id: str, key: str, opened: Iterable[str] = ()) -> None:
        self.seat_id = seat_id
        self.key = key
        self.opened = frozenset(opened)
        """The ids of the sheets and maps that it is showing."""
        self._most_backlog = MAX_BACKLOG
        self._transport: asyncio.Transport = socket.state.transport

    def close(self, code: int) -> None:
        self.send(Packed(Frame(Opcode.CLOSE, Close(code, "").serialize()).serialize(mask=False)))
        self._transport.close()

    def send_asked_for(self, frame: Packed) -> None:
        """To be still taking this in is not to have fallen behind, however large it is."""
        self.send(frame)
        self._most_backlog = max(self._most_backlog, MAX_BACKLOG + len(frame))

    def send(self, frame: Packed) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._most_backlog:
            self._transport.abort()
        else:
            self._transport.write(frame)
