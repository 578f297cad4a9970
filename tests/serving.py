"""Real servers on loopback, and the people who sit at their tables.

def test_ann_rolls(server):
    keeper = server.found("seventh")
    ann = keeper.seat("Ann", plays="Ada Marsh")
    server.dice += [42]
    assert "42" in ann.say(".ra Listen")[0]
"""

import asyncio
import io
import json
import os
import random
import re
import subprocess
import sys
import threading
import zlib
from contextlib import ExitStack, closing
from itertools import count

import httpx
import pytest
from PIL import Image
from websockets.sync.client import connect

from lanthorn.game.serialisation import encode
from lanthorn.server.limits import Limits
from lanthorn.server.network.listening import listen, make_server
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.routes.page import release
from lanthorn.server.sharing.tunnel import Tunnel
from lanthorn.store.folder import hold_folder

PATIENCE = 20
"""Seconds after which a test stops waiting and fails."""

_ids = count()


class Site:
    """A server as its users see it. It keeps its port when it is started again."""

    def __init__(self, path):
        self.path = path
        self.port = 0
        self.running = ExitStack()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def host_key(self):
        return (self.path / "host.key").read_text().strip()

    @property
    def host_link(self):
        return f"{self.url}/#host={self.host_key}"

    def start(self):
        self._launch()
        client = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.http = self.running.enter_context(client)

    def stop(self):
        self.running.close()

    def restart(self):
        self.stop()
        self.start()

    def request(self, method, path, token=None, headers=(), **options):
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, headers=bearer | dict(headers), **options)

    def as_host(self, method, path, **options):
        return self.request(method, path, self.host_key, **options)

    def found(self, rules="seventh", name="The Lantern Club", **settings):
        """Make a table, and give its Keeper."""
        made = done(self.as_host("POST", "/api/tables", json={"name": name, "rules": rules, "settings": settings}))
        return Keeper(self, made["table"], made["token"], made["invite"])

    def _launch(self):
        raise NotImplementedError


class ThreadServer(Site):
    """In this process. Rolls take the faces in `dice` and then seeded ones, and the clock stands at `now`."""

    def __init__(self, path, programs="", **options):
        """`programs` is a folder of stand-ins for tunnel programs. `options` go to `RoomRegistry`."""
        self._programs = str(programs)
        self.dice = []
        self.now = 1_800_000_000
        self._random = random.Random(1926)
        self._options = {"limits": Limits(rate=1_000)} | options  # Allowances do not refill while the clock stands.
        super().__init__(path)

    def _launch(self):
        folder = self.running.enter_context(hold_folder(self.path))
        listener = self.running.enter_context(listen(self.port, lan=False))
        self.port = listener.getsockname()[1]
        folder.announce(self.port)
        tunnel = Tunnel(self.port, self._programs)
        self.registry = RoomRegistry(folder, chance=self._chance, now=lambda: self.now, tunnel=tunnel, **self._options)
        self.running.enter_context(closing(self.registry.environment.writer))
        server, stopping = make_server(self.registry), threading.Event()
        self.uvicorn, self.stopping = server, stopping
        server.main_loop = lambda: asyncio.to_thread(stopping.wait)  # Its own looks up only ten times a second.
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        self.running.callback(thread.join)
        self.running.callback(stopping.set)

    def _chance(self, sides):
        face = self.dice.pop(0) if self.dice else self._random.randint(1, sides)
        assert 1 <= face <= sides, f"The script has {face} for a d{sides}."
        return face


class ProcessServer(Site):
    """The real `lanthorn serve`. Stopping it kills it. All that it has printed is in `output` once it has stopped."""

    def __init__(self, path, *flags):
        self.output = ""
        self._flags = flags
        super().__init__(path)

    def kill(self):
        """Pull the plug, and leave the clients to find out."""
        self.process.kill()
        self.process.wait()

    def _launch(self):
        command = lanthorn("serve", "--port", self.port, "--data", self.path, *self._flags)
        environment = {name: value for name, value in os.environ.items() if name != "LANTHORN_HOST_KEY"}
        self.process = self.running.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment)
        )
        self.running.callback(self._collect)
        for line in self.process.stdout:
            self.output += line
            if link := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(link[1])
                return
        raise AssertionError(f"The server did not start:\n{self.output}")

    def _collect(self):
        self.kill()
        self.output += self.process.stdout.read()


