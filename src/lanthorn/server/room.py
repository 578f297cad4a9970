"""A table in play: its one writer, and the browsers that watch it."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from lanthorn.dice.source import Chance
from lanthorn.game.catalogue import encode
from lanthorn.refusal import Refusal
from lanthorn.server.connection import Connection
from lanthorn.server.frames import SHUT_OUT, Gestured, Presence, Undoable, Update, Whole
from lanthorn.store.database import Database
from lanthorn.store.writer import Writer
from lanthorn.store.writes import SaveBatch
from lanthorn.table import Command, Gesture, Query, Seat, Table
from lanthorn.table.history import Batch
from lanthorn.table.log import log_item, log_page
from lanthorn.table.screens import Screens
from lanthorn.table.seat import KEEPER
from lanthorn.table.turn import batch_id, decide
from lanthorn.value import Value


@dataclass(frozen=True)
class World:
    """All that is not pure."""

    database: Database
    writer: Writer
    chance: Chance
    now: Callable[[], float]


def unauthorised() -> Refusal:
    return Refusal("That link opens no seat at this table. Ask the Keeper for a new one.", "unauthorised")


class Room:
    def __init__(self, table_id: str, table: Table, world: World) -> None:
        self.id = table_id
        self.table = table
        self.history = world.database.history(table_id)
        self._world = world
        self._writing = asyncio.Lock()
        self._screens = Screens()
        self._connections: dict[str, list[Connection]] = {}

    def seat_of(self, key: str) -> Seat:
        seat = next((each for each in self.table.all(Seat) if key in each.keys), None)
        if seat is None:
            raise unauthorised()
        return seat

    async def act(self, seat: Seat, command: Command) -> Batch:
        """Decide, fold, save, and only then tell anyone. A command that was done before is not done again."""
        command = command if command.id else command.but(id=secrets.token_hex(12))
        async with self._writing:
            if self.table.get(Seat, seat.id) is None:
                raise unauthorised()
            if done := self.history.batch(batch_id(self.table, seat, command)):
                return done
            batch = decide(self.table, seat, command, self.history, self._world.chance, int(self._world.now()))
            table = self.table.fold(batch.changes)
            await self._world.writer.save(SaveBatch(self.id, batch))
            self.table = table
            self._publish(batch)
            return batch

    async def answer(self, seat: Seat, query: Query) -> Value:
        self.table.rules.admit(query, seat)
        if query.slow:
            return await asyncio.to_thread(query.answer, self.table, seat, self.history)
        return query.answer(self.table, seat, self.history)

    def relay(self, sender: Connection, gesture: Gesture) -> None:
        seat = self.seat_of(sender.key)
        self.table.rules.admit(gesture, seat)
        audience, frame = gesture.audience(self.table, seat), encode(Gestured(seat.id, gesture))
        for seat_id, connections in self._connections.items():
            if audience.includes(self.table.find(Seat, seat_id)):
                for connection in connections:
                    if connection is not sender:
                        connection.send(frame)

    async def whole(self, seat: Seat) -> Whole:
        async with self._writing:
            return self._whole(seat, Screens())

    async def connect(self, connection: Connection) -> None:
        async with self._writing:  # Or the log could be one command ahead of the views.
            connection.send(encode(self._whole(self.seat_of(connection.key), self._screens)))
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

    def _whole(self, seat: Seat, screens: Screens) -> Whole:
        undo = _undoable(self.history.latest_action()) if seat.is_keeper else None
        return Whole(screens.open(self.table, seat), log_page(self.history, seat), undo)

    def _publish(self, batch: Batch) -> None:
        if any(isinstance(change.before, Seat) for change in batch.changes):
            self._shut_out_old_keys()
        views = self._screens.update(self.table, batch.changes)
        told = [(entry.audience, log_item(entry)) for entry in batch.entries]
        amended = [(entry.audience, log_item(entry)) for entry in batch.amended]
        for seat_id, connections in self._connections.items():
            seat = self.table.find(Seat, seat_id)
            update = Update(
                views.get(seat_id, {}),
                [item for audience, item in told if audience.includes(seat)],
                [item for audience, item in amended if audience.includes(seat)],
            )
            if seat.is_keeper and (batch.label or batch.undoes):
                update = update.but(undo=_undoable(batch if batch.label else self.history.latest_action()))
            if update.views or update.log or update.amended or update.undo is not msgspec.UNSET:
                frame = encode(update)
                for connection in connections:
                    connection.send(frame)

    def _shut_out_old_keys(self) -> None:
        keys = {key for seat in self.table.all(Seat) for key in seat.keys}
        for connection in [each for group in self._connections.values() for each in group if each.key not in keys]:
            connection.close(SHUT_OUT)
            self.disconnect(connection)

    def _tell_presence(self) -> None:
        for connection in self._connections.get(KEEPER, ()):
            connection.send(encode(Presence(list(self._connections))))


def _undoable(action: Batch | None) -> Undoable | None:
    return Undoable(action.id, action.label) if action and action.label else None
