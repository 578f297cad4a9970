"""Who waits to be let back into a seat, and who has been shut out of one."""

from collections.abc import Callable, Iterable
from typing import Literal

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Record, Seat, Table, Transaction
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id
from lanthorn.value import Value

MAX_KNOCKS = 12
"""In any `KNOCKING_SECONDS`, at one table."""
KNOCKING_SECONDS = 600
HOLD_SECONDS = 120
"""For this long, nobody else's knock for the same seat takes the place of one that waits."""
MAX_CLOSED = 200

Closure = Literal["moved", "removed", "turned-away", "switched-off"]


class SeatCommand(Command):
    """Changes who is let in, and nothing of the game. So an archived table takes it too."""


class Knock(Value):
    seat: str
    key: str
    at: int

    @property
    def id(self) -> str:
        return self.key[:16]

    @property
    def number(self) -> int:
        """Shown on both screens, so that the Keeper can ask for it."""
        return 100 + int.from_bytes(self.id.encode()) % 900


class Door(Record, tag="door"):
    knocks: tuple[Knock, ...] = ()
    """One for a seat at most."""
    knocked_at: tuple[int, ...] = ()
    closed: dict[str, Closure] = {}
    """The latest keys that have stopped working, so that their holders can be told why."""

    undoable = False


def door_of(table: Table) -> Door:
    return table.get(Door) or Door(TABLE)


def close_keys(tx: Transaction, keys: Iterable[str], why: Closure) -> None:
    door = door_of(tx)
    tx.put(door.but(closed=dict([*door.closed.items(), *((key, why) for key in keys)][-MAX_CLOSED:])))


def turn_away(tx: Transaction, wanted: Callable[[Knock], bool]) -> None:
    if knocks := [each for each in door_of(tx).knocks if wanted(each)]:
        tx.put(door_of(tx).but(knocks=tuple(each for each in door_of(tx).knocks if each not in knocks)))
        close_keys(tx, (each.key for each in knocks), "turned-away")


def why_not_seated(table: Table, key: str) -> Refusal | None:
    """What to tell the holder of a key that opens no seat, if the table has ever known it."""
    door = door_of(table)
    for knock in door.knocks:
        if knock.key == key:
            words = _(
                "The Keeper has been asked to let you in as {name}. Your number is {number}.",
                name=table.find(Seat, knock.seat).name,
                number=knock.number,
            )
            return Refusal(words, "knocking")
    why = door.closed.get(key)
    return Refusal(_CLOSURES[why], why) if why else None


_CLOSURES: dict[Closure, str] = {
    "moved": _("This seat has been moved to another device. To have it here again, ask the Keeper for a link."),
    "removed": _("The Keeper has removed this seat from the table."),
    "turned-away": _("You were not let in. Speak to the Keeper before you ask again."),
    "switched-off": _("The Keeper has switched this screen off."),
}


class AskForSeat(SeatCommand, tag="knock"):
    """The server sends this for somebody whose invite it has checked. Their key opens nothing until it is admitted."""

    knock: Knock
    instead_of: str = ""
    """The key of their own earlier knock."""

    from_server = True

    def decide(self, tx: Transaction) -> None:
        seat, now = tx.find(Seat, self.knock.seat), self.knock.at
        if seat not in tx.players():
            raise Refusal(_("Only a player’s seat can be asked for."), "forbidden")
        recent = tuple(at for at in door_of(tx).knocked_at if 0 <= now - at < KNOCKING_SECONDS)
        if len(recent) >= MAX_KNOCKS:
            words = _("The Keeper has been asked too often. Wait ten minutes, or ask them for a link to your seat.")
            raise Refusal(words, "too-fast")
        turn_away(tx, lambda each: each.key == self.instead_of)
        if any(each.seat == seat.id and now - each.at < HOLD_SECONDS for each in door_of(tx).knocks):
            words = _(
                "Somebody is asking for {name}’s seat already. If it is not you, tell the Keeper.", name=seat.name
            )
            raise Refusal(words, "conflict")
        turn_away(tx, lambda each: each.seat == seat.id)
        tx.put(door_of(tx).but(knocks=(*door_of(tx).knocks, self.knock), knocked_at=(*recent, now)))


class AnswerKnock(SeatCommand, tag="answer-knock"):
    """The seat's other devices stay in."""

    knock: Id
    admit: bool

    def decide(self, tx: Transaction) -> None:
        door = door_of(tx)
        knock = next((each for each in door.knocks if each.id == self.knock), None)
        if knock is None:
            raise Refusal(_("They are no longer waiting."), "not-found")
        if self.admit:
            tx.put(door.but(knocks=tuple(each for each in door.knocks if each != knock)))
            tx.put(tx.find(Seat, knock.seat).with_key(knock.key))
        else:
            turn_away(tx, lambda each: each == knock)


class KnockView(Value):
    id: str
    seat: str
    number: int


class DoorView(Value):
    knocks: list[KnockView]


def show_door(table: Table, door: Door, seat: Seat) -> DoorView | None:
    if not (seat.is_keeper and door.knocks):
        return None
    return DoorView([KnockView(each.id, each.seat, each.number) for each in door.knocks])
