"""Opening a port and serving on it."""

# plain file: only the command line shows its refusals

import ctypes
import errno
import gc
import platform
import socket
import sys
from contextlib import suppress

import uvicorn

from lanthorn.refusal import Refusal
from lanthorn.server.app import make_app
from lanthorn.server.http import MAX_BODY
from lanthorn.server.network.accepting import AcceptingServer
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.sockets.connection import DirectProtocol

MAX_SOCKETS = 10_240

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("" if lan else "127.0.0.1", port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use. Stop what is using it, or choose another with --port.") from None
        raise Refusal(f"Port {port} cannot be opened: {error.strerror}.") from None
    if sys.platform == "linux":  # Drop a client that has taken nothing of what it was sent for a minute.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def allow_many_sockets() -> None:
    """A process starts with room for as few as 256 open files, and each browser takes one."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_SOCKETS if most == resource.RLIM_INFINITY else min(most, MAX_SOCKETS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def give_memory_back() -> None:
    """glibc would keep for each thread the most that it has ever used, which for pictures is hundreds of megabytes."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 2**20)
        mallopt(_M_TRIM_THRESHOLD, 4 * 2**20)


def keep_pauses_short() -> None:
    # The loop lets go of the interpreter at every read and write, and waits this long for it if a thread is busy.
    sys.setswitchinterval(0.0002)
    # A search for cycles stops every table. So the young are searched by `_CollectingServer.on_tick`,
    # and the old by `RoomRegistry.keep`.
    # The young must still outnumber what waits for one commit, or every commit would bring a search.
    gc.freeze()
    gc.set_threshold(3_000, 0, 1_000_000)


class _CollectingServer(AcceptingServer):
    async def on_tick(self, counter: int) -> bool:
        """Search the young objects for cycles ten times a second, while they are few.

        Python waits until objects have grown in number. In play each new one replaces an old one, so it would wait
        until the young were very many, and every table would stop for tens of milliseconds.
        """
        gc.collect(1)
        return await super().on_tick(counter)


def make_server(registry: RoomRegistry) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(registry),
        ws=DirectProtocol,
        ws_per_message_deflate=False,  # It halves throughput and doubles a connection's memory. See `pack`.
        ws_max_size=MAX_BODY,
        lifespan="on",
        proxy_headers=False,  # See `BehindProxy`.
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return _CollectingServer(config, on_stopping=registry.end_waits)
