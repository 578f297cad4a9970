"""A table of the ordinary size and one of ten times that: what each costs its own people, and a table beside it.

uv run python benchmarks/serving/large.py [--times 1 10] [--only WORD] [--keep FOLDER]
"""

import argparse
import asyncio
import json
import shutil
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
from bystander import Bystander
from large_table import MODULE, build, photo, table_id, tokens
from servers import Lanthorn, is_reply, receive
from websockets.exceptions import ConnectionClosed

ROUNDS = 7


class LargeTable:
    def __init__(self, server, times):
        self.server, self.times, self.id, self.tokens = server, times, table_id(times), tokens(times)
        self.sockets, self._listeners = [], []
        self._http = httpx.AsyncClient(base_url=f"http://{server.address}", trust_env=False, timeout=600)

    async def first_frame(self):
        """The Keeper's, in bytes on the wire."""
        socket = await self.server.socket(f"/internal/tables/{self.id}/socket")
        await socket.send(json.dumps({"token": self.tokens[0]}))
        size = 2
        while piece := await socket.recv():
            size += 4 + len(piece)
        await socket.close()
        return size

    async def look(self):
        self.views = json.loads(await self.request("view", under="api"))["views"]
        self.fighters = self.views["fight"]["table"]["order"]
        self.map = next(each["id"] for each in self.views["scenes"].values() if each["current"])

    async def sit(self):
        """Everybody has the map open, and the Keeper a sheet too."""
        opened = [[self.map, self.fighters[-1]], *[[self.map]] * (len(self.tokens) - 1)]
        self.sockets = await asyncio.gather(*map(self.server.sit, [self.id] * len(opened), self.tokens, opened))
        self._listeners = [asyncio.create_task(self._listen(socket)) for socket in self.sockets[1:]]

    async def leave(self):
        for listener in self._listeners:
            listener.cancel()
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def do(self, kind, **fields):
        await self.sockets[0].send(json.dumps({"type": kind, "id": str(time.time_ns()), **fields}))
        while not is_reply(frame := await receive(self.sockets[0])):
            pass
        assert not frame.startswith('{"type":"reply"') or "error" not in frame, frame

    async def request(self, path, seat=0, *, under="internal", token=None, **body):
        """Gives the answer, or of a long one the last part."""
        headers = {"Authorization": f"Bearer {token or self.tokens[seat % len(self.tokens)]}"}
        address, answer = f"/{under}/tables/{self.id}/{path}", bytearray()
        async with self._http.stream("POST" if body else "GET", address, headers=headers, **body) as response:
            async for chunk in response.aiter_bytes():
                answer += chunk
                if len(answer) > 2**25:
                    answer.clear()
        assert response.is_success, answer
        return answer

    def six(self, path, **body):
        return asyncio.gather(*(self.request(path, seat, **body) for seat in range(6)))

    async def _listen(self, socket):
        with suppress(ConnectionClosed):
            async for _ in socket:
                pass


async def timed(server, step):
    began, used = time.perf_counter(), server.loop_seconds()
    await step
    return time.perf_counter() - began, server.loop_seconds() - used


def in_words(seconds, worked):
    return f"{seconds * 1000:6.0f} ms ({worked * 1000:.0f} ms of the event loop)"


async def own_waits(table):
    waits = {"Locking the table": [], "A point of damage in a fight": [], "Everybody reconnecting": []}
    locking, damage, reconnecting = waits.values()
    for turn in range(ROUNDS):
        await table.leave()
        reconnecting.append(await timed(table.server, table.sit()))
        locking.append(await timed(table.server, table.do("lock-table", locked=turn % 2 == 1)))
        damage.append(await timed(table.server, table.do("damage", formula="1", characters=[table.fighters[turn % 6]])))
    for name, taken in waits.items():
        print(f"  {name:<38}{in_words(*map(statistics.median, zip(*taken, strict=True)))}")


