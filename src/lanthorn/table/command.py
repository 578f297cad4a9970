"""The three things that a seat can send: a command, a query and a gesture."""

from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, UnsetType

from lanthorn.table.audience import Audience
from lanthorn.table.client_message import ClientMessage
from lanthorn.table.group_tracking import by_group
from lanthorn.table.history import History
from lanthorn.table.inputs import Id
from lanthorn.table.moments import Marks, Moment
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.table.transaction import Transaction
from lanthorn.value import Value

MAX_TYPED_DICE = 1_000
MAX_SEEN = 250


class Command(ClientMessage, kw_only=True):
    """Asks for a change to the table. A button, a typed line and an API call all become one."""

    id: Id = ""
    dice: Annotated[tuple[int, ...], Meta(max_length=MAX_TYPED_DICE)] = ()
    overrule: bool = False
    seen: Annotated[dict[Id, Marks], Meta(max_length=MAX_SEEN)] | UnsetType = UNSET
    """The marks that were on the sender's screen, by the id of their record."""
    in_group: Id | UnsetType = UNSET
    """The group of a split party that the Keeper was turned to, when sending it."""

    aimed_at: ClassVar[tuple[Moment[Any], ...]] = ()
    """It is refused if one of these has passed since the sender looked."""
    brings_npcs: ClassVar[bool] = False
    """While the party is split, the NPCs that it names come to the Keeper's group, instead of taking it to theirs."""
    spans_groups: ClassVar[bool] = False
    """It takes place in the sender's group, wherever those that it names are."""

    def run(self, tx: Transaction) -> None:
        """Decide it, if the seat may send it. This is how one command calls on another."""
        tx.rules.admit(self, tx.seat)
        if self.spans_groups or not tx.is_divided:
            self.take_place(tx)
            return
        for group, part in by_group(tx, self, brings_npcs=self.brings_npcs):
            with tx.in_group(group):
                part.take_place(tx)

    def take_place(self, tx: Transaction) -> None:
        """For a family of commands to put its own conditions before `decide`."""
        self.decide(tx)

    def decide(self, tx: Transaction) -> None:
        """Put records and tell events, or raise `Refusal`. Validate before rolling."""
        raise NotImplementedError


class Query(ClientMessage):
    """A question that changes nothing, for what is too large or too rare to keep in a view."""

    slow: ClassVar[bool] = False
    """Answered on another thread, so that no table waits for it."""

    def answer(self, table: Table, seat: Seat, history: History) -> Value:
        raise NotImplementedError


class Gesture(ClientMessage):
    """Something fleeting, such as a drag. It is passed on as it is, and never stored."""

    def audience(self, table: Table, seat: Seat) -> Audience:
        """Who sees it. Raises `Refusal` if this seat may not make it."""
        raise NotImplementedError
