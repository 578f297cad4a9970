"""Messages as JSON that keeps their templates, for the database and for other processes."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

import msgspec

from lanthorn.language.message import (
    DatedMessage,
    JoinedMessage,
    ListedMessage,
    Template,
    Term,
    WithoutFullStop,
    _,
    dated,
    joined,
    listed,
    plural,
    term,
    unstopped,
)
from lanthorn.language.placeholders import pieces

MAX_SENT = 500

if TYPE_CHECKING:
    Wording = str
else:

    class _AnyString(type):
        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, str)

    class Wording(metaclass=_AnyString):
        """The type of a stored field that holds either a message or somebody's own text, which is a plain string."""


def _stored(message: object) -> dict[str, object]:
    """These keys are part of the storage format."""
    match message:
        case Template():
            stored: dict[str, object] = {"message": message.template}
            if message.many:
                stored["plural"] = message.many
            if message.context:
                stored["context"] = message.context
            if message.arguments:
                stored["with"] = message.arguments
            return stored
        case Term():
            return {"term": str.__str__(message)}
        case DatedMessage():
            return {"dated": message.moment.isoformat(), "brief": message.brief}
        case WithoutFullStop():
            return {"unstopped": message.sentence}
        case ListedMessage():
            return {"listed": message.items, "by": message.joint}
        case JoinedMessage():
            return {"joined": message.items, "by": message.separator}
    raise TypeError(f"A {type(message).__name__} cannot be stored.")


encode_stored = msgspec.json.Encoder(enc_hook=_stored).encode


def read_wording(data: object) -> str:
    """A `Wording` from plain JSON values. Raises `ValueError` if it is none."""
    match data:
        case str():
            return data
        case {"message": str(template)}:
            return _read_template(template, data)
        case {"term": str(name)}:
            return term(name)
        case {"dated": str(moment), "brief": bool(brief)}:
            return dated(datetime.fromisoformat(moment), brief=brief)
        case {"unstopped": sentence}:
            return unstopped(read_wording(sentence))
        case {"listed": list(items), "by": "and" | "or" as joint}:
            return listed(map(read_wording, items), "or" if joint == "or" else "and")
        case {"joined": list(items), "by": str(separator)}:
            return joined(separator, map(read_wording, items))
    raise ValueError("Expected `str` or a message")


def _read_template(template: str, data: Any) -> str:
    many, context, given = data.get("plural", ""), data.get("context", ""), data.get("with", {})
    if not (isinstance(many, str) and isinstance(context, str) and isinstance(given, dict)):
        raise ValueError("Expected a message")
    pieces(template), pieces(many)
    arguments: Any = {name: it if isinstance(it, int | float) else read_wording(it) for name, it in given.items()}
    try:
        if many:
            return plural(template, many, int(arguments.pop("count")), context=context, **arguments)
        return _(template, context=context, **arguments)
    except (KeyError, TypeError):
        raise ValueError("Expected the arguments of a message") from None


def read_sent(data: object) -> str:
    """A `Wording` from a browser, which is always plain text. It fails in msgspec's own words for the same faults."""
    if not isinstance(data, str):
        raise ValueError("Expected `str`")
    if len(data) > MAX_SENT:
        raise ValueError(f"Expected `str` of length <= {MAX_SENT}")
    return data


def decoder(kind: object) -> "msgspec.json.Decoder[Any]":
    """Reads back what `encode_stored` wrote, for a class with `Wording` fields."""
    return msgspec.json.Decoder(kind, dec_hook=lambda _kind, data: read_wording(data))


def to_column(wording: str) -> str | bytes:
    """For an SQL column, where plain text is text and a message is a blob."""
    return wording if type(wording) is str else encode_stored(wording)


def from_column(value: str | bytes) -> str:
    return value if isinstance(value, str) else read_wording(msgspec.json.decode(value))
