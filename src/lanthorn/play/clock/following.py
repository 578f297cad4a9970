"""How a feature hears that time has passed, or that a round, a fight, a session or the story has ended."""

from lanthorn.table import (
    Transaction,
)
from lanthorn.value import Value


class TimeSpan(Value):
    """A stretch of story time, in hours since the beginning."""

    start: int
    end: int

    @property
    def hours(self) -> int:
        return self.end - self.start

    def periods(self, length: int, since: int = 0) -> int:
        """How many whole periods, counted from the hour `since`, are completed in this stretch."""
        return max(0, (self.end - since) // length) - max(0, (self.start - since) // length)


class FollowsTime:
    """A feature for which something comes due. It applies what needs no choice, and prompts for the rest.

    While the party is split it is told once for each group, and `tx.all` leaves out the characters of the others.
    """

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None: ...

    def round_ends(self, tx: Transaction) -> None: ...

    def fight_ends(self, tx: Transaction) -> None: ...

    def session_ends(self, tx: Transaction) -> None: ...

    def story_ends(self, tx: Transaction) -> None: ...
