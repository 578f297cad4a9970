"""Finding words in the log. Events are worded when they are read, so the database has no text to look through."""

import re
from collections.abc import Iterator, Sequence
from threading import Lock
from weakref import WeakKeyDictionary

from lanthorn.language import ENGLISH, Language
from lanthorn.play.checks.check import CheckRolled
from lanthorn.play.retractions import is_retracted
from lanthorn.play.search.folding import folded
from lanthorn.table import Entry, Event, History, Seat


class StoryIndex:
    """One seat's log in one language, folded. It is brought up to date when that seat searches, and never by play."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._ids: list[str] = []
        self._texts: list[str] = []
        self._reading = Lock()

    def catch_up(self, history: History, reader: Seat) -> None:
        with self._reading:
            language = self.language
            rolls: dict[Event, str] = {}  # They are slow to word, and a campaign has the same few over and over.
            for entry in history.entries_after(self._ids[-1] if self._ids else None, reader):
                if type(event := entry.event) is not CheckRolled or entry.undone:
                    text = _text_of(entry, language)
                elif not (text := rolls.get(event, "")):
                    text = rolls[event] = _text_of(entry, language)
                self._ids.append(entry.id)
                self._texts.append(text)

    def entries_with(self, history: History, reader: Seat, terms: list[str]) -> Iterator[Entry]:
        """Newest first. Each is read afresh, since it may have been withdrawn or undone since it was indexed."""
        texts = self._texts
        places: Sequence[int] = range(len(texts))
        for term in terms:
            places = _holding(term, texts, places)
        for place in reversed(places):
            stored = history.entry(self._ids[place])
            entry = stored.read_by(reader) if stored and stored.audience.includes(reader) else None
            texts[place] = _text_of(entry, self.language) if entry else ""
            if entry and all(_holding(term, texts, [place]) for term in terms):
                yield entry


def _holding(term: str, texts: list[str], places: Sequence[int]) -> list[int]:
    """A phrase may run over a line's end. Allowing for that here is cheaper than tidying every text."""
    if " " not in term:
        return [place for place in places if term in texts[place]]
    phrase = re.compile(r"\s+".join(map(re.escape, term.split())))
    return [place for place in places if phrase.search(texts[place])]


def _text_of(entry: Entry, language: Language) -> str:
    if is_retracted(entry):
        return ""
    words = str(entry.event.words())
    return folded(words if language is ENGLISH else language.say(words))  # A message is its English already.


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
