"""A person's place at the table."""

from lanthorn.table.record import Record

KEEPER = "keeper"
SHARED_SCREEN = "screen"
"""A television at the table: it sees what every player may, and does nothing."""


class Seat(Record, tag="seat"):
    name: str
    keys: tuple[str, ...] = ()
    """Hashes of the tokens that open this seat."""

    undoable = False

    @property
    def is_keeper(self) -> bool:
        return self.id == KEEPER

    @property
    def is_watching(self) -> bool:
        return self.id == SHARED_SCREEN
