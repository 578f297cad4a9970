"""The browsers that have a table open, and what each is sent."""

import logging
from collections.abc import Hashable, Sequence
from itertools import compress
from typing import NamedTuple

from msgspec import UNSET, UnsetType

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.refusal import Refusal
from lanthorn.server.limits import MAX_DEVICES
from lanthorn.server.sockets.connection import Connection, Packed, pack
from lanthorn.server.sockets.frames import SHUT_OUT, Presence, Reply, Snapshot, Undoable, Update
from lanthorn.store.history import StoredHistory
from lanthorn.table import EVERYONE, Audience, Seat, Table
from lanthorn.table.event import deceived_by
from lanthorn.table.feature import AnyView
from lanthorn.table.history import Batch
from lanthorn.table.log import LogItem, log_item, log_page
from lanthorn.table.record import Change
from lanthorn.table.seat import KEEPER
from lanthorn.table.slow import Gradual
from lanthorn.table.view_tracker import Sections, ViewTracker

UndoNews = Undoable | UnsetType | None

logger = logging.getLogger(__name__)


class Receipt(NamedTuple):
    """Word that a command is done. It goes inside the sender's update, if there is one."""

    sender: Connection
    id: str

    def send(self) -> None:
        self.sender.send(pack(Reply(self.id)))


class Watchers:
    """One gradual thing is done at a time. While it pauses, a browser may leave or gesture."""

    def __init__(self, history: StoredHistory) -> None:
        self._history = history
        self._view_tracker = ViewTracker(_play_on)
        self._connections: dict[str, list[Connection]] = {}
        self._joining: Connection | None = None

    def whole(self, table: Table, seat: Seat) -> Gradual[Snapshot]:
        """With every sheet and map open."""
        return self._snapshot(seat, ViewTracker(_play_on).opening(table, seat))

    def _snapshot(self, seat: Seat, opening: Gradual[Sections]) -> Gradual[Snapshot]:
        views = yield from opening
        undo = _undoable(self._history.latest_action()) if seat.is_keeper else None
        return Snapshot(views, log_page(self._history, seat), undo, seat.language)

    def connect(self, table: Table, seat: Seat, connection: Connection) -> Gradual[None]:
        if len(self._connections.get(seat.id, ())) >= MAX_DEVICES:
            raise Refusal(_("This seat is open in {limit} windows already. Close one.", limit=MAX_DEVICES), "too-fast")
        self._joining = connection
        try:
            yield from self.reopen(table, seat)
            yield from self.start_afresh(table, seat, [connection])
        finally:
            self._joining = None
        self._connections.setdefault(seat.id, []).append(connection)
        self._tell_presence()

    def start_afresh(self, table: Table, seat: Seat, connections: list[Connection] | None = None) -> Gradual[None]:
        """Send a snapshot, by default to all of the seat's devices."""
        if connections := connections or self._connections.get(seat.id):
            opening = self._view_tracker.opening(table, seat, self._opened_by(seat))
            frame = pack((yield from self._snapshot(seat, opening)), seat.speaks)
            for connection in connections:
                connection.send_asked_for(frame)

    def reopen(self, table: Table, seat: Seat) -> Gradual[None]:
        if connections := self._connections.get(seat.id):
            views = yield from self._view_tracker.reopening(table, seat, self._opened_by(seat))
            frame = pack(Update(views), seat.speaks)
            for connection in connections if views else ():
                connection.send_asked_for(frame)

    def _opened_by(self, seat: Seat) -> set[str]:
        """All of a seat's devices are sent what any of them has open, so that they can share their frames."""
        devices = [*self._connections.get(seat.id, ()), self._joining]
        return {each for device in devices if device and device.seat_id == seat.id for each in device.opened}

    def disconnect(self, connection: Connection) -> None:
        others = self._connections.get(connection.seat_id, [])
        if connection in others:
            others.remove(connection)
            if not others:
                del self._connections[connection.seat_id]
                if not (self._joining and self._joining.seat_id == connection.seat_id):
                    self._view_tracker.close(connection.seat_id)
            self._tell_presence()

    def relay(self, table: Table, sender: Connection | None, audience: Audience, frame: Packed) -> None:
        for seat_id, connections in self._connections.items():
            if audience.includes(table.find(Seat, seat_id)):
                for connection in connections:
                    if connection is not sender:
                        connection.send(frame)

    def prepare(self, table: Table, batch: Batch, receipt: Receipt | None) -> Gradual[dict[str, Packed]]:
        """A frame for each connected seat that has anything to be told. Then either `publish` or `rewind`."""
        items = [log_item(entry) for entry in batch.entries + batch.amended]
        views = yield from self._view_tracker.updating(table, batch.changes)  # After the wording, which may fail.
        undo = self._next_undo(batch, items) if KEEPER in self._connections else UNSET
        sender, done = (receipt.sender.seat_id, receipt.id) if receipt else (None, None)
        own = {*views} if undo is UNSET else {*views, KEEPER}

        frames: dict[str, Packed] = {}
        for seats, news in _tellings(batch, items, [seat for seat in table.all(Seat) if seat.id in self._connections]):
            told = bool(news.log or news.amended)
            shared: dict[str, Packed] = {}
            for seat in seats:
                if seat.id in own or (told and seat.id == sender):
                    its_undo, its_done = undo if seat.id == KEEPER else UNSET, done if seat.id == sender else None
                    update = Update(views.get(seat.id, {}), news.log, news.amended, its_undo, its_done)
                    frames[seat.id] = pack(update, seat.speaks)
                    yield None
                elif seat.language in shared:
                    frames[seat.id] = shared[seat.language]
                elif told:
                    frames[seat.id] = shared[seat.language] = pack(news, seat.speaks)
        return frames

    def rewind(self, table: Table, batch: Batch) -> Gradual[object]:
        return self._view_tracker.updating(table, [Change(change.after, change.before) for change in batch.changes])

    def publish(self, table: Table, batch: Batch, frames: dict[str, Packed], receipt: Receipt | None) -> list[Seat]:
        """Gives the seats that have changed their language, and must start afresh."""
        reseated = [change.before for change in batch.changes if type(change.before) is Seat]
        if reseated:
            self.shut_out(keep={key for seat in table.all(Seat) for key in seat.keys})
        for seat_id, frame in frames.items():
            for connection in self._connections.get(seat_id, ()):
                connection.send(frame)
        if receipt and receipt.sender.seat_id not in frames:
            receipt.send()
        return [seat for was in reseated if (seat := table.get(Seat, was.id)) and seat.language != was.language]

    def shut_out(self, keep: set[str]) -> None:
        for connection in [each for group in self._connections.values() for each in group if each.key not in keep]:
            connection.close(SHUT_OUT)
            self.disconnect(connection)

    def _next_undo(self, batch: Batch, items: list[LogItem]) -> UndoNews:
        if batch.undoes:
            return _undoable(next((each for each in self._history.actions() if each.id not in batch.undoes), None))
        return _undoable(batch, [item.line for item in items]) or UNSET

    def _tell_presence(self) -> None:
        for connection in self._connections.get(KEEPER, ()):
            connection.send(pack(Presence(list(self._connections))))


