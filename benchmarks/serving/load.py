"""The same load on three servers in turn. Linux only; the peer needs npm.

uv run python benchmarks/serving/load.py [throughput | latency] [--seconds N] [--only NAME]
"""

import argparse
import asyncio
import gc
import os
import random
import statistics
import time

import uvloop
from servers import SEATS, Lanthorn, Peer, Relay

from lanthorn.server.listening import allow_many_sockets

WARM_UP = 3


class Table:
    """Six clients. An action is done when the last of them has heard of it."""

    def __init__(self, server, number, sockets):
        self._server, self._number, self._sockets = server, number, sockets
        self._turn = 0
        self._listeners = [asyncio.create_task(self._listen(socket)) for socket in sockets]

    async def act(self):
        seat = 1 + self._turn % (SEATS - 1)
        self._unheard, self._heard = SEATS, asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await self._sockets[seat].send(self._server.action(self._number, self._turn, seat))
        self._turn += 1
        return await self._heard - began

    def leave(self):
        for listener in self._listeners:
            listener.cancel()

    async def _listen(self, socket):
        async for frame in socket:
            if await self._server.is_news(socket, frame):
                self._unheard -= 1
                if not self._unheard:
                    self._heard.set_result(time.perf_counter())


async def measure(server, count, interval, seconds):
    """Each table acts once in every `interval`, at a moment of its own; with none, as fast as it is answered."""
    tables = [Table(server, number, await server.seat_table(number)) for number in range(count)]
    waits, moments = [], random.Random(0)

    async def play(table, due):
        while True:
            if interval:
                await asyncio.sleep(due - time.perf_counter())
                due += interval
            waits.append(await table.act())

    gc.disable()  # A pause in the clients would be counted against the server.
    players = [asyncio.create_task(play(each, time.perf_counter() + moments.random())) for each in tables]
    await asyncio.sleep(WARM_UP)
    waits.clear()
    before = server.cpu_seconds()
    await asyncio.sleep(seconds)
    spent = server.cpu_seconds() - before
    gc.enable()
    for player, table in zip(players, tables, strict=True):
        player.cancel()
        table.leave()
    return waits, spent


def throughput(server, seconds):
    waits, spent = uvloop.run(measure(server, 50, 0, seconds))
    return f"{len(waits) / spent:,.0f} actions for each CPU-second ({len(waits):,} in all)"


def latency(server, seconds):
    waits, spent = uvloop.run(measure(server, 500, 1, seconds))
    cuts = statistics.quantiles([wait * 1000 for wait in waits], n=100)
    return (
        f"median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {max(waits) * 1000:.0f} ms at "
        f"{len(waits) / seconds:.0f} actions a second; {spent / seconds:.0%} CPU, {server.peak_megabytes():.0f} MB"
    )


if __name__ == "__main__":
    measures = {"throughput": throughput, "latency": latency}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=measures)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--only", choices=("lanthorn", "relay", "peer"))
    options = parser.parse_args()
    allow_many_sockets()
    cores = os.sched_getaffinity(0)
    for name in [options.measure] if options.measure else measures:
        print(f"{name.title()} (load average {os.getloadavg()[0]:.1f})")
        for kind in (Lanthorn, Relay, Peer):
            if options.only in (None, kind.__name__.lower()):
                with kind() as server:
                    os.sched_setaffinity(0, cores - {max(cores)} or cores)
                    print(f"  {kind.name:<14}{measures[name](server, options.seconds)}", flush=True)
                    os.sched_setaffinity(0, cores)
