"""What it costs to read a case file from a long story.

uv run python benchmarks/case_file.py
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from lanthorn.dice.source import system_chance
from lanthorn.game.new_table import first_batch
from lanthorn.play.case_file.feature import ReadCaseFile
from lanthorn.play.talk import Speak
from lanthorn.store.database import Database
from lanthorn.store.writes import CreateTable, SaveBatch
from lanthorn.table import Seat, Settings
from lanthorn.table.deciding import decide
from lanthorn.table.seat import KEEPER

LENGTHS = (10_000, 100_000)


def line(number):
    """One entry in ten is spoken by one of fifty people, and the others are narration."""
    return Speak(
        "The wires hum, though there is no wind.", extra="" if number % 10 else f"Guest {chr(0x4E00 + number % 500)}"
    )


with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "lanthorn.db"))) as database:
    database.transact([CreateTable("t", 0, first_batch("Test", "seventh", Settings(), "salt", "key"))])
    table, history, told = database.table("t"), database.history("t"), 0
    keeper = table.find(Seat, KEEPER)
    for length in LENGTHS:
        writes = []
        for number in range(told, length):
            batch = decide(table, keeper, line(number).but(id=str(number)), history, system_chance, 0)
            table = table.fold(batch.changes)
            writes.append(SaveBatch("t", batch))
        database.transact(writes)
        told, began = length, time.process_time()
        people = len(ReadCaseFile().answer(table, keeper, history).subjects)
        print(f"{length:,} entries, {people} people: {1000 * (time.process_time() - began):.0f} ms of the processor")
