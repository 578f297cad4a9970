"""The browsers that have a table open, and what each is sent."""

import logging
from itertools import compress
from typing import Any

from msgspec import UNSET, UnsetType

from lanthorn.refusal import Refusal
from lanthorn.server.connection import Connection, Packed, pack
from lanthorn.server.frames import SHUT_OUT, Presence, Undoable, Update, Whole
from lanthorn.server.limits import MAX_DEVICES
from lanthorn.store.history import StoredHistory
from lanthorn.table import Audience, Seat, Table, View
from lanthorn.table.history import Batch
from lanthorn.table.log import log_item, log_page
from lanthorn.table.screens import Screens, Sections
from lanthorn.table.seat import KEEPER

UndoNews = Undoable | UnsetType | None

logger = logging.getLogger(__name__)


class Watchers:
    def __init__(self, history: StoredHistory) -> None:
        self._history = history
        self._screens = Screens(_play_on)
        self._connections: dict[str, list[Connection]] = {}

    def whole(self, table: Table, seat: Seat, screens: Screens | None = None) -> Whole:
        undo = _undoable(self._history.latest_action()) if seat.is_keeper else None
        return Whole((screens or Screens(_play_on)).open(table, seat), log_page(self._history, seat), undo)

    def connect(self, table: Table, seat: Seat, connection: Connection) -> None:
        if len(self._connections.get(seat.id, ())) >= MAX_DEVICES:
            raise Refusal(f"This seat is open in {MAX_DEVICES} windows already. Close one.", "too-fast")
        connection.send(pack(self.whole(table, seat, self._screens)))
        self._connections.setdefault(seat.id, []).append(connection)
        self._tell_presence()

    def disconnect(self, connection: Connection) -> None:
        others = self._connections.get(connection.seat_id, [])
        if connection in others:
            others.remove(connection)
            if not others:
                del self._connections[connection.seat_id]
                self._screens.close(connection.seat_id)
            self._tell_presence()

    def relay(self, table: Table, sender: Connection, audience: Audience, frame: Packed) -> None:
        for seat_id, connections in self._connections.items():
            if audience.includes(table.find(Seat, seat_id)):
                for connection in connections:
                    if connection is not sender:
                        connection.send(frame)

    def prepare(self, table: Table, batch: Batch) -> dict[str, Packed]:
        """A frame for each connected seat that has anything to be told. Then either `publish` or `rewind`."""
        entries = (*batch.entries, *batch.amended)
        items, new = [log_item(entry) for entry in entries], len(batch.entries)
        views = self._screens.update(table, batch.changes)  # After the wording, which may fail.

        def update(heard: tuple[bool, ...], views: Sections, undo: UndoNews) -> Packed:
            return pack(Update(views, [*compress(items[:new], heard)], [*compress(items[new:], heard[new:])], undo))

        frames: dict[str, Packed] = {}
        alike: dict[tuple[bool, ...], Packed] = {}
        for seat in table.all(Seat):
            if seat.id not in self._connections:
                continue
            heard = tuple([entry.audience.includes(seat) for entry in entries])
            undo = self._next_undo(batch) if seat.id == KEEPER else UNSET
            if seat.id in views or undo is not UNSET:
                frames[seat.id] = update(heard, views.get(seat.id, {}), undo)
            elif any(heard):
                frames[seat.id] = alike[heard] = alike.get(heard) or update(heard, {}, UNSET)
        return frames

    def rewind(self, table: Table) -> None:
        self._screens = Screens(_play_on)
        for seat_id in self._connections:
            self._screens.open(table, table.find(Seat, seat_id))

    def publish(self, table: Table, batch: Batch, frames: dict[str, Packed]) -> None:
        if any(isinstance(change.before, Seat) for change in batch.changes):
            self.shut_out(keep={key for seat in table.all(Seat) for key in seat.keys})
        for seat_id, frame in frames.items():
            for connection in self._connections.get(seat_id, ()):
                connection.send(frame)

    def shut_out(self, keep: set[str]) -> None:
        for connection in [each for group in self._connections.values() for each in group if each.key not in keep]:
            connection.close(SHUT_OUT)
            self.disconnect(connection)

    def _next_undo(self, batch: Batch) -> UndoNews:
        if batch.undoes:
            return _undoable(self._history.latest_action(skip=1))
        return _undoable(batch) or UNSET

    def _tell_presence(self) -> None:
        for connection in self._connections.get(KEEPER, ()):
            connection.send(pack(Presence(list(self._connections))))


def _play_on(view: View[Any], error: Exception) -> None:
    """One view that cannot be built must not shut anybody out of the table, least of all the Keeper who can undo it."""
    logger.error("A view of the %s cannot be built", view.section, exc_info=error)


def _undoable(action: Batch | None) -> Undoable | None:
    return Undoable(action.id, action.label) if action and action.label else None
