"""A person's place at the table."""

from lanthorn.table.record import Record

KEEPER = "keeper"


class Seat(Record, tag="seat"):
    name: str
    keys: tuple[str, ...] = ()
    """Hashes of the tokens that open this seat."""

    undoable = False

    @property
    def is_keeper(self) -> bool:
        return self.id == KEEPER
