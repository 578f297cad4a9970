"""All the tables of one server."""

import base64
import hmac
import secrets
import time
from collections.abc import Callable

from lanthorn.dice.source import Chance, system_chance
from lanthorn.game.founding import founding
from lanthorn.refusal import Refusal
from lanthorn.rules.presets import Preset
from lanthorn.server.room import Room, World
from lanthorn.store.folder import Folder
from lanthorn.store.writer import Writer
from lanthorn.store.writes import FoundTable
from lanthorn.table import Settings


class House:
    def __init__(
        self,
        folder: Folder,
        address: str | None = None,
        chance: Chance = system_chance,
        now: Callable[[], float] = time.time,
    ) -> None:
        """`address` is where players reach this server, if others than the host can."""
        self.folder = folder
        self.address = address
        self.world = World(folder.database, Writer(folder.database), chance, now)
        self._rooms: dict[str, Room] = {}

    def room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            table = self.world.database.table(table_id)
            if table is None:
                raise Refusal("There is no such table here.", "no-table")
            self._rooms[table_id] = Room(table_id, table, self.world)
        return self._rooms[table_id]

    async def found(self, name: str, preset: Preset, settings: Settings, keepers_key: str) -> Room:
        table_id = secrets.token_hex(6)
        batch = founding(name, preset, settings, secrets.token_hex(16), keepers_key)
        await self.world.writer.save(FoundTable(table_id, int(self.world.now()), batch))
        return self.room(table_id)

    def invite(self, room: Room) -> str:
        subject = f"{room.id} {room.table.info.invitation}"
        digest = hmac.digest(self.folder.invite_key.encode(), subject.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:15]).decode()
