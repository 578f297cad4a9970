"""Every record, event and message that the features define, and reading them back from JSON by their tags."""

import re
from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import or_
from typing import Any, TypeVar

import msgspec

import lanthorn.game.presets  # noqa: F401  Importing the features defines their classes.
from lanthorn.game.tolerant import rebuild
from lanthorn.language import ENGLISH, Wording, read_wording
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Event, Gesture, Query, Record
from lanthorn.table.command import Message

T = TypeVar("T")
M = TypeVar("M", bound=Message)

MAX_SENT_WORDING = 500

encode = ENGLISH.encode
"""For sending. What is to be read back takes `encode_stored`, which keeps its messages."""


def members(family: type[T]) -> list[type[T]]:
    """The classes of a family that have no subclass, which are those that are stored and sent."""
    return [kind for kind in _descendants(family) if not kind.__subclasses__() and kind not in (Query, Gesture)]


def tag(kind: type[msgspec.Struct]) -> str:
    return str(kind.__struct_config__.tag)


def read_record(data: bytes) -> Record:
    record: Record = _read_stored(Record, data)
    return record


def read_event(data: bytes) -> Event:
    event: Event = _read_stored(Event, data)
    return event


def read_message(family: type[M], data: bytes | str) -> M:
    """Read what a browser sent: a `Command`, `Query` or `Gesture`, or any `Message`."""
    message: M = _read(_decoder(family, _sent), data)
    return message


def read_body(kind: type[T], data: bytes | str) -> T:
    return _read(msgspec.json.Decoder(kind, dec_hook=_sent), data)


def _read_stored(family: type, data: bytes) -> Any:
    try:
        return _decoder(family, _stored).decode(data)
    except msgspec.ValidationError:
        return rebuild(msgspec.json.decode(data), family, _shape)


def _read(decoder: "msgspec.json.Decoder[T]", data: bytes | str) -> T:
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        raise _explained(str(error)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("The request is not JSON in UTF-8.", "bad-input") from None


def _explained(fault: str) -> Refusal:
    what, _, path = fault.partition(" - at `$")
    field = (re.findall(r"[a-z_]+", path) or ["request"])[-1].replace("_", " ")
    if limit := re.fullmatch(r"Expected `(\w+)` (of length )?<= (\d+)", what):
        unit = "" if not limit[2] else " characters" if limit[1] == "str" else " items"
        return Refusal(f"Too much for “{field}”: the limit is {int(limit[3]):,}{unit}.", "too-large")
    if limit := re.fullmatch(r"Expected `\w+` >= (-?\d+)", what):
        return Refusal(f"“{field}” must be at least {int(limit[1]):,}.", "bad-input")
    return Refusal(f"There is a mistake in the {field}: {excerpt(what, 120)}.", "bad-input")


def _descendants(family: type[T]) -> Iterator[type[T]]:
    for kind in family.__subclasses__():
        yield kind
        yield from _descendants(kind)


@cache
def _union(family: type) -> Any:
    kinds: list[type] = members(family)
    return reduce(or_, (kind for kind in kinds if not getattr(kind, "from_server", False)))


@cache
def _shape(family: type) -> msgspec.inspect.Type:
    return msgspec.inspect.type_info(_union(family))


@cache
def _decoder(family: type, hook: Callable[[type, object], object]) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(_union(family), dec_hook=hook)


def _stored(kind: type, data: object) -> object:
    return read_wording(data) if kind is Wording else msgspec.convert(data, _union(kind), dec_hook=_stored)


def _sent(kind: type, data: object) -> object:
    """Whatever a browser sends is its own text, and never a template."""
    if kind is not Wording:
        return msgspec.convert(data, _union(kind), dec_hook=_sent)
    if not isinstance(data, str):
        raise ValueError("Expected `str`")
    if len(data) > MAX_SENT_WORDING:
        raise ValueError(f"Expected `str` of length <= {MAX_SENT_WORDING}")
    return data
