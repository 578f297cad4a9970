"""A message is a string of English that remembers how it was made, so that it can be made again in another language."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

Argument = str | int | float
Joint = Literal["and", "or"]


class Message(str):
    """Any method of `str` gives plain English, and so does an f-string. Only another message can hold one."""

    __slots__ = ()

    def __str__(self) -> str:
        return self  # So that `str(refusal)` and `str(line)` are messages still.


class Template(Message):
    __slots__ = ("arguments", "context", "many", "template")

    template: str
    many: str
    """The English plural, if the wording depends on the argument `count`."""
    context: str
    arguments: dict[str, Argument]


class Term(Message):
    __slots__ = ()


class ListedMessage(Message):
    __slots__ = ("items", "joint")

    items: tuple[str, ...]
    joint: Joint


class JoinedMessage(Message):
    __slots__ = ("items", "separator")

    items: tuple[str, ...]
    separator: str


class WithoutFullStop(Message):
    __slots__ = ("sentence",)

    sentence: str


class DatedMessage(Message):
    __slots__ = ("brief", "moment")

    moment: datetime
    brief: bool


def _(template: str, /, *, context: str = "", **arguments: Argument) -> str:
    """Our words. `context` tells a translator which sense is meant, and lets the same English have two translations."""
    message = Template(template.format_map(arguments))
    message.template = template
    message.many = ""
    message.context = context
    message.arguments = arguments
    return message


def plural(one: str, many: str, count: int, /, *, context: str = "", **arguments: Argument) -> str:
    """Our words, where they depend on a number. Either form may show it as `{count}`."""
    arguments["count"] = count
    message = Template((one if count == 1 else many).format_map(arguments))
    message.template = one
    message.many = many
    message.context = context
    message.arguments = arguments
    return message


def term(name: str) -> str:
    """A name from the rules, such as a skill's, to be shown. One that the catalogue lacks is shown as it is."""
    return name if isinstance(name, Message) or not name else Term(name)


def listed(items: Iterable[str], joint: Joint = "and") -> str:
    """“Ada, Basil and Clara”, by each language's own rule."""
    items = tuple(items)
    if len(items) < 2:
        return items[0] if items else ""
    message = ListedMessage(f"{', '.join(items[:-1])} {joint} {items[-1]}")
    message.items = items
    message.joint = joint
    return message


def joined(separator: str, items: Iterable[str]) -> str:
    """Things that each stand alone, such as sentences or labels, side by side. Empty ones are left out."""
    items = tuple(filter(None, items))
    if len(items) < 2:
        return items[0] if items else ""
    message = JoinedMessage(separator.join(items))
    message.items = items
    message.separator = separator
    return message


def dated(moment: datetime, *, brief: bool = False) -> str:
    """“Saturday 16 October 1926, 18:00”, as each language writes it. A brief one has short names."""
    names = f"{moment:%a} {moment.day} {moment:%b}" if brief else f"{moment:%A} {moment.day} {moment:%B}"
    message = DatedMessage(f"{names} {moment.year}, {moment:%H:%M}")
    message.moment = moment
    message.brief = brief
    return message


def unstopped(sentence: str) -> str:
    """A sentence without its full stop, for something to follow it."""
    if not isinstance(sentence, Message):
        return sentence.rstrip(".")
    message = WithoutFullStop(sentence.rstrip("."))
    message.sentence = sentence
    return message
