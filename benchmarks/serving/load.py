"""The same load on three servers in turn. Linux only; the peer needs npm.

uv run python benchmarks/serving/load.py [throughput | latency] [--seconds N] [--only NAME ...] [--runs N]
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

from lanthorn.server.network.listening import allow_many_sockets

WARM_UP = 3


class BusyTable:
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
    tables = [BusyTable(server, number, await server.seat_table(number)) for number in range(count)]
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
    return {"rate": len(waits) / spent, "count": len(waits)}


def latency(server, seconds):
    waits, spent = uvloop.run(measure(server, 500, 1, seconds))
    cuts = statistics.quantiles([wait * 1000 for wait in waits], n=100)
    times = {"median": cuts[49], "p99": cuts[98], "worst": max(waits) * 1000}
    return times | {"rate": len(waits) / seconds, "share": spent / seconds, "memory": server.peak_megabytes()}


MEASURES = {
    "throughput": (throughput, "{rate:,.0f} actions for each CPU-second ({count:,.0f} in all)"),
    "latency": (
        latency,
        "median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms at {rate:.0f} actions a second; "
        "{share:.0%} CPU, {memory:.0f} MB",
    ),
}


def compare(name, kinds, seconds, runs):
    """The servers take turns, each started afresh, so that a slow spell of the machine falls on all alike."""
    take, wording = MEASURES[name]
    cores, taken = os.sched_getaffinity(0), {kind: [] for kind in kinds}
    for _ in range(runs):
        print(f"{name.title()} (load average {os.getloadavg()[0]:.1f})")
        for kind in kinds:
            with kind() as server:
                os.sched_setaffinity(0, cores - {max(cores)} or cores)
                taken[kind].append(take(server, seconds))
                os.sched_setaffinity(0, cores)
            print(f"  {kind.name:<14}{wording.format_map(taken[kind][-1])}", flush=True)
    if runs > 1:
        print(f"{name.title()}, the median of {runs} runs")
        for kind, figures in taken.items():
            medians = {key: statistics.median(each[key] for each in figures) for key in figures[0]}
            print(f"  {kind.name:<14}{wording.format_map(medians)}", flush=True)


if __name__ == "__main__":
    servers = {"lanthorn": Lanthorn, "relay": Relay, "peer": Peer}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=MEASURES)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--only", nargs="+", choices=servers, default=list(servers))
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    allow_many_sockets()
    for name in [options.measure] if options.measure else MEASURES:
        compare(name, [servers[each] for each in options.only], options.seconds, options.runs)
