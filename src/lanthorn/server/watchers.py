"""The browsers that have a table open, and what each is sent."""

import logging
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from msgspec import UNSET, UnsetType

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.refusal import Refusal
from lanthorn.server.connection import Connection, Packed, pack
from lanthorn.server.frames import SHUT_OUT, Presence, Reply, Snapshot, Undoable, Update
from lanthorn.server.limits import MAX_DEVICES
from lanthorn.store.history import StoredHistory
from lanthorn.table import EVERYONE, Audience, Seat, Table
from lanthorn.table.feature import AnyView
from lanthorn.table.history import Batch
from lanthorn.table.log import LogItem, log_item, log_page
from lanthorn.table.seat import KEEPER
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
    def __init__(self, history: StoredHistory) -> None:
        self._history = history
        self._view_tracker = ViewTracker(_play_on)
        self._connections: dict[str, list[Connection]] = {}

    def whole(self, table: Table, seat: Seat) -> Snapshot:
        """With every sheet and map open."""
        return self._snapshot(seat, ViewTracker(_play_on).open(table, seat))

    def _snapshot(self, seat: Seat, views: Sections) -> Snapshot:
        undo = _undoable(self._history.latest_action()) if seat.is_keeper else None
        return Snapshot(views, log_page(self._history, seat), undo, seat.language)

    def _start_afresh(self, table: Table, seat: Seat, *joining: Connection) -> Packed:
        views = self._view_tracker.open(table, seat, _opened_by([*self._connections.get(seat.id, ()), *joining]))
        return pack(self._snapshot(seat, views), seat.speaks)

    def connect(self, table: Table, seat: Seat, connection: Connection) -> None:
        if len(self._connections.get(seat.id, ())) >= MAX_DEVICES:
            raise Refusal(_("This seat is open in {limit} windows already. Close one.", limit=MAX_DEVICES), "too-fast")
        if seat.id in self._connections:
            self.reopen(table, seat, connection)
        connection.send_asked_for(self._start_afresh(table, seat, connection))
        self._connections.setdefault(seat.id, []).append(connection)
        self._tell_presence()

    def reopen(self, table: Table, seat: Seat, *joining: Connection) -> None:
        """All of a seat's devices are sent what any of them has open, so that they can share their frames."""
        connections = self._connections.get(seat.id, [])
        if connections and (views := self._view_tracker.reopen(table, seat, _opened_by([*connections, *joining]))):
            frame = pack(Update(views), seat.speaks)
            for connection in connections:
                connection.send_asked_for(frame)

    def disconnect(self, connection: Connection) -> None:
        others = self._connections.get(connection.seat_id, [])
        if connection in others:
            others.remove(connection)
            if not others:
                del self._connections[connection.seat_id]
                self._view_tracker.close(connection.seat_id)
            self._tell_presence()

    def relay(self, table: Table, sender: Connection, audience: Audience, frame: Packed) -> None:
        for seat_id, connections in self._connections.items():
            if audience.includes(table.find(Seat, seat_id)):
                for connection in connections:
                    if connection is not sender:
                        connection.send(frame)

    def prepare(self, table: Table, batch: Batch, receipt: Receipt | None) -> dict[str, Packed]:
        """A frame for each connected seat that has anything to be told. Then either `publish` or `rewind`."""
        items = [log_item(entry) for entry in (*batch.entries, *batch.amended)]
        views = self._view_tracker.update(table, batch.changes)  # After the wording, which may fail.
        audiences, new = [entry.audience for entry in (*batch.entries, *batch.amended)], len(batch.entries)
        public = audiences.count(EVERYONE) == len(audiences)
        sender = receipt.sender.seat_id if receipt else None

        frames: dict[str, Packed] = {}
        alike: dict[tuple[str, tuple[bool, ...]], Packed] = {}
        news, heard = Update({}, items[:new], items[new:]), (True,) * len(items)
        for seat in table.all(Seat):
            if seat.id not in self._connections:
                continue
            if not public:
                heard = tuple([audience.includes(seat) for audience in audiences])
                news = Update({}, [*compress(items[:new], heard)], [*compress(items[new:], heard[new:])])
            undo = self._next_undo(batch, items) if seat.id == KEEPER else UNSET
            if seat.id in views or undo is not UNSET or (seat.id == sender and any(heard)):
                done = receipt.id if receipt and seat.id == sender else None
                frames[seat.id] = pack(Update(views.get(seat.id, {}), news.log, news.amended, undo, done), seat.speaks)
            elif (kind := (seat.language, heard)) in alike:
                frames[seat.id] = alike[kind]
            elif any(heard):
                frames[seat.id] = alike[kind] = pack(news, seat.speaks)
        return frames

    def rewind(self, table: Table) -> None:
        self._view_tracker = ViewTracker(_play_on)
        for seat_id, connections in self._connections.items():
            self._view_tracker.open(table, table.find(Seat, seat_id), _opened_by(connections))

    def publish(self, table: Table, batch: Batch, frames: dict[str, Packed], receipt: Receipt | None) -> None:
        reseated = [change.before for change in batch.changes if type(change.before) is Seat]
        if reseated:
            self.shut_out(keep={key for seat in table.all(Seat) for key in seat.keys})
        for seat_id, frame in frames.items():
            for connection in self._connections.get(seat_id, ()):
                connection.send(frame)
        if receipt and receipt.sender.seat_id not in frames:
            receipt.send()
        for was in reseated:
            if was.id in self._connections and (seat := table.find(Seat, was.id)).language != was.language:
                whole = self._start_afresh(table, seat)
                for connection in self._connections[seat.id]:
                    connection.send_asked_for(whole)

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


def _opened_by(connections: list[Connection]) -> set[str]:
    return {each for connection in connections for each in connection.opened}


def _play_on(view: AnyView, error: Exception) -> None:
    """One view that cannot be built must not shut anybody out of the table, least of all the Keeper who can undo it."""
    logger.error("A view of the %s cannot be built", view.section, exc_info=error)


def _undoable(action: Batch | None, lines: Sequence[Line] = ()) -> Undoable | None:
    return Undoable(action.id, action.undo_label(lines)) if action and action.label is not None else None
