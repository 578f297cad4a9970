"""Joining a table, renewing the keys to a seat, and shutting people out."""

from lanthorn.language import _, find_language, plural
from lanthorn.narration import Line
from lanthorn.play.seats.door import (
    Closure,
    SeatCommand,
    close_keys,
    turn_away,
)
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import folded
from lanthorn.table import Command, Event, Seat, Transaction
from lanthorn.table.inputs import Id, Name, tidy
from lanthorn.table.seat import SHARED_SCREEN
from lanthorn.table.slow import slow

MAX_SEATS = 40
_SCREEN_NAME = "The shared screen"  # plain: never shown

_nearest = slow(find_language)


class Seated(Event, tag="seated"):
    name: str
    seated: bool

    undoable = False
    reaches_all_groups = True

    def words(self) -> Line:
        if self.seated:
            return Line(_("{name} joins the table.", name=self.name))
        return Line(_("{name} leaves the table.", name=self.name))


class Join(Command, tag="join"):
    """The server sends this for somebody whose invite it has checked. No browser can."""

    name: str
    key: str
    language: str = "en"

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
                    "The name {name} is taken. If that is you, ask for your seat back instead of joining anew.",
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
        tx.put(Seat(tx.new_id(), name, (self.key,), self.language))
        tx.tell(Seated(name, True))


class RenewSeatToken(SeatCommand, tag="rekey"):
    """Give a seat a new token. A player's old device is shut out; the Keeper's stay in unless the seat is `moved`."""

    seat: str
    key: str
    moved: bool = True
    renew_invite: bool = False

    from_server = True

    def decide(self, tx: Transaction) -> None:
        seat = tx.find(Seat, self.seat)
        if self.moved:
            _shut_out(tx, seat, "moved")
        tx.put(seat.but(keys=(self.key,)) if self.moved else seat.with_key(self.key))
        if self.renew_invite:
            RenewInvite().decide(tx)


def _shut_out(tx: Transaction, seat: Seat, why: Closure) -> None:
    close_keys(tx, seat.keys, why)
    turn_away(tx, lambda knock: knock.seat == seat.id)


class ShareScreen(SeatCommand, tag="share-screen"):
    """Let the shared screen's link open its seat. With a new `screening`, every earlier screen goes dark."""

    key: str
    screening: str = ""

    from_server = True

    def decide(self, tx: Transaction) -> None:
        screen = tx.get(Seat, SHARED_SCREEN) or Seat(SHARED_SCREEN, _SCREEN_NAME, language=tx.seat.language)
        if self.screening != tx.info.screening:
            _shut_out(tx, screen, "switched-off")
            tx.put(tx.info.but(screening=self.screening))
            screen = screen.but(keys=())
        tx.put(screen.with_key(self.key))


class RemoveSeat(SeatCommand, tag="remove-seat"):
    """Shut a player out. Their investigator stays, for somebody else to take."""

    seat: Id
    renew_invite: bool = False

    def decide(self, tx: Transaction) -> None:
        seat = tx.find(Seat, self.seat)
        if seat.is_keeper:
            raise Refusal(_("A table needs its Keeper."))
        _shut_out(tx, seat, "removed")
        tx.remove(seat)
        tx.tell(Seated(seat.name, False))
        if self.renew_invite:
            RenewInvite().decide(tx)


class SetLanguage(Command, tag="set-language"):
    """For one's own seat. A language that we lack gives the nearest that we have."""

    language: Name

    for_players = True
    for_screen = True

    def decide(self, tx: Transaction) -> None:
        tx.put(tx.find(Seat, tx.seat.id).but(language=_nearest(self.language).code))


class LockTable(Command, tag="lock-table"):
    locked: bool

    def decide(self, tx: Transaction) -> None:
        tx.put(tx.info.but(locked=self.locked))


class RenewInvite(SeatCommand, tag="renew-invite"):
    def decide(self, tx: Transaction) -> None:
        tx.put(tx.info.but(invitation=tx.info.invitation + 1))
        turn_away(tx, lambda _knock: True)
