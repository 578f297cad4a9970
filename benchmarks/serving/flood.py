"""How long one table waits while a seat at another floods the server, at the usual limits.

uv run python benchmarks/serving/flood.py
"""

import asyncio
import json
import statistics
import time

import httpx
from load import BusyTable
from servers import Lanthorn, is_reply, receive

from lanthorn.server.limits import Limits

SECONDS = 10


async def nothing(server, table, token):
    pass


def saying(line):
    async def flood(server, table, token):
        socket = await server.sit(table, token)
        while True:
            await socket.send(json.dumps({"type": "say", "text": line}))
            while not is_reply(await receive(socket)):
                pass

    return flood


async def exporting(server, table, token):
    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}, trust_env=False) as client:
        for _ in range(5):
            server.post(f"/api/tables/{table}/commands", token, type="say", text=".ra 100#Dodge")
        while True:
            await client.post(f"http://{server.address}/internal/tables/{table}/chronicle", json={})


async def measure(server, flood):
    bystanders, (table, tokens) = BusyTable(server, 0, await server.seat_table(0)), server.found()
    flooding = asyncio.create_task(flood(server, table, tokens[1]))
    waits, end = [], time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        await asyncio.sleep(0.02)
        waits.append(await bystanders.act() * 1000)
    if not flooding.cancel():
        flooding.result()
    return f"median {statistics.median(waits):.1f} ms, p99 {statistics.quantiles(waits, n=100)[98]:.0f} ms"


if __name__ == "__main__":
    floods = {
        "No flood": nothing,
        "Checks": saying(".ra Dodge"),
        "Lines of 100 checks": saying(".ra 100#Dodge"),
        "Exports": exporting,
    }
    for name, flood in floods.items():
        with Lanthorn(rate=Limits().rate) as server:
            print(f"{name:<22}{asyncio.run(measure(server, flood))}", flush=True)
