"""What a search costs in a long story, the first and the later ones, and what another table waits meanwhile.

uv run python benchmarks/serving/search.py
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import httpx
from bystander import Bystander
from servers import SKILLS, Lanthorn

from lanthorn.dice.source import system_chance
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.talk import Speak
from lanthorn.scenario.shipped import shipped_module
from lanthorn.store.database import Database
from lanthorn.store.writes import SaveBatch
from lanthorn.table.deciding import decide

LENGTHS = (10_000, 100_000)
SEARCHES = ("xyzzy", "e", "the", "telephone well", "CAFÉ", "井", "fumble")
WORDS = " ".join(shipped_module().source.notes.values()).split()


def play(database, table_id, entries):
    """One entry in three is a check, and the others are twenty words of the shipped module."""
    table, history, random = database.table(table_id), database.history(table_id), Random(0)
    players = table.players()
    for start in range(0, entries, 1_000):
        writes = []
        for turn in range(start, start + 1_000):
            at = random.randrange(len(WORDS) - 20)
            command = Speak(" ".join(WORDS[at : at + 20])) if turn % 3 else RollCheck(SKILLS[turn % len(SKILLS)])
            seat = players[turn % len(players)]
            batch = decide(table, seat, command.but(id=f"past {turn}"), history, system_chance, 0)
            table = table.fold(batch.changes)
            writes.append(SaveBatch(table_id, batch))
        database.transact(writes)


def timed(server, client, words):
    """In milliseconds: the wait, and the server's processor time."""
    began, used = time.perf_counter(), server.cpu_seconds()
    client.get("search", params={"q": words}).raise_for_status()
    return 1000 * (time.perf_counter() - began), 1000 * (server.cpu_seconds() - used)


def client_for(server, table, token):
    address, headers = f"http://{server.address}/api/tables/{table}/", {"Authorization": f"Bearer {token}"}
    return httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=120)


def measure(server, tables):
    for (table, tokens), entries in zip(tables, LENGTHS, strict=True):
        with client_for(server, table, tokens[1]) as client:
            client.get("log")
            first = timed(server, client, SEARCHES[0])
            later = max(timed(server, client, words) for words in SEARCHES)
        for name, (waited, used) in (("a seat's first search", first), ("the slowest of the next", later)):
            print(f"{entries:,} entries, {name}: {waited:.0f} ms, with {used:.0f} ms of the processor")
    with Bystander(server) as bystander, client_for(server, table, tokens[2]) as client:
        bystander.worst()
        timed(server, client, SEARCHES[0])
        print(f"During a first search of {entries:,}, another table waits {1000 * bystander.worst()[0]:.0f} ms at most")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Lanthorn(folder) as server:
            tables = [server.found() for _ in LENGTHS]
        with closing(Database(Path(folder, "lanthorn.db"))) as database:
            for (table, _), entries in zip(tables, LENGTHS, strict=True):
                play(database, table, entries)
        with Lanthorn(folder) as server:
            measure(server, tables)
