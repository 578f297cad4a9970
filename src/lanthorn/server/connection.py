"""One browser's WebSocket, as a table sees it."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from lanthorn.server.frames import NOT_NOW

MAX_BACKLOG = 2**20
"""Bytes that may wait for a browser, beyond what the network holds."""


class Connection:
    """Sending never waits, so a stalled browser delays nobody. One that falls far behind is dropped, and reconnects."""

    def __init__(self, socket: WebSocket, seat_id: str, key: str) -> None:
        self.seat_id = seat_id
        self.key = key
        self.closing = False
        self._socket = socket
        self._outbox: asyncio.Queue[bytes | int] = asyncio.Queue()
        self._backlog = 0

    def send(self, frame: bytes) -> None:
        if self._backlog > MAX_BACKLOG:
            self.close(NOT_NOW)
        if not self.closing:
            self._backlog += len(frame)
            self._outbox.put_nowait(frame)

    def close(self, code: int) -> None:
        if not self.closing:
            self.closing = True
            self._outbox.put_nowait(code)

    async def deliver(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # The browser has gone, which the reading side notices too.
            while isinstance(item := await self._outbox.get(), bytes):
                self._backlog -= len(item)
                await self._socket.send_text(item.decode())
            await self._socket.close(item)
