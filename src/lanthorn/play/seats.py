"""Who sits at the table."""

from lanthorn.language import _, find_language, plural
from lanthorn.narration import Line
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import folded
from lanthorn.table import Command, Event, Feature, Seat, Table, Transaction, View
from lanthorn.table.inputs import Id, Name, tidy
from lanthorn.table.seat import SHARED_SCREEN
from lanthorn.value import Value

MAX_SEATS = 40
MAX_KEEPER_DEVICES = 20


class Seated(Event, tag="seated"):
    name: str
    seated: bool

    undoable = False

    def words(self) -> Line:
        if self.seated:
            return Line(_("{name} joins the table.", name=self.name))
        return Line(_("{name} leaves the table.", name=self.name))


class Join(Command, tag="join"):
    """The server sends this for somebody whose invite it has checked. No browser can."""

    name: str
    key: str

    from_server = True

    def decide(self, tx: Transaction) -> None:
        name = tidy(self.name)
        if tx.info.locked:
            raise Refusal(_("The Keeper has locked this table."), "forbidden")
        if not name:
            raise Refusal(_("Give a name for the others to know you by."), "bad-input")
        if folded(name) in ("gm", "kp", *(folded(seat.name) for seat in tx.people())):
            raise Refusal(
                _(
                    "The name {name} is taken. If that is you, ask the Keeper to move your seat to this device.",
                    name=excerpt(name),
                ),
                "conflict",
            )
        if len(tx.people()) >= MAX_SEATS:
            raise Refusal(
                plural(
                    "This table is full: it has {count} seat.", "This table is full: it has {count} seats.", MAX_SEATS
                ),
                "too-large",
            )
        tx.put(Seat(tx.new_id(), name, (self.key,)))
        tx.tell(Seated(name, True))


class RenewSeatToken(Command, tag="rekey"):
    """Give a seat a new token. A player's old device is shut out; the Keeper's stay in unless the seat is `moved`."""

    seat: str
    key: str
    moved: bool = True

    from_server = True

    def decide(self, tx: Transaction) -> None:
        seat = tx.find(Seat, self.seat)
        tx.put(seat.but(keys=(self.key,) if self.moved else (*seat.keys, self.key)[-MAX_KEEPER_DEVICES:]))


class ShareScreen(Command, tag="share-screen"):
    """Give the shared screen a token. There is one such seat, so an earlier screen goes dark."""

    key: str

    from_server = True

    def decide(self, tx: Transaction) -> None:
        tx.put(Seat(SHARED_SCREEN, "The shared screen", (self.key,)))  # plain: never shown


class RemoveSeat(Command, tag="remove-seat"):
    """Shut a player out. Their investigator stays, for somebody else to take."""

    seat: Id

    def decide(self, tx: Transaction) -> None:
        seat = tx.find(Seat, self.seat)
        if seat.is_keeper:
            raise Refusal(_("A table needs its Keeper."))
        tx.remove(seat)
        tx.tell(Seated(seat.name, False))


class SetLanguage(Command, tag="set-language"):
    """For one's own seat. A language that we lack gives the nearest that we have."""

    language: Name

    for_players = True

    def decide(self, tx: Transaction) -> None:
        tx.put(tx.find(Seat, tx.seat.id).but(language=find_language(self.language).code))


class LockTable(Command, tag="lock-table"):
    locked: bool

    def decide(self, tx: Transaction) -> None:
        tx.put(tx.info.but(locked=self.locked))


class RenewInvite(Command, tag="renew-invite"):
    def decide(self, tx: Transaction) -> None:
        tx.put(tx.info.but(invitation=tx.info.invitation + 1))


class SeatView(Value):
    id: str
    name: str
    keeper: bool


def _show(table: Table, seat: Seat, viewer: Seat) -> SeatView | None:
    return None if seat.is_watching else SeatView(seat.id, seat.name, seat.is_keeper)


class Seats(Feature):
    accepts = (Join, RenewSeatToken, ShareScreen, RemoveSeat, SetLanguage, LockTable, RenewInvite)
    views = (View("seats", Seat, _show),)
