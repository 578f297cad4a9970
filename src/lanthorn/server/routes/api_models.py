"""What the public API takes and gives. Programs are written against these, so keys may be added but never changed."""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.rules.presets import Preset
from lanthorn.rules.summary import Summary
from lanthorn.table import Settings
from lanthorn.table.command import MAX_TYPED_DICE
from lanthorn.table.inputs import Id, Name, Text
from lanthorn.value import Value


class Health(Value):
    status: str = "ok"


class NewTable(Value):
    name: Name
    rules: Preset = "basic"
    settings: Settings = Settings()


class Founded(Value):
    table: str
    token: str
    """The Keeper's."""
    invite: str


class Joining(Value):
    invite: Id
    name: Name


class Joined(Value):
    table: str
    token: str


class SayLine(Value):
    """Whatever the chat box takes. Sending the same `id` again from the same seat changes nothing."""

    id: Id
    type: Literal["say"]
    text: Text
    dice: Annotated[list[int], Meta(max_length=MAX_TYPED_DICE)] = []


class AnswerPrompt(Value):
    """Takes one of a prompt's options. Sending the same `id` again from the same seat changes nothing."""

    id: Id
    type: Literal["answer"]
    prompt: Id
    option: Id
    text: Text = ""
    dice: Annotated[list[int], Meta(max_length=MAX_TYPED_DICE)] = []


class OpenOption(Value):
    id: str
    label: str
    hint: str


class OpenPrompt(Value):
    id: str
    text: str
    options: list[OpenOption]
    character: str | None
    pressing: bool
    """Whether anything waits on the answer."""


class LogEntry(Value):
    id: str
    at: int
    text: str
    typed: bool
    undone: bool
    private: bool
    """Unless every seat has it."""


class Told(Value):
    """What a command added to this seat's log."""

    entries: list[LogEntry]


class Log(Value):
    """Oldest first. Pass `before` as a query parameter for the page before; it is null at the beginning."""

    entries: list[LogEntry]
    before: str | None


class SearchResult(Value):
    kind: str
    id: str
    text: str
    """Its title, if it has one, and the words around the first match."""


class SearchResults(Value):
    results: list[SearchResult]
    more: list[str]
    """The kinds of which there are more than `limit`."""


class CharacterSummary(Summary):
    id: str
    stress: tuple[int, ...] = ()
    """The sizes of the Hack's unrolled stress dice, smallest first."""