def heavy_work(table):
    async def reconnect():
        await table.leave()
        await table.sit()

    async def module():
        text = MODULE.read_bytes().replace(b"![", b"[") * 3 * table.times
        await table.request("module", content=b'{"files": [["Long.md", %d]]}\n' % len(text) + text)
        await asyncio.gather(*(table.request("query", json={"type": "read-module"}) for _ in range(2)))

    async def maps():
        views = json.loads(await table.request("view", 1, under="api"))["views"]
        covered = [each["picture"] for each in views["scenes"].values() if each["covered"]]
        await asyncio.gather(*(table.request(f"pictures/{each}", 1) for each in covered[:6]))

    async def undone(kind, **fields):
        await table.do(kind, **fields)
        await table.do("undo")

    odds = {"type": "read-odds", "draft": {"type": "ask-sanity", "loss": "0/100d100"}}
    long_odds = {"type": "read-odds", "draft": {"type": "ask-sanity", "loss": "100d100/100d100"}}
    large_photo = photo((8160, 6144))
    return {
        "Nothing": lambda: asyncio.sleep(2),
        "Everybody reconnecting": reconnect,
        "A change of settings": lambda: table.do("configure", settings={"hardening": True}),
        "The next round, and its undo": lambda: undone("next-round"),
        "A roll asked of all, and its undo": lambda: undone("ask-roll", trait="Listen"),
        "Sanity asked of all, and its undo": lambda: undone("ask-sanity", loss="1/1d6"),
        "The same at 100d100/100d100": lambda: undone("ask-sanity", loss="100d100/100d100"),
        "Damage to 200, and its undo": lambda: undone(
            "damage", formula="2d6", characters=[*table.views["characters"]][:200]
        ),
        "A day passes, and its undo": lambda: undone("pass-time", unit="day"),
        "The odds of 100d100": lambda: asyncio.gather(*(table.request("query", json=it) for it in (odds, long_odds))),
        "Six dice records": lambda: table.six("query", json={"type": "read-dice-record"}),
        "Six whole views": lambda: table.six("view", under="api"),
        "Six lists of characters": lambda: table.six("characters", under="api"),
        "A long module, loaded and read": module,
        "A map, fetched by everybody": lambda: asyncio.gather(
            *(table.request(f"pictures/{table.views['scenes'][table.map]['picture']}", seat) for seat in range(40))
        ),
        "Covered maps, painted": maps,
        "Six photos of 50 megapixels": lambda: table.six("pictures", content=large_photo),
        "Six chronicles": lambda: table.six("chronicle", json={}),
        "A backup": lambda: table.request("backup", token="host"),
        "Deleting the table": lambda: table.request("delete", token="host", json={}),
    }


async def measure(server, bystander, times, only):
    table = LargeTable(server, times)
    bystander.worst()
    print(f"  {'The first frame, for the Keeper':<38}{await table.first_frame() / 1000:6.0f} kB")
    await asyncio.sleep(0.2)
    opening = bystander.worst()
    await table.look()
    await table.sit()
    await own_waits(table)
    print(f"  The longest wait at another table, during\n  {'Opening the table':<38}{in_words(*opening)}")
    for name, work in heavy_work(table).items():
        if only.lower() in name.lower():
            bystander.worst()
            seconds, _ = await timed(server, work())
            await asyncio.sleep(0.2)
            peak = server.peak_megabytes()
            print(f"  {name:<38}{in_words(*bystander.worst())}; took {seconds:.1f} s; peak {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--only", default="", help="only the heavy work with this in its name")
    parser.add_argument("--keep", type=Path, help="a folder in which the built tables are kept for the next run")
    options = parser.parse_args()
    for times in options.times:
        with tempfile.TemporaryDirectory() as folder:
            build(options.keep or folder, [times])
            if options.keep:
                shutil.copy(options.keep / "lanthorn.db", folder)
            print(f"{times} times the ordinary size")
            with Lanthorn(folder) as server, Bystander(server) as bystander:
                asyncio.run(measure(server, bystander, times, options.only))
