"""The rule of every import: each value in a file is kept, or is listed as not read.

A reader takes what it keeps out of a `Ledger`, and passes over by name what says nothing about a character, such as
an id or a half value. Whatever is left is listed, so a field that nobody foresaw cannot be lost in silence.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.limits import brief, one_line
from lanthorn.language import _
from lanthorn.refusal import excerpt

Key = TypeVar("Key", bound=Hashable)

_QUOTED = 80


class Ledger(Generic[Key]):
    def __init__(self, values: Mapping[Key, str], label: Callable[[Key], str] = str) -> None:
        """`label` says where a value stands, in words that let its owner find it."""
        self._values = {key: text for key, value in values.items() if (text := value.strip())}
        self._left = dict.fromkeys(self._values)
        self._label = label

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def peek(self, key: Key) -> str:
        return self._values.get(key, "")

    def take(self, key: Key) -> str:
        """A value that the caller keeps, or else lists in words of its own."""
        self._left.pop(key, None)
        return self.peek(key)

    def pass_over(self, keys: Iterable[Key]) -> None:
        for key in keys:
            self.take(key)

    def left(self) -> list[Key]:
        return list(self._left)

    def settle(self, imported: ImportedCharacter) -> ImportedCharacter:
        """The character, with all that is left listed as not read."""
        return imported.but(unread=brief((*imported.unread, *map(self._unread, self._left))))

    def _unread(self, key: Key) -> str:
        place, value = one_line(self._label(key))[: 2 * _QUOTED], one_line(self._values[key][: 2 * _QUOTED])
        return _("{place}: {value}", context="a value that was not read", place=place, value=excerpt(value, _QUOTED))
