"""The log as a seat reads it."""

from itertools import islice
from typing import Literal

from lanthorn.narration import Line
from lanthorn.table.event import Entry
from lanthorn.table.groups import group_title
from lanthorn.table.history import History
from lanthorn.table.seat import Seat
from lanthorn.value import Value

PAGE = 60


class LogItem(Value, omit_defaults=True):
    id: str
    at: int
    line: Line
    privacy: Literal["secret", "private"] | None = None
    """Secret is the Keeper's alone; private is for some of the players."""
    author: str | None = None
    typed: bool = False
    undone: bool = False
    retold: bool = False
    """For the Keeper: players were told a version of this secret that says less."""
    fixed: bool = False
    """It stays outside undo."""
    group: str = ""
    """The group of a split party that was told it."""


class LogPage(Value):
    items: list[LogItem]
    """Oldest first."""
    before: str | None
    """Asks for the page before this one; None at the beginning of the story."""


def log_item(entry: Entry) -> LogItem:
    privacy: Literal["secret", "private"] | None = None
    group = ""
    if not entry.audience.players:
        group = "" if entry.audience.group is None else group_title(entry.audience.group)
        privacy = "private" if entry.audience.seats or group else "secret"
    line = entry.event.words_when_undone() if entry.undone else entry.event.words()
    retold = entry.audience.retold and privacy == "secret"
    fixed = not entry.event.undoable
    return LogItem(entry.id, entry.at, line, privacy, entry.author, entry.typed, entry.undone, retold, fixed, group)


def log_page(history: History, seat: Seat, before: str | None = None, size: int = PAGE) -> LogPage:
    if before is not None:
        entry = history.entry(before)
        if entry is None or not entry.audience.includes(seat):
            return LogPage([], None)
    known = list(islice(history.entries(before, seat), size + 1))
    return LogPage([log_item(entry) for entry in reversed(known[:size])], known[size - 1].id if known[size:] else None)
