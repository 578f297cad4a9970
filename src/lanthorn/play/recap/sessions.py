"""The log, cut into sessions."""

from collections.abc import Iterator

from lanthorn.play.case_file.subjects import TELLING
from lanthorn.play.clock import clock
from lanthorn.play.clock.passing import SessionEnded
from lanthorn.play.recap.costs import COSTLY
from lanthorn.play.scenes.scene import SceneDescribed
from lanthorn.play.talk import Whispered
from lanthorn.table import Entry, History, Seat, Table
from lanthorn.value import Value

_MEMORABLE = frozenset((*TELLING, *COSTLY, Whispered, SceneDescribed))


class PlayedSession(Value):
    number: int
    ended: int | None
    """Seconds since 1970. None while it goes on."""
    entries: list[Entry]
    """Those that a recap can use, oldest first, and for every audience."""

    def read_by(self, seat: Seat) -> list[Entry]:
        return [entry.read_by(seat) for entry in self.entries if entry.audience.includes(seat)]


def sessions_backwards(table: Table, history: History) -> Iterator[PlayedSession]:
    """So the last one costs the same however long the campaign is."""
    number, ended = clock(table).session, None
    entries: list[Entry] = []
    for entry in history.entries():
        if entry.undone:
            continue
        if type(entry.event) in _MEMORABLE:
            entries.append(entry)
        elif isinstance(entry.event, SessionEnded):
            if entry.event.session < number:  # Or it has ended since `table` was read.
                yield PlayedSession(number, ended, entries[::-1])
            number, ended, entries = entry.event.session, entry.at, []
    yield PlayedSession(number, ended, entries[::-1])
