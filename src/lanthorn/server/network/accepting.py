"""Accepting connections in a loop of our own, the same on every system.

On Windows, asyncio's closes the listening socket for good when one client gives up before it is accepted
(https://github.com/python/cpython/issues/93821).
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

_OUT_OF_RESOURCES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
_BREATHER_SECONDS = 1

logger = logging.getLogger(__name__)


class AcceptingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_stopping: Callable[[], None]) -> None:
        """`on_stopping` is called before the requests in hand are waited for."""
        super().__init__(config)
        self._on_stopping = on_stopping

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._accepting = [asyncio.create_task(self._accept_from(listener)) for listener in sockets or ()]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.wait(self._accepting)
        self._on_stopping()
        await super().shutdown(sockets)

    async def _accept_from(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        async with asyncio.TaskGroup() as arrivals:  # Side by side, or each would wait a turn of a busy loop.
            while True:
                try:
                    client, _address = await loop.sock_accept(listener)
                except OSError as error:
                    if error.errno in _OUT_OF_RESOURCES:
                        logger.warning("No more connections can be opened for now: %s", error.strerror)
                    await asyncio.sleep(_BREATHER_SECONDS if error.errno in _OUT_OF_RESOURCES else 0)
                else:
                    arrivals.create_task(self._admit(client))

    async def _admit(self, client: socket.socket) -> None:
        with suppress(OSError):  # It has gone already.
            # Or a reply would wait 40 ms for the last one to be acknowledged. Only uvloop sets this by itself.
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, client)
            return
        client.close()

    def _protocol(self) -> asyncio.Protocol:
        given = {"config": self.config, "server_state": self.server_state, "app_state": self.lifespan.state}
        return self.config.http_protocol_class(**given)
