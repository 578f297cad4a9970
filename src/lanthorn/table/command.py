"""The three things that a seat can send: a command, a query and a gesture."""

from typing import Annotated, ClassVar

from msgspec import Meta

from lanthorn.table.audience import Audience
from lanthorn.table.history import History
from lanthorn.table.inputs import Id
from lanthorn.table.message import Message
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.turn import Turn
from lanthorn.value import Value

MAX_TYPED_DICE = 1_000


class Command(Message, kw_only=True):
    """A wish to change the table. A button, a typed line and an API call all become one."""

    id: Id = ""
    dice: Annotated[tuple[int, ...], Meta(max_length=MAX_TYPED_DICE)] = ()
    overrule: bool = False

    def run(self, turn: Turn) -> None:
        """Decide it, if the seat may send it. This is how one command calls on another."""
        turn.rules.admit(self, turn.seat)
        self.decide(turn)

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
