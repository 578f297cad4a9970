"""A person's place at the table."""

from functools import lru_cache

from lanthorn.language import Language, find_language
from lanthorn.table.record import Record

KEEPER = "keeper"
SHARED_SCREEN = "screen"
"""A television at the table: it sees what every player may, and does nothing."""
MAX_KEYS = 20
"""For one seat. The oldest makes way."""

_language = lru_cache(maxsize=64)(find_language)


class Seat(Record, tag="seat"):
    name: str
    keys: tuple[str, ...] = ()
    """Hashes of the tokens that open this seat."""
    language: str = "en"
    playing: str | None = None
    """The character that its player has chosen to play, if they have several."""

    undoable = False

    @property
    def is_keeper(self) -> bool:
        return self.id == KEEPER

    @property
    def speaks(self) -> Language:
        return _language(self.language)

    @property
    def is_watching(self) -> bool:
        return self.id == SHARED_SCREEN

    def with_key(self, key: str) -> "Seat":
        return self if key in self.keys else self.but(keys=(*self.keys, key)[-MAX_KEYS:])


ANY_PLAYER = Seat("any-player", "")
"""A reader who knows only what the whole table does."""
