"""Putting messages into a language."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Sequence

import msgspec

from lanthorn.language.message import (
    Argument,
    DatedMessage,
    JoinedMessage,
    Joint,
    ListedMessage,
    Message,
    Template,
    Term,
    WithoutFullStop,
    listed,
)
from lanthorn.language.placeholders import pieces

_FULL_STOP = re.compile(r"(?<![.。])[.。]+(?=⟧?$)")


class Language:
    """There is one object for each, so it can be a key. This class is English, and a subclass changes the parts."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.encode = msgspec.json.Encoder(enc_hook=str.__str__ if code == "en" else self._encodable).encode
        """Gives JSON, with every message in this language. The keys of a dict stay as they are."""

    def say(self, text: str) -> str:
        """A message in this language, as a plain string. Anything else is somebody's own text, and stays as it is."""
        match text:
            case Template():
                return self._filled(self._template(text), text.arguments)
            case Term():
                return self._term(str.__str__(text))
            case ListedMessage():
                return self._list([self.say(each) for each in text.items], text.joint)
            case JoinedMessage():
                return self._joined(text.separator, [self.say(each) for each in text.items])
            case DatedMessage():
                return self._dated(text)
            case WithoutFullStop():
                return _FULL_STOP.sub("", self.say(text.sentence))
        return text

    def in_order(self, names: Iterable[str]) -> list[str]:
        """Terms, sorted as they are shown. An accented letter goes with the plain one."""
        return sorted(names, key=lambda name: unicodedata.normalize("NFKD", self._term(name)).casefold())

    def date(self, day: datetime.date) -> str:
        return self._words(f"{day.day} {day:%B %Y}")

    def page_catalogue(self) -> dict[str, str | dict[str, str]]:
        """The page's templates by their English, after any context and U+0004. Plurals go by their CLDR categories."""
        return {}

    def _encodable(self, value: object) -> str:
        if not isinstance(value, Message):
            raise TypeError(f"A {type(value).__name__} cannot be sent.")
        return self.say(value)

    def _filled(self, template: str, arguments: dict[str, Argument]) -> str:
        said = []
        for words, name, form in pieces(template):
            said.append(self._words(words))
            if name:
                value = arguments[name]
                said.append(self.say(value) if isinstance(value, str) else self._number(format(value, form)))
        return "".join(said)

    def _template(self, message: Template) -> str:
        return message.many if message.many and message.arguments["count"] != 1 else message.template

    def _words(self, words: str) -> str:
        return words

    def _dated(self, message: DatedMessage) -> str:
        return self._words(str.__str__(message))

    def _number(self, english: str) -> str:
        return english

    def _term(self, name: str) -> str:
        return name

    def _joined(self, separator: str, items: Sequence[str]) -> str:
        return separator.join(items)

    def _list(self, items: Sequence[str], joint: Joint) -> str:
        return str.__str__(listed(items, joint))


class _Pseudo(Language):
    """English with ⟦marks⟧ around all that a catalogue would translate. Arguments stay outside them."""

    def _words(self, words: str) -> str:
        return f"⟦{words}⟧" if words else ""

    def _term(self, name: str) -> str:
        return self._words(name)

    def _list(self, items: Sequence[str], joint: Joint) -> str:
        return f"{', '.join(items[:-1])} ⟦{joint}⟧ {items[-1]}"


ENGLISH = Language("en")
PSEUDO: Language = _Pseudo("en-XA")
