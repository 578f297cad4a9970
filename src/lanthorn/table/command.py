"""The three things that a seat can send: a command, a query and a gesture."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Meta

from lanthorn.table.audience import Audience
from lanthorn.table.history import History
from lanthorn.table.inputs import Id
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.value import Value

if TYPE_CHECKING:
    from lanthorn.table.turn import Turn

MAX_TYPED_DICE = 1_000


class Message(Value, tag_field="type"):
    for_players: ClassVar[bool] = False
    """Everything is the Keeper's alone until it says otherwise."""
    from_server: ClassVar[bool] = False
    """Made by a route that has done its own checks, and never read from a browser."""


class Command(Message, kw_only=True):
    """A wish to change the table. A button, a typed line and an API call all become one."""

    id: Id = ""
    dice: Annotated[tuple[int, ...], Meta(max_length=MAX_TYPED_DICE)] = ()
    overrule: bool = False

    def decide(self, turn: Turn) -> None:
        """Put records and tell events, or raise `Refusal`. Validate before rolling."""
        raise NotImplementedError


class Query(Message):
    """A question that changes nothing, for what is too large or too rare to keep in a view."""

    slow: ClassVar[bool] = False
    """Answered on another thread, so that no table waits for it."""

    def answer(self, table: Table, seat: Seat, history: History) -> Value:
        raise NotImplementedError


class Gesture(Message):
    """Something fleeting, such as a drag. It is passed on as it is, and never stored."""

    def audience(self, table: Table, seat: Seat) -> Audience:
        """Who sees it. Raises `Refusal` if this seat may not make it."""
        raise NotImplementedError
