"""Records, which are all that a table knows, and changes to them."""

from lanthorn.value import Record as Record
from lanthorn.value import Value

Key = tuple[type[Record], str]


class Change(Value):
    """A record before and after a command. None stands for a record that is not there."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record is not None
        return record

    def reversed(self) -> "Change":
        return Change(self.after, self.before)

    @property
    def key(self) -> Key:
        record = self.after or self.before
        assert record is not None
        return record.shelf, record.id
