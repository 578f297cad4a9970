"""What a long history costs: an action, an undo and a rejoin after 1,000 events and after 100,000, and opening cold.

uv run python benchmarks/serving/history.py
"""

import asyncio
import json
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from servers import SKILLS, Lanthorn, is_reply, receive

from lanthorn.dice.source import system_chance
from lanthorn.play.checks.commands import RollCheck
from lanthorn.store.database import Database
from lanthorn.store.writes import SaveBatch
from lanthorn.table.deciding import decide

LENGTHS = (1_000, 100_000)
ROUNDS = 300


def play(database, table_id, events):
    """Real checks by the real engine, with no server to wait for."""
    table, history = database.table(table_id), database.history(table_id)
    players = table.players()
    for start in range(0, events, 1_000):
        writes = []
        for turn in range(start, start + 1_000):
            roll = RollCheck(SKILLS[turn % len(SKILLS)], id=f"past {turn}")
            batch = decide(table, players[turn % len(players)], roll, history, system_chance, 0)
            table = table.fold(batch.changes)
            writes.append(SaveBatch(table_id, batch))
        database.transact(writes)


async def timed(step):
    began = time.perf_counter()
    result = await step
    return (time.perf_counter() - began) * 1000, result


async def command(socket, text):
    await socket.send(text)
    while not is_reply(frame := await receive(socket)):
        pass
    assert "error" not in json.loads(frame), frame


async def one_round(server, table, tokens, keeper, turn):
    rejoin, player = await timed(server.sit(table, tokens[1]))
    action, _ = await timed(command(player, server.action(table, turn, 1)))
    undo, _ = await timed(command(keeper, '{"type":"undo"}'))
    await player.close()
    return action, undo, rejoin


async def measure(server, tables):
    longest, tokens = tables[-1]
    opening, socket = await timed(server.sit(longest, tokens[0]))
    await socket.close()
    print(f"Opening the table of {LENGTHS[-1]:,} events after a restart: {opening:.0f} ms")
    keepers = [await server.sit(table, tokens[0]) for table, tokens in tables]
    # In turn, so that whatever else the machine is doing falls on both alike.
    rounds = [
        [await one_round(server, *table, keeper, turn) for table, keeper in zip(tables, keepers, strict=True)]
        for turn in range(ROUNDS)
    ]
    for place, name in enumerate(("An action", "An undo", "A rejoin")):
        short, long = (statistics.median(each[which][place] for each in rounds) for which in (0, 1))
        print(f"{name}: {short:.2f} ms, and {long:.2f} ms with the long history: {long / short:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Lanthorn(folder) as server:
            tables = [server.found() for _ in LENGTHS]
        with closing(Database(Path(folder, "lanthorn.db"))) as database:
            for (table, _), events in zip(tables, LENGTHS, strict=True):
                play(database, table, events)
        print(f"The database: {Path(folder, 'lanthorn.db').stat().st_size / 2**20:.0f} MB")
        with Lanthorn(folder) as server:
            asyncio.run(measure(server, tables))
