"""JSON from another tool, where any key may be missing and any value may have the wrong type."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice

from lanthorn.importers.ledger import Ledger
from lanthorn.importers.numbers import is_nothing, whole_number
from lanthorn.language import _
from lanthorn.refusal import Refusal

JsonPath = tuple[str | int, ...]

_MOST_VALUES = 100_000
_DEEPEST = 12
_BASE64 = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_SPACE = re.compile(r"\s*")
_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div|h[1-6])>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*+>")


class JsonNode:
    """A place in a document. One that is not there is empty, and so is everything below it.

    Reading a value takes it out of the document's ledger.
    """

    def __init__(self, value: object, ledger: Ledger[JsonPath], path: JsonPath = ()) -> None:
        self.value, self.ledger, self._path = value, ledger, path

    @classmethod
    def root(cls, document: object) -> JsonNode:
        values = dict(islice(_values(document, ()), _MOST_VALUES + 1))
        if len(values) > _MOST_VALUES:
            raise Refusal(_("This JSON holds too much for one character."), "too-large")
        return cls(document, Ledger(values, partial(_label, document)))

    def __getitem__(self, key: str) -> JsonNode:
        written = self._keys.get(key.casefold())
        return self._child(written or key, self.value.get(written) if isinstance(self.value, dict) else None)

    def __contains__(self, key: str) -> bool:
        return key.casefold() in self._keys

    def __bool__(self) -> bool:
        return bool(self.value) or str(self.value) == "0"

    def __iter__(self) -> Iterator[JsonNode]:
        """The items of a list. Some tools write a list of one as the item itself."""
        if isinstance(self.value, list):
            yield from (self._child(place, item) for place, item in enumerate(self.value))
        elif self.value:
            yield self

    def pairs(self) -> Iterator[tuple[str, JsonNode]]:
        if isinstance(self.value, dict):
            yield from ((key, self._child(key, value)) for key, value in self.value.items())

    def pass_over(self, keys: str) -> None:
        """Account for all that is under some keys, given as in `id token.name`, without keeping it."""
        for dotted in keys.split():
            node = self
            for key in dotted.split("."):
                node = node[key]
            self.ledger.pass_over(path for path, _text in _values(node.value, node._path))

    def take(self) -> None:
        self.ledger.take(self._path)

    @property
    def is_set(self) -> bool:
        """Whether a value stands here. Asking does not take it."""
        return self._path in self.ledger

    @property
    def text(self) -> str:
        """A string or a number as it stands. A list or an object gives a sign that no reader takes for a value."""
        if isinstance(self.value, list | dict):
            return "[…]" if self.value else ""
        self.take()
        return "" if self.value is None or self.value is False else str(self.value).strip()

    @property
    def prose(self) -> str:
        """HTML as plain text."""
        return without_markup(self.text)

    @property
    def number(self) -> int | None:
        """Anything but a whole number stays in the ledger."""
        written = self.ledger.peek(self._path)
        return whole_number(self.text) if whole_number(written) is not None or is_nothing(written) else None

    @property
    def base64(self) -> str:
        """A picture as text, with or without its `data:` prefix. Anything else stays in the ledger."""
        picture = "".join(self.ledger.peek(self._path).rpartition(",")[2].split())
        return picture if _BASE64.fullmatch(picture) and self.text else ""

    @property
    def is_true(self) -> bool:
        return self.ledger.peek(self._path).casefold() in ("true", "false") and self.text.casefold() == "true"

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {key.strip().casefold(): key for key in self.value} if isinstance(self.value, dict) else {}

    def _child(self, step: str | int, value: object) -> JsonNode:
        return JsonNode(value, self.ledger, (*self._path, step))


def without_markup(markup: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", markup))).strip()


def _values(value: object, path: JsonPath) -> Iterator[tuple[JsonPath, str]]:
    """Every value at or below a place. Null, false and zero are what tools write for nothing."""
    if not isinstance(value, dict | list):
        if value and value != "0":
            yield path, str(value)
    elif len(path) >= _DEEPEST:
        yield path, "[…]"
    else:
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _values(part, (*path, step))


def _label(value: object, path: JsonPath) -> str:
    """`items › Club › price`: an item of a list goes by its name, if it has one."""
    steps = []
    for step in path:
        value = value[step]  # type: ignore[index]
        if isinstance(step, int):
            name = isinstance(value, dict) and (value.get("name") or value.get("label"))
            steps.append(name[:40] if isinstance(name, str) else str(step + 1))
        elif step not in ("system", "data"):
            steps.append(step[:40])
    return " › ".join(steps)


def parse_documents(text: str) -> Iterator[JsonNode]:
    """Each JSON document in a text: several may be pasted one after another, or stand in a list."""
    decoder = json.JSONDecoder(strict=False)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            document, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as fault:
            raise Refusal(_damage(fault), "unreadable") from None
        except (RecursionError, ValueError):
            raise Refusal(_("This JSON is nested too deeply, or has a number that is too long."), "too-large") from None
        yield from map(JsonNode.root, document if isinstance(document, list) else [document])


def _damage(fault: json.JSONDecodeError) -> str:
    line, column = fault.lineno, fault.colno
    if fault.pos >= len(fault.doc.rstrip()) or fault.msg.startswith("Unterminated"):
        return _(
            "This JSON is damaged at line {line}, column {column}: it stops too soon, so copy all of it.",
            line=line,
            column=column,
        )
    cause = fault.msg.lower().removesuffix(" at")  # plain: Python's words
    return _("This JSON is damaged at line {line}, column {column}: {cause}.", line=line, column=column, cause=cause)
