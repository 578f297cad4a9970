"""All the tables of one server."""

import asyncio
import base64
import gc
import hmac
import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from lanthorn.dice.source import Chance, system_chance
from lanthorn.game.founding import founding
from lanthorn.language import Language, _
from lanthorn.refusal import Refusal
from lanthorn.rules.presets import Preset
from lanthorn.server.limits import FREE_GUESSES, GUESSES_A_SECOND, Allowances, Limits
from lanthorn.server.room import Room, World
from lanthorn.store.backup import Backup, deleting, new_table_id
from lanthorn.store.database import no_table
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
        limits: Limits | None = None,
    ) -> None:
        """`address` is where players reach this server, if others than the host can."""
        self.folder = folder
        self.address = address
        self.world = World(folder.database, Writer(folder.database), chance, now, limits or Limits())
        self._guesses = Allowances(GUESSES_A_SECOND, FREE_GUESSES, now)
        # A room lives while a socket or a request holds it, so a table can never have two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: set[Room] = set()
        self._leaving: set[str] = set()

    def room(self, table_id: str) -> Room:
        if table_id in self._leaving:
            raise no_table()
        if (room := self._rooms.get(table_id)) is None:
            room = self._rooms[table_id] = Room(table_id, self.world)
        self._recent.add(room)
        return room

    async def keep(self) -> None:
        """Let go of idle tables and of old wrong guesses, for as long as the server runs."""
        while True:
            await asyncio.sleep(self.world.limits.idle)
            self._recent.clear()
            self._guesses.tidy()
            gc.collect()

    async def found(self, name: str, preset: Preset, settings: Settings, keepers_key: str, language: Language) -> Room:
        table_id = new_table_id()
        batch = founding(name, preset, settings, secrets.token_hex(16), keepers_key, language)
        await self.world.writer.save(FoundTable(table_id, int(self.world.now()), batch))
        return self.room(table_id)

    async def restore(self, copy: Path) -> Room:
        with closing(await asyncio.to_thread(Backup, copy)) as backup:
            table_id = backup.id_in(self.world.database)
            writes = backup.restoring(table_id)
            await self.world.writer.save(next(writes))  # Only now is the id ours to clear away.
            try:
                for write in writes:
                    await self.world.writer.save(write)
            except Refusal:
                with suppress(Refusal):
                    await self.delete(table_id)
                raise
        return self.room(table_id)

    async def delete(self, table_id: str) -> None:
        if table_id in self._leaving or not self.world.database.exists(table_id):
            raise no_table()
        self._leaving.add(table_id)
        try:
            if room := self._rooms.pop(table_id, None):
                await room.close()
            for write in deleting(self.world.database, table_id):
                await self.world.writer.save(write)
        finally:
            self._leaving.remove(table_id)

    async def slow_down(self, address: str, refusal: Refusal) -> Refusal:
        """Hold back the answer to a wrong token. A right one never waits, so a guesser cannot lock a household out."""
        if refusal.code != "unauthorised":
            return refusal
        wait = self._guesses.spend(address, 1, self.world.limits.longest_wait)
        if wait is None:
            return Refusal(_("Too many wrong links have been tried from here. Check yours, and try again."), "too-fast")
        await asyncio.sleep(wait)
        return refusal

    def invite(self, room: Room) -> str:
        subject = f"{room.id} {room.table.info.invitation}"
        digest = hmac.digest(self.folder.invite_key.encode(), subject.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:15]).decode()
