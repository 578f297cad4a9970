"""What a one-line edit of a 300-page module costs the store: in bytes, on the event loop and on the writer's thread.

Reading the edited text is not counted: module_load.py measures that.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from module_load import long_module

from lanthorn.play.module.loading import LoadedModule
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import from_upload
from lanthorn.store.database import Database
from lanthorn.store.writer import DatabaseWriter
from lanthorn.store.writes import SaveBatch
from lanthorn.table.history import Batch
from lanthorn.table.record import Change

EDITS = 40


def edited(loaded, number):
    random, notes = Random(number), loaded.source.notes
    path = random.choice(sorted(notes))
    lines = notes[path].split("\n")
    lines[random.randrange(len(lines))] += " Mended."
    return loaded.but(source=loaded.source.but(notes=notes | {path: "\n".join(lines)}), revision=str(number))


def size(database):
    return database.reader().execute("SELECT page_count * 4096 FROM pragma_page_count").fetchall()[0][0]


async def main(database, writer):
    async def save(before, after):
        await writer.save(SaveBatch("t", Batch(after.revision, (Change(before, after),), (), "An edit")))

    source = from_upload("long.zip", long_module()).source
    cards = {card.id: card.title for card in read_module(source).cards.values()}
    loaded = LoadedModule("long", source, "first", "Long", cards, ())
    await save(None, loaded)
    start, loop, whole, reading = size(database), [], [], []
    for number in range(EDITS):
        before, loaded = loaded, edited(loaded, number)
        thread, process = time.thread_time(), time.process_time()
        await save(before, loaded)
        loop.append(time.thread_time() - thread)
        whole.append(time.process_time() - process)
        thread = time.thread_time()
        database.history("t").latest_action()
        reading.append(time.thread_time() - thread)
    print(f"{(size(database) - start) / EDITS / 1000:,.0f} kB for each of {EDITS} edits")
    for name, seconds in (("saving, on the loop", loop), ("saving, in all", whole), ("reading to undo", reading)):
        print(f"{name}: median processor time {statistics.median(seconds) * 1000:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "lanthorn.db"))) as database:
        asyncio.run(main(database, DatabaseWriter(database)))