class Client:
    """One seat. Methods that give words or data expect success; `get`, `post` and `attempt` give the response."""

    def __init__(self, site, table, token):
        self.site = site
        self.table = table
        self.token = token

    @property
    def link(self):
        """Opens this seat in a browser."""
        return f"{self.site.url}/t/{self.table}#seat={self.token}"

    @property
    def seat_id(self):
        return self.view["table"]["table"]["seat"]

    @property
    def view(self):
        return done(self.get("view"))["views"]

    @property
    def log(self):
        return [entry["text"] for entry in done(self.get("log"))["entries"]]

    @property
    def characters(self):
        return done(self.get("characters"))

    def get(self, path, *, under="api", **options):
        return self.site.request("GET", f"/{under}/tables/{self.table}/{path}", self.token, **options)

    def post(self, path, *, under="api", **options):
        return self.site.request("POST", f"/{under}/tables/{self.table}/{path}", self.token, **options)

    def attempt(self, command):
        """Send a `Command`, or a dict in its shape."""
        return self.post("commands", json=_with_id(command))

    def do(self, command):
        """Gives the lines that it added to this seat's log."""
        return [entry["text"] for entry in done(self.attempt(command))["entries"]]

    def say(self, text, **fields):
        return self.do({"type": "say", "text": text, **fields})

    def ask(self, query):
        return done(self.post("query", under="internal", content=encode(query)))

    def socket(self, opened=(), **options):
        """Connect as the page does. The socket is closed with the server."""
        address = f"ws://127.0.0.1:{self.site.port}/internal/tables/{self.table}/socket"
        options = {"proxy": None, "max_size": None, "max_queue": None} | options
        connection = self.site.running.enter_context(connect(address, **options))
        connection.send(json.dumps({"token": self.token, "release": release(), "opened": list(opened)}))
        return Socket(connection)


class Keeper(Client):
    def __init__(self, site, table, token, invite):
        super().__init__(site, table, token)
        self.invite = invite

    @property
    def invite_link(self):
        return f"{self.site.url}/t/{self.table}#invite={self.invite}"

    def seat(self, name, plays=None):
        """Have somebody join, and perhaps take a ready-made investigator such as Ada Marsh or Sal Brandt."""
        player = Client(
            self.site, self.table, done(self.post("join", json={"invite": self.invite, "name": name}))["token"]
        )
        if plays:
            player.do({"type": "take-ready-made", "name": plays})
        return player


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.received = []
        """Every frame so far, as the text that it came to."""

    def send(self, message):
        self.connection.send(encode(message).decode())

    def next(self, kind=None):
        """The next frame, or the next of one type."""
        while True:
            self.received.append(self._receive())
            frame = json.loads(self.received[-1])
            if kind in (None, frame["type"]):
                return frame

    def _receive(self):
        pieces = []
        while isinstance(message := self.connection.recv(PATIENCE), bytes):
            if not message:
                return zlib.decompress(b"".join(pieces)).decode()
            pieces.append(message)
        return message

    def do(self, command):
        """Send a command, and give the reply to it."""
        self.send(_with_id(command))
        return self.reply()

    def reply(self):
        """The next reply, whether it comes alone or inside an update."""
        while (frame := self.next())["type"] != "reply":
            if "done" in frame:
                return {"type": "reply", "id": frame["done"]}
        return frame


def lanthorn(*words):
    """The command line, for `subprocess`."""
    plain_loop = "import sys; sys.modules['uvloop'] = None; " if sys.modules.get("uvloop", "") is None else ""
    return [sys.executable, "-c", f"{plain_loop}from lanthorn.cli import main; main()", *map(str, words)]


def png(shade=0):
    file = io.BytesIO()
    Image.new("L", (32, 32), shade).save(file, "PNG")
    return file.getvalue()


def done(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and the code of a response that says no in words."""
    assert response.json()["error"]
    return response.status_code, response.json()["code"]


def _with_id(command):
    fields = json.loads(encode(command))
    return fields | {"id": fields.get("id") or f"test-{next(_ids)}"}


@pytest.fixture
def new_server(tmp_path):
    """Makes a `ThreadServer` on a data folder of that name."""
    with ExitStack() as running:

        def make(name="data", **options):
            site = ThreadServer(tmp_path / name, **options)
            running.callback(site.stop)
            return site

        yield make


@pytest.fixture
def server(new_server):
    return new_server()


@pytest.fixture
def process(tmp_path):
    site = ProcessServer(tmp_path / "process")
    yield site
    site.stop()
