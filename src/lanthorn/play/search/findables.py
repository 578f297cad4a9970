"""How a feature offers things to the search."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from lanthorn.table import History, Seat, Table
from lanthorn.value import Value


class Findable(Value):
    kind: str
    """A stable name, such as `clue`. The API gives it, and the page looks it up in its `searchKinds`."""
    id: str
    """What the page opens. A player gets it, so it is an id from one of their views."""
    title: str
    text: str = ""
    """Plain words, or a message."""


class OffersToSearch(ABC):
    @abstractmethod
    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        """Asked at every search, on another thread. Build each from the view that shows it to this seat."""


class RecallsForSearch(ABC):
    @abstractmethod
    def recalled(self, table: Table, seat: Seat, history: History) -> Iterable[Findable]:
        """Likewise, for what cannot be worded for this seat without the log."""