def _tellings(batch: Batch, items: list[LogItem], seats: list[Seat]) -> list[tuple[list[Seat], Update]]:
    """The seats that are told the same of the story, and what. `items` are the entries, and then those amended."""
    entries, new = batch.entries + batch.amended, len(batch.entries)
    if all(entry.audience == EVERYONE and not entry.event.other_words for entry in entries):
        return [(seats, Update({}, items[:new], items[new:]))]
    deceived = deceived_by(entries)
    tellings: dict[Hashable, tuple[list[Seat], Update]] = {}
    for seat in seats:
        heard = tuple(entry.audience.includes(seat) for entry in entries)
        if (kind := seat.id if seat.id in deceived else heard) not in tellings:
            read = [log_item(each.read_by(seat)) for each in entries] if seat.id in deceived else items
            tellings[kind] = [], Update({}, [*compress(read[:new], heard)], [*compress(read[new:], heard[new:])])
        tellings[kind][0].append(seat)
    return [*tellings.values()]


def _play_on(view: AnyView, error: Exception) -> None:
    """One view that cannot be built must not shut anybody out of the table, least of all the Keeper who can undo it."""
    logger.error("A view of the %s cannot be built", view.section, exc_info=error)


def _undoable(action: Batch | None, lines: Sequence[Line] = ()) -> Undoable | None:
    return Undoable(action.id, action.undo_label(lines)) if action and action.label is not None else None
