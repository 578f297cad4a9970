"""The three servers: how each is started, how a table is seated at it, and what an action looks like."""

import json
import os
import re
import subprocess
import sys
import tempfile
import zlib
from contextlib import ExitStack
from pathlib import Path

import httpx
import platformdirs
from websockets.asyncio.client import connect

from lanthorn.rules.ready_made import READY_MADE

HERE = Path(__file__).parent
PEER = "boardgame.io@0.50.2"
SEATS = 6
SKILLS = ("Spot Hidden", "Listen", "Library Use", "Psychology", "Stealth", "Persuade", "First Aid")


class Server:
    """A process on one core, with a scratch folder, that prints its loopback address."""

    def __init__(self, folder=None):
        self._exits = ExitStack()
        self.folder = folder or self._exits.enter_context(tempfile.TemporaryDirectory())
        command, environment = self.command()
        core = {max(os.sched_getaffinity(0))}
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | environment,
            preexec_fn=lambda: os.sched_setaffinity(0, core),
        )
        self._exits.enter_context(self.process)
        self._exits.callback(self.process.kill)
        self.address = next(found[0] for line in self.process.stdout if (found := re.search(r"127.0.0.1:\d+", line)))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._exits.close()

    def cpu_seconds(self):
        """User and system time, of all its threads."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def loop_seconds(self):
        """The processor time of its main thread, which other work on the machine does not add to."""
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9

    def peak_megabytes(self):
        return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024

    async def socket(self, path):
        return await connect(f"ws://{self.address}{path}", proxy=None, compression=None, ping_interval=None)


class Lanthorn(Server):
    """A Keeper and five players with ready-made investigators, who roll their skills in turn."""

    name = "Lanthorn"

    def __init__(self, folder=None, rate=100_000):
        self._rate = rate
        super().__init__(folder)
        self.http = self._exits.enter_context(httpx.Client(base_url=f"http://{self.address}", trust_env=False))

    def command(self):
        serve = ["serve", "--port", "0", "--data", str(self.folder), "--rate", str(self._rate)]
        return [sys.executable, "-c", "from lanthorn.cli import main; main()", *serve], {"LANTHORN_HOST_KEY": "host"}

    def post(self, path, token, **body):
        return self.http.post(path, json=body, headers={"Authorization": f"Bearer {token}"}).raise_for_status().json()

    def found(self):
        """A table's id, and its tokens with the Keeper's first."""
        made = self.post("/api/tables", "host", name="Benchmark", rules="seventh")
        path, tokens = f"/api/tables/{made['table']}", [made["token"]]
        for number, sheet in enumerate(READY_MADE[: SEATS - 1]):
            tokens.append(self.post(f"{path}/join", "none", invite=made["invite"], name=f"Player {number}")["token"])
            self.post(f"{path}/commands", tokens[-1], type="take-ready-made", name=sheet.name)
        return made["table"], tokens

    async def sit(self, table, token, opened=()):
        socket = await self.socket(f"/internal/tables/{table}/socket")
        await socket.send(json.dumps({"token": token, "opened": opened}))
        await receive(socket)
        return socket

    async def seat_table(self, number):
        """The Keeper has every investigator's sheet open."""
        table, (keeper, *players) = self.found()
        party = self.http.get(f"/api/tables/{table}/characters", headers={"Authorization": f"Bearer {keeper}"}).json()
        opened = [each["id"] for each in party]
        return [await self.sit(table, keeper, opened), *[await self.sit(table, token) for token in players]]

    def action(self, table, turn, seat):
        return json.dumps({"type": "roll", "id": str(turn), "trait": SKILLS[turn % len(SKILLS)]})

    async def is_news(self, socket, frame):
        frame = await unpacked(socket, frame)
        assert '"error":' not in frame, frame
        return frame.startswith('{"type":"update"')


class Relay(Server):
    name = "Bare relay"

    def command(self):
        return [sys.executable, HERE / "relay.py", self.folder], {}

    async def seat_table(self, number):
        return [await self.socket(f"/{number}") for _ in range(SEATS)]

    action = Lanthorn.action

    async def is_news(self, socket, frame):
        return True


class Peer(Server):
    """boardgame.io, spoken to in the frames of socket.io."""

    name = "boardgame.io"

    def command(self):
        return ["node", HERE / "peer.cjs"], {"NODE_PATH": str(_peer_modules()), "NODE_ENV": "production"}

    async def seat_table(self, number):
        sockets = [await self.socket("/socket.io/?EIO=4&transport=websocket") for _ in range(SEATS)]
        for seat, socket in enumerate(sockets):
            await socket.recv()
            await socket.send("40/dice,")
            await socket.recv()
            await socket.send(_emit("sync", str(number), str(seat), None, SEATS))
            while not (await socket.recv()).startswith('42/dice,["sync"'):
                pass
        return sockets

    def action(self, table, turn, seat):
        move = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [], "playerID": str(seat)}}
        return _emit("update", move, turn, str(table), str(seat))

    async def is_news(self, socket, frame):
        if frame == "2":
            await socket.send("3")
        return frame.startswith('42/dice,["update"')


async def receive(socket):
    return await unpacked(socket, await socket.recv())


async def unpacked(socket, message):
    """The text of the frame of Lanthorn's that this message begins."""
    if isinstance(message, str):
        return message
    pieces = [message]
    while pieces[-1]:
        pieces.append(await socket.recv())
    return zlib.decompress(b"".join(pieces)).decode()


def is_reply(frame):
    """Whether a frame of Lanthorn's answers a command."""
    return frame.startswith('{"type":"reply"') or '"done":"' in frame


def _peer_modules():
    """Installed once, in the user's cache."""
    folder = platformdirs.user_cache_path("lanthorn") / PEER
    if not (folder / "package-lock.json").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--prefix", folder, PEER], check=True)
    return folder / "node_modules"


def _emit(*event):
    return "42/dice," + json.dumps(event)
