"""JSON from another tool, where any key may be missing and any value may have the wrong type."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cached_property

from lanthorn.language import _
from lanthorn.refusal import Refusal

_BASE64 = re.compile(r"[A-Za-z0-9+/]*+={0,2}")
_SPACE = re.compile(r"\s*")


class JsonNode:
    """A place in a document. One that is not there is empty, and so is everything below it."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __getitem__(self, key: str) -> JsonNode:
        return JsonNode(self._by_key.get(key.casefold()))

    def __contains__(self, key: str) -> bool:
        return key.casefold() in self._by_key

    def __bool__(self) -> bool:
        return bool(self.value) or self.text == "0"

    def __iter__(self) -> Iterator[JsonNode]:
        """The items of a list. Some tools write a list of one as the item itself."""
        return map(JsonNode, self.value if isinstance(self.value, list) else [self.value] if self.value else [])

    def pairs(self) -> Iterator[tuple[str, JsonNode]]:
        if isinstance(self.value, dict):
            yield from ((key, JsonNode(value)) for key, value in self.value.items())

    @property
    def text(self) -> str:
        """A string or a number as it stands. A list or an object gives a sign that no reader takes for a value."""
        if isinstance(self.value, list | dict):
            return "[…]" if self.value else ""
        return "" if self.value is None or self.value is False else str(self.value).strip()

    @property
    def base64(self) -> str:
        """A picture as text, with or without its `data:` prefix. Empty if it is anything else."""
        picture = "".join(self.text.rpartition(",")[2].split())
        return picture if _BASE64.fullmatch(picture) else ""

    @property
    def is_true(self) -> bool:
        return self.text.casefold() == "true"

    @cached_property
    def _by_key(self) -> dict[str, object]:
        return {key.strip().casefold(): node.value for key, node in self.pairs()}


def parse_documents(text: str) -> Iterator[JsonNode]:
    """Each JSON document in a text: several may be pasted one after another."""
    decoder = json.JSONDecoder(strict=False)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            document, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as fault:
            raise Refusal(_damage(fault), "unreadable") from None
        except (RecursionError, ValueError):
            raise Refusal(_("This JSON is nested too deeply, or has a number that is too long."), "too-large") from None
        yield JsonNode(document)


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
