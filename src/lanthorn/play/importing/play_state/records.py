"""What packing and unpacking have in common."""

from lanthorn.play.clock import clock
from lanthorn.table import Record, Table, Transaction


def from_now(table: Table, hour: int | None) -> int | None:
    """How long ago an hour of the clock was, or the hour that was so long ago: each is the clock less the other."""
    return None if hour is None else clock(table).hours - hour


def put_unless_blank(tx: Transaction, *records: Record) -> None:
    for record in records:
        if record != type(record)(record.id):
            tx.put(record)
