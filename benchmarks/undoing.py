"""Times finding what depends on an action, by how many actions have come after it."""

import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from lanthorn.chat import Say
from lanthorn.game.new_table import first_batch
from lanthorn.play.characters.roster import NewCharacter
from lanthorn.store.database import Database
from lanthorn.store.writes import CreateTable, SaveBatch
from lanthorn.table import Command, Seat, Settings
from lanthorn.table.deciding import decide
from lanthorn.table.hindsight import MAX_ACTIONS_BACK, without
from lanthorn.table.history import Batch
from lanthorn.table.seat import KEEPER


def main(database: Database) -> None:
    database.transact([CreateTable("t", 0, first_batch("Test", "seventh", Settings(), "salt", "key"))])
    table, history, ids, random = database.table("t"), database.history("t"), count(), Random(0)

    def do(command: Command) -> Batch:
        nonlocal table
        sent = command.but(id=str(next(ids)))
        batch = decide(table, table.find(Seat, KEEPER), sent, history, lambda sides: random.randint(1, sides), 0)
        database.transact([SaveBatch("t", batch)])
        table = table.fold(batch.changes)
        return batch

    do(NewCharacter("Ada"))
    do(Say(".st con60 siz60 luck50 @Ada"))
    line = do(Say("/damage 1 @Ada")).entries[0].id
    for later in range(1, MAX_ACTIONS_BACK):
        do(Say(".ra Listen @Ada"))
        if later in (10, 100, MAX_ACTIONS_BACK - 1):
            start = time.process_time()
            found = without(table, history, line)
            print(
                f"{later} checks later: {1000 * (time.process_time() - start):.0f} ms, {len(found.dependants)} depend"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder, "lanthorn.db"))) as opened:
        main(opened)
