"""Working on the board. It stays outside undo, as notes do."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, plural
from lanthorn.play.case_file.pins import Pin, Thread, seen_pin, show_thread
from lanthorn.play.case_file.subjects import SubjectKind, person_id, sheet_of, subjects_in
from lanthorn.play.journal.handouts import Handout, hand_over
from lanthorn.refusal import Refusal
from lanthorn.table import EVERYONE, Audience, Character, Command, Gesture, Seat, Table, Transaction
from lanthorn.table.inputs import Id, Name, ShortText, tidy
from lanthorn.table.state import missing

MAX_PINS = 200
MAX_THREADS = 400
BOARD_SIZE = 12_000

Coordinate = Annotated[int, Meta(ge=0, le=BOARD_SIZE)]
"""In the page's pixels, from the top left corner."""

_MARGIN, _COLUMN, _ROW = 12, 184, 104


def _find(table: Table, seat: Seat, pin_id: str) -> Pin:
    if (pin := seen_pin(table, seat, pin_id)) is None:
        raise Refusal(_("That is no longer on the board."), "not-found")
    return pin


def _free_spot(tx: Transaction) -> tuple[int, int]:
    """Among the pins that the sender sees, so that a hidden one leaves no telltale gap."""
    pins = [pin for pin in tx.all(Pin) if seen_pin(tx, tx.seat, pin.id)]
    if len(pins) >= MAX_PINS:
        reason = plural(
            "The board holds {count} thing at most. Take some down.",
            "The board holds {count} things at most. Take some down.",
            MAX_PINS,
        )
        raise Refusal(reason, "too-large")
    return next((spot for spot in _spots() if not any(_overlap(pin, *spot) for pin in pins)), (_MARGIN, _MARGIN))


