"""A proxy on loopback that carries a server's bytes only as fast as a test lets it."""

import socket
import threading
from contextlib import suppress

from tests.serving import PATIENCE


class SlowLink:
    """Give `near` to the client. The handshake, and all that the client sends, pass freely."""

    def __init__(self, port):
        self.carried = 0
        self._allowed = 0
        self._changed = threading.Condition()
        self._far = socket.socket()
        self._far.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**12)
        self._far.connect(("127.0.0.1", port))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.near = socket.create_connection(listener.getsockname())
            self._middle, _ = listener.accept()
        for work in (self._up, self._down):
            threading.Thread(target=work, daemon=True).start()

    def carry(self, size):
        """Let this many more bytes through, and wait for them."""
        with self._changed:
            self._allowed += size
            self._changed.notify_all()
            assert self._changed.wait_for(lambda: self.carried == self._allowed, PATIENCE), "The server sent no more."

    def carry_all(self):
        with self._changed:
            self._allowed = 2**62
            self._changed.notify_all()

    def close(self):
        self.carry_all()
        for end in (self._far, self._middle):
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _up(self):
        with suppress(OSError):
            while data := self._middle.recv(2**16):
                self._far.sendall(data)

    def _down(self):
        with suppress(OSError):
            self._middle.sendall(self._far.recv(2**12))
            while data := self._far.recv(self._room()):
                self._middle.sendall(data)
                with self._changed:
                    self.carried += len(data)
                    self._changed.notify_all()

    def _room(self):
        with self._changed:
            self._changed.wait_for(lambda: self.carried < self._allowed)
            return min(2**16, self._allowed - self.carried)
