"""A table in play: its one writer, and the browsers that watch it."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress
from typing import Any

from msgspec import UNSET, UnsetType

from lanthorn.dice.source import Chance
from lanthorn.play.seats import Rekey, RemoveSeat
from lanthorn.refusal import Refusal
from lanthorn.server.connection import Connection, Packed, pack
from lanthorn.server.frames import SHUT_OUT, Gestured, Presence, Undoable, Update, Whole
from lanthorn.server.limits import BURST_SECONDS, MAX_DEVICES, Allowances, Limits, too_fast
from lanthorn.store.database import Database, no_table
from lanthorn.store.writer import Writer
from lanthorn.store.writes import Archive, SaveBatch, archived
from lanthorn.table import Command, Gesture, Query, Seat, Table, View
from lanthorn.table.history import Batch
from lanthorn.table.log import log_item, log_page
from lanthorn.table.screens import Screens, Sections
from lanthorn.table.seat import KEEPER
from lanthorn.table.turn import batch_id, decide
from lanthorn.value import Value

UndoNews = Undoable | UnsetType | None

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class World:
    """All that is not pure."""

    database: Database
    writer: Writer
    chance: Chance
    now: Callable[[], float]
    limits: Limits


def unauthorised() -> Refusal:
    return Refusal("That link opens no seat at this table. Ask the Keeper for a new one.", "unauthorised")


class Room:
    def __init__(self, table_id: str, world: World) -> None:
        self.id = table_id
        self.table = world.database.table(table_id)
        self.history = world.database.history(table_id)
        self._archived = world.database.is_archived(table_id)
        self._closed = False
        self._world = world
        self._allowances = Allowances(world.limits.rate, world.limits.rate * BURST_SECONDS, world.now)
        self._writing = asyncio.Lock()
        self._screens = Screens(_play_on)
        self._connections: dict[str, list[Connection]] = {}

    def seat_of(self, key: str) -> Seat:
        for seat in self.table.all(Seat):
            if key in seat.keys:
                return seat
        raise unauthorised()

    def charge(self, seat_id: str, cost: float = 1) -> None:
        """Count something against a seat's rate."""
        if self._allowances.spend(seat_id, cost) is None:
            raise too_fast()

    async def act(self, seat: Seat, command: Command) -> Batch:
        """Decide, fold, save, and only then tell anyone. A command that was done before is not done again."""
        command = command if command.id else command.but(id=secrets.token_hex(12))
        async with self._writing:
            self._check_still_seated(seat)
            if done := self.history.batch(batch_id(self.table, seat, command)):
                return done
            if self._archived and not isinstance(command, Rekey | RemoveSeat):
                raise archived()
            batch = decide(self.table, seat, command, self.history, self._world.chance, int(self._world.now()))
            table = self.table.fold(batch.changes)
            try:
                # Before saving, so that what cannot be told is never kept.
                updates = self._updates(table, batch)
                await self._world.writer.save(SaveBatch(self.id, batch))
            except Exception:
                self._rewind_screens()
                raise
            self.table = table
            self._publish(batch, updates)
            return batch

    async def answer(self, seat: Seat, query: Query) -> Value:
        self._check_still_seated(seat)
        self.table.rules.admit(query, seat)
        if query.slow:
            return await asyncio.to_thread(query.answer, self.table, seat, self.history)
        return query.answer(self.table, seat, self.history)

    async def archive(self, archived: bool) -> None:
        async with self._writing:
            await self._world.writer.save(Archive(self.id, archived))
            self._archived = archived

    async def close(self) -> None:
        """Send everybody away, because the table is about to be deleted."""
        async with self._writing:
            self._closed = True
            self._shut_out(keep=set())

    def relay(self, sender: Connection, gesture: Gesture) -> None:
        seat = self.seat_of(sender.key)
        self.table.rules.admit(gesture, seat)
        audience, frame = gesture.audience(self.table, seat), pack(Gestured(seat.id, gesture))
        for seat_id, connections in self._connections.items():
            if audience.includes(self.table.find(Seat, seat_id)):
                for connection in connections:
                    if connection is not sender:
                        connection.send(frame)

    async def whole(self, seat: Seat) -> Whole:
        async with self._writing:
            return self._whole(seat, Screens(_play_on))

    async def connect(self, connection: Connection) -> None:
        async with self._writing:  # Or the log could be one command ahead of the views.
            seat = self.seat_of(connection.key)
            self._check_still_seated(seat)
            if len(self._connections.get(seat.id, ())) >= MAX_DEVICES:
                raise Refusal(f"This seat is open in {MAX_DEVICES} windows already. Close one.", "too-fast")
            connection.send(pack(self._whole(seat, self._screens)))
            self._connections.setdefault(connection.seat_id, []).append(connection)
            self._tell_presence()

    def disconnect(self, connection: Connection) -> None:
        others = self._connections.get(connection.seat_id, [])
        if connection in others:
            others.remove(connection)
            if not others:
                del self._connections[connection.seat_id]
                self._screens.close(connection.seat_id)
            self._tell_presence()

    def _check_still_seated(self, seat: Seat) -> None:
        """A seat can be moved or removed while its request is on the way."""
        if self._closed:
            raise no_table()
        now = self.table.get(Seat, seat.id)
        if now is not seat and (now is None or set(now.keys).isdisjoint(seat.keys)):
            raise unauthorised()

    def _whole(self, seat: Seat, screens: Screens) -> Whole:
        undo = _undoable(self.history.latest_action()) if seat.is_keeper else None
        return Whole(screens.open(self.table, seat), log_page(self.history, seat), undo)

    def _updates(self, table: Table, batch: Batch) -> dict[str, Packed]:
        """A frame for each connected seat that has anything to be told."""
        views = self._screens.update(table, batch.changes)
        entries = (*batch.entries, *batch.amended)
        items, new = [log_item(entry) for entry in entries], len(batch.entries)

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

    def _next_undo(self, batch: Batch) -> UndoNews:
        if batch.undoes:
            return _undoable(self.history.latest_action(skip=1))
        return _undoable(batch) or UNSET

    def _rewind_screens(self) -> None:
        self._screens = Screens(_play_on)
        for seat_id in self._connections:
            self._screens.open(self.table, self.table.find(Seat, seat_id))

    def _publish(self, batch: Batch, frames: dict[str, Packed]) -> None:
        if any(isinstance(change.before, Seat) for change in batch.changes):
            self._shut_out(keep={key for seat in self.table.all(Seat) for key in seat.keys})
        for seat_id, frame in frames.items():
            for connection in self._connections.get(seat_id, ()):
                connection.send(frame)

    def _shut_out(self, keep: set[str]) -> None:
        for connection in [each for group in self._connections.values() for each in group if each.key not in keep]:
            connection.close(SHUT_OUT)
            self.disconnect(connection)

    def _tell_presence(self) -> None:
        for connection in self._connections.get(KEEPER, ()):
            connection.send(pack(Presence(list(self._connections))))


def _play_on(view: View[Any], error: Exception) -> None:
    """One view that cannot be built must not shut anybody out of the table, least of all the Keeper who can undo it."""
    logger.error("A view of the %s cannot be built", view.section, exc_info=error)


def _undoable(action: Batch | None) -> Undoable | None:
    return Undoable(action.id, action.label) if action and action.label else None
