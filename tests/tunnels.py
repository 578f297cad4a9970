"""Stand-ins for the tunnel programs. No test runs a real one against a real service."""

import json
import shlex
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.serving import PATIENCE


class Programs:
    """A folder to look for tunnel programs in."""

    def __init__(self, folder, closing):
        self.folder = folder
        self._closing = closing
        self._listener = closing.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._listener.settimeout(PATIENCE)
        folder.mkdir()

    def install(self, *names):
        command = sys.executable, "-IS", Path(__file__).with_name("stand_in.py"), self._listener.getsockname()[1]
        for name in names:
            self.write(name, f'exec {shlex.join(map(str, command))} "$@"')

    def write(self, name, script):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o700)

    def started(self):
        """The next stand-in to be run."""
        return StandIn(self._closing.enter_context(self._listener.accept()[0]), self._closing)


class StandIn:
    def __init__(self, connection, closing):
        connection.settimeout(PATIENCE)
        self._connection = connection
        self._lines = closing.enter_context(connection.makefile("r"))
        self.arguments = json.loads(self._lines.readline())

    def order(self, **order):
        self._connection.sendall(json.dumps(order).encode() + b"\n")
        assert self._lines.readline()

    def end(self):
        self._connection.shutdown(socket.SHUT_WR)

    def has_ended(self):
        """Waits for it to."""
        return self._lines.read() == ""


@pytest.fixture
def programs(tmp_path):
    if sys.platform == "win32":
        pytest.skip("The stand-ins are shell scripts.")
    with ExitStack() as closing:
        yield Programs(tmp_path / "programs", closing)
