"""Finding words in the log. Events are worded when they are read, so the database has no text to look through."""

from collections.abc import Iterator
from threading import Lock
from weakref import WeakKeyDictionary

from lanthorn.language import ENGLISH, Language
from lanthorn.play.search.excerpts import on_one_line
from lanthorn.play.search.folding import folded
from lanthorn.play.standing import is_retracted
from lanthorn.table import Entry, History, Seat


class StoryIndex:
    """One seat's log in one language, folded. It is brought up to date when that seat searches, and never by play."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._ids: list[str] = []
        self._texts: list[str] = []
        self._reading = Lock()

    def catch_up(self, history: History, reader: Seat) -> None:
        with self._reading:
            for entry in history.entries_after(self._ids[-1] if self._ids else None, reader):
                text = _text_of(entry, self.language)
                self._ids.append(entry.id)
                self._texts.append(text)

    def entries_with(self, history: History, reader: Seat, terms: list[str]) -> Iterator[Entry]:
        """Newest first. Each is read afresh, since it may have been withdrawn or undone since it was indexed."""
        texts = self._texts
        places = list(range(len(texts)))
        for term in terms:
            places = [place for place in places if term in texts[place]]
        for place in reversed(places):
            stored = history.entry(self._ids[place])
            entry = stored.read_by(reader) if stored and stored.audience.includes(reader) else None
            texts[place] = _text_of(entry, self.language) if entry else ""
            if entry and all(term in texts[place] for term in terms):
                yield entry


def words_of(entry: Entry, language: Language) -> str:
    words = str(entry.event.words())
    return on_one_line(words if language is ENGLISH else language.say(words))  # A message is its English already.


def _text_of(entry: Entry, language: Language) -> str:
    return "" if is_retracted(entry) else folded(words_of(entry, language))


_indexes: WeakKeyDictionary[History, dict[str, StoryIndex]] = WeakKeyDictionary()
"""By seat, for as long as the table is in memory."""
_choosing = Lock()


def index_of(history: History, reader: Seat) -> StoryIndex:
    with _choosing:
        seats = _indexes.setdefault(history, {})
        if (index := seats.get(reader.id)) is None or index.language is not reader.speaks:
            index = seats[reader.id] = StoryIndex(reader.speaks)
    index.catch_up(history, reader)
    return index