def _spots() -> Iterator[tuple[int, int]]:
    """Staggered, to leave room for labels. Each six fill a phone's screen, and the next six stand beside or below."""
    for top, left, row in product(range(0, BOARD_SIZE // _ROW - 6, 6), (0, 2), range(6)):
        yield _MARGIN + (left + row % 2) * _COLUMN, _MARGIN + (top + row) * _ROW


def _overlap(pin: Pin, x: int, y: int) -> bool:
    return abs(pin.x - x) < _COLUMN and abs(pin.y - y) < _ROW


class PinSubject(Command, tag="pin-subject"):
    """Pin something from the sender's case file. Two who do so at once get one pin."""

    kind: SubjectKind
    subject: Id
    entry: Id = ""
    """Where a person last came up."""
    share: bool = False
    """Whether to show a private clue to the others, without which it cannot be pinned."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        pin_id = tx.id_for(f"pin {self.kind} {self.subject}")  # plain: a key
        x, y = (seen.x, seen.y) if (seen := seen_pin(tx, tx.seat, pin_id)) else _free_spot(tx)
        pin = tx.get(Pin, pin_id) or Pin(pin_id, self.kind, x, y, self.subject)
        if self.kind == "person":
            pin = self._naming(tx, pin)
            if pin.character and any(each.character == pin.character and each.id != pin_id for each in tx.all(Pin)):
                return  # They were pinned under another name.
        elif self.kind == "clue":
            pin = self._sharing(tx, pin)
        tx.put(pin.but(x=x, y=y))
        if seen_pin(tx, tx.seat, pin_id) is None:
            raise missing()

    def _naming(self, tx: Transaction, pin: Pin) -> Pin:
        entry = tx.history.entry(self.entry)
        if entry and entry.audience.includes(tx.seat):
            for person in subjects_in(tx, tx.seat, [entry.read_by(tx.seat)]):
                if person.id == self.subject:
                    sheet = sheet_of(tx, tx.seat, person.name)
                    told = pin.told | {entry.id: entry.audience}
                    return pin.but(text=person.name, character=sheet.id if sheet else pin.character, told=told)
        for character in tx.all(Character):
            if person_id(tx, character.name) == self.subject and tx.knows(tx.seat, character):
                return pin.but(character=character.id)
        raise missing()

    def _sharing(self, tx: Transaction, pin: Pin) -> Pin:
        handout = tx.find(Handout, self.subject)
        if not handout.audience.includes(tx.seat):
            raise missing()
        if handout.audience.players:
            return pin
        if not self.share:
            raise Refusal(_("That is private. Show it to the others before you pin it."), "conflict")
        hand_over(tx, handout, ())
        earlier = set(pin.group) & set(handout.audience.seats)  # Less those for whom the showing has been undone.
        return pin.but(group=tuple(sorted({*earlier, *tx.within_group(EVERYONE).seats})))


class WriteQuestion(Command, tag="write-question"):
    text: ShortText
    pin: Id = ""
    """With none, a new question."""
    was: ShortText = ""
    """How it read when the sender began."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        if not (text := tidy(self.text)):
            raise Refusal(_("Write the question."), "empty")
        if not self.pin:
            tx.put(Pin(tx.new_id("pin"), "question", *_free_spot(tx), text=text))
            return
        pin = _find(tx, tx.seat, self.pin)
        if pin.kind != "question":
            raise Refusal(_("Only a question can be rewritten."), "conflict")
        _require_unchanged(pin.text, self.was, text)
        tx.put(pin.but(text=text))


def _require_unchanged(now: str, was: str, wanted: str) -> None:
    if now and now not in (was, wanted):
        raise Refusal(
            _("Somebody has just written “{text}” there. Send yours again to replace it.", text=now), "conflict"
        )


class DragPin(Gesture, tag="drag-pin"):
    pin: Id
    x: Coordinate
    y: Coordinate

    for_players = True

    def audience(self, table: Table, seat: Seat) -> Audience:
        _find(table, seat, self.pin)
        return Audience.of(*(each.id for each in table.all(Seat) if seen_pin(table, each, self.pin)))


class MovePin(Command, tag="move-pin"):
    pin: Id
    x: Coordinate
    y: Coordinate

    for_players = True

    def decide(self, tx: Transaction) -> None:
        tx.put(_find(tx, tx.seat, self.pin).but(x=self.x, y=self.y))


class Unpin(Command, tag="unpin"):
    """Take a pin down, with its threads. It is no mistake if somebody else just has."""

    pin: Id

    for_players = True

    def decide(self, tx: Transaction) -> None:
        if pin := seen_pin(tx, tx.seat, self.pin):
            take_down(tx, pin)


def take_down(tx: Transaction, pin: Pin) -> None:
    tx.remove(pin)
    for thread in tx.all(Thread):
        if pin.id in thread.ends:
            tx.remove(thread)


class TieThread(Command, tag="tie-thread"):
    """Join two pins, or give the thread between them another label."""

    ends: tuple[Id, Id]
    label: Name = ""
    was: Name = ""
    """Its label when the sender began."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        one, other = sorted(_find(tx, tx.seat, end).id for end in self.ends)
        if one == other:
            raise Refusal(_("A thread joins two different things."))
        thread = Thread(tx.id_for(f"thread {one} {other}"), self.ends, tidy(self.label))  # plain: a key
        if before := tx.get(Thread, thread.id):
            _require_unchanged(before.label, self.was, thread.label)
        elif sum(bool(show_thread(tx, each, tx.seat)) for each in tx.all(Thread)) >= MAX_THREADS:
            reason = plural(
                "The board holds {count} thread at most. Cut some.",
                "The board holds {count} threads at most. Cut some.",
                MAX_THREADS,
            )
            raise Refusal(reason, "too-large")
        tx.put(thread)


class CutThread(Command, tag="cut-thread"):
    thread: Id

    for_players = True

    def decide(self, tx: Transaction) -> None:
        if (thread := tx.get(Thread, self.thread)) and show_thread(tx, thread, tx.seat):
            tx.remove(thread)
