"""Every record, event and message that the features define, and reading them back from JSON by their tags."""

import re
from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import or_
from typing import Any, TypeVar

import msgspec

import lanthorn.game.presets  # noqa: F401  Importing the features defines their classes.
from lanthorn.game.tolerant_reading import rebuild
from lanthorn.language import ENGLISH, Wording, _, plural, read_sent, read_wording
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Event, Gesture, Query, Record
from lanthorn.table.client_message import ClientMessage

T = TypeVar("T")
M = TypeVar("M", bound=ClientMessage)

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


def read_client_message(family: type[M], data: bytes | str) -> M:
    """Read what a browser sent: a `Command`, `Query` or `Gesture`, or any `ClientMessage`."""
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
        raise Refusal(_("The request is not JSON in UTF-8."), "bad-input") from None


def _explained(fault: str) -> Refusal:
    what, _at, path = fault.partition(" - at `$")  # plain: msgspec’s words
    field = (re.findall(r"[a-z_]+", path) or ["request"])[-1].replace("_", " ")
    if limit := re.fullmatch(r"Expected `(\w+)` (of length )?<= (\d+)", what):
        return Refusal(_too_much(field, int(limit[3]), limit[1] if limit[2] else None), "too-large")
    if limit := re.fullmatch(r"Expected `\w+` >= (-?\d+)", what):
        return Refusal(_("“{field}” must be at least {least:,}.", field=field, least=int(limit[1])), "bad-input")
    return Refusal(_("There is a mistake in the {field}: {fault}.", field=field, fault=excerpt(what, 120)), "bad-input")


def _too_much(field: str, limit: int, length_of: str | None) -> str:
    if length_of is None:
        return _("Too much for “{field}”: the limit is {limit:,}.", field=field, limit=limit)
    if length_of == "str":
        return plural(
            "Too much for “{field}”: the limit is {count:,} character.",
            "Too much for “{field}”: the limit is {count:,} characters.",
            limit,
            field=field,
        )
    return plural(
        "Too much for “{field}”: the limit is {count:,} item.",
        "Too much for “{field}”: the limit is {count:,} items.",
        limit,
        field=field,
    )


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
    return read_sent(data) if kind is Wording else msgspec.convert(data, _union(kind), dec_hook=_sent)
