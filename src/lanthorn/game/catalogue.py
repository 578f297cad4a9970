"""Every record, event and message that the features define, and reading them back from JSON by their tags."""

import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Any, TypeVar

import msgspec

import lanthorn.game.presets  # noqa: F401  Importing the features defines their classes.
from lanthorn.game.tolerant import rebuild
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Event, Gesture, Query, Record
from lanthorn.table.command import Message

T = TypeVar("T")
M = TypeVar("M", bound=Message)

encode = msgspec.json.Encoder().encode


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
    message: M = _read(_decoder(family), data)
    return message


def read_body(kind: type[T], data: bytes | str) -> T:
    return _read(msgspec.json.Decoder(kind), data)


def _read_stored(family: type, data: bytes) -> Any:
    try:
        return _decoder(family).decode(data)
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
def _decoder(family: type) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(_union(family), dec_hook=_read_variant)


def _read_variant(family: type, data: object) -> object:
    return msgspec.convert(data, _union(family), dec_hook=_read_variant)
