"""Records, which are all that a table knows, and changes to them."""

from functools import cache

from lanthorn.value import Record as Record
from lanthorn.value import Value

Key = tuple[type[Record], str]


@cache
def shelf_of(kind: type[Record]) -> type[Record]:
    """Records are shelved by their class just below `Record`, so that all prompts stand together."""
    return next(each for each in kind.__mro__ if Record in each.__bases__)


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
        return shelf_of(type(record)), record.id
