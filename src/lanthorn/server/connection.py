"""One browser's WebSocket, as a table sees it."""

import asyncio

from starlette.websockets import WebSocket

MAX_BACKLOG = 1_000
_FELL_BEHIND = 1013


class Connection:
    """Sending never waits, so a stalled browser delays nobody. One that falls far behind is dropped, and reconnects."""

    def __init__(self, socket: WebSocket, seat_id: str, key: str) -> None:
        self.seat_id = seat_id
        self.key = key
        self._socket = socket
        self._outbox: asyncio.Queue[bytes | int] = asyncio.Queue()
        self._closing = False

    def send(self, frame: bytes) -> None:
        if self._outbox.qsize() >= MAX_BACKLOG:
            self.close(_FELL_BEHIND)
        if not self._closing:
            self._outbox.put_nowait(frame)

    def close(self, code: int) -> None:
        if not self._closing:
            self._closing = True
            self._outbox.put_nowait(code)

    async def deliver(self) -> None:
        while isinstance(item := await self._outbox.get(), bytes):
            await self._socket.send_text(item.decode())
        await self._socket.close(item)
