"""What a command adds to a table's past, and the little that a command may ask about that past."""

from collections.abc import Iterator
from typing import Protocol

from lanthorn.table.event import Entry
from lanthorn.table.record import Change
from lanthorn.table.seat import Seat
from lanthorn.value import Value


class Batch(Value):
    """All that one command did. It is saved whole or not at all."""

    id: str
    """The same for a retry of the same command from the same seat."""
    changes: tuple[Change, ...]
    entries: tuple[Entry, ...]
    label: str | None = None
    """What the undo button calls it; None if there is nothing in it to undo."""
    amended: tuple[Entry, ...] = ()
    """Earlier entries that are now struck through or withdrawn."""
    undoes: str | None = None


class History(Protocol):
    def latest_action(self) -> Batch | None:
        """The batch that undo would take back."""

    def entry(self, entry_id: str) -> Entry | None: ...

    def entries(self, before: str | None = None, reader: Seat | None = None) -> Iterator[Entry]:
        """The log, newest first. With no reader, secrets are included."""
