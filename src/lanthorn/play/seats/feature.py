"""The seats as the page lists them."""

from lanthorn.play.seats.commands import (
    Join,
    LockTable,
    RemoveSeat,
    RenewInvite,
    RenewSeatToken,
    SetLanguage,
    ShareScreen,
)
from lanthorn.play.seats.door import AnswerKnock, AskForSeat, Door, show_door
from lanthorn.table import Feature, Seat, Table, View
from lanthorn.value import Value


class SeatView(Value):
    id: str
    name: str
    keeper: bool


def _show(table: Table, seat: Seat, viewer: Seat) -> SeatView | None:
    return None if seat.is_watching else SeatView(seat.id, seat.name, seat.is_keeper)


class Seats(Feature):
    accepts = (
        Join,
        RenewSeatToken,
        ShareScreen,
        RemoveSeat,
        SetLanguage,
        LockTable,
        RenewInvite,
        AskForSeat,
        AnswerKnock,
    )
    views = (View("seats", Seat, _show), View("door", Door, show_door))
