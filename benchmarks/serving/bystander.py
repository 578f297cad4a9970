"""A small table that rolls and fetches a picture over and over, from a process of its own, and notes its waits."""

import asyncio
import multiprocessing
import time

import httpx
from large_table import photo
from load import BusyTable


class Bystander:
    def __init__(self, server):
        self._server = server
        self._worst = multiprocessing.Array("d", 2)
        self._ready = multiprocessing.Event()
        self._process = multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(self._play()))

    def __enter__(self):
        self._process.start()
        self._ready.wait(60)
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()

    def worst(self):
        """Since the last call, in seconds: the longest wait, and the most that the server worked during one."""
        with self._worst.get_lock():
            worst, self._worst[:] = self._worst[:], [0, 0]
        return worst

    async def _play(self):
        server = self._server
        table, tokens = server.found()
        playing = BusyTable(server, 0, [await server.sit(table, token) for token in tokens])
        address = f"http://{server.address}/internal/tables/{table}/"
        headers = {"Authorization": f"Bearer {tokens[0]}"}
        async with httpx.AsyncClient(base_url=address, headers=headers, trust_env=False, timeout=60) as client:
            picture = (await client.post("pictures", content=photo((600, 400)))).json()["picture"]
            self._ready.set()
            while True:
                await self._note(playing.act())
                await self._note(client.get(f"pictures/{picture}"))
                await asyncio.sleep(0.02)

    async def _note(self, step):
        began, used = time.perf_counter(), self._server.loop_seconds()
        await step
        waited = time.perf_counter() - began, self._server.loop_seconds() - used
        with self._worst.get_lock():
            self._worst[:] = list(map(max, self._worst[:], waited))
