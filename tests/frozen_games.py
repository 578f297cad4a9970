"""Reading the games in `frozen/`."""

import lzma
import re
from pathlib import Path

from lanthorn.store import journal

FROZEN = Path(__file__).parent / "frozen"


def thaw(facts, target):
    """Write out the backup that goes with a file of facts."""
    target.write_bytes(lzma.decompress(facts.with_suffix(".lanthorn.xz").read_bytes()))
    return target


def stored_records(db):
    """As JSON, with every version that the undo journal has."""
    records = {body for (body,) in db.execute("SELECT body FROM records")}
    for table_id, changes in db.execute("SELECT tbl, changes FROM batches"):
        records |= {each for pair in journal.unpack(db, table_id, changes) for each in pair}
    return records - {b"null"}


def stored_events(db):
    return {event for (event,) in db.execute("SELECT event FROM entries")}


def tags_held(db):
    values = stored_records(db) | stored_events(db)
    return {found for value in values for found in re.findall(r'\{"type":"(.*?)"', value.decode())}


def tags_described(facts):
    return {fact.split()[0] for fact in facts if " is tagged by " in fact}
