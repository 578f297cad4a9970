"""All the tables of one server."""

import asyncio
import base64
import gc
import hmac
import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from lanthorn.dice.source import Chance, system_chance
from lanthorn.game.new_table import first_batch
from lanthorn.language import Language, _
from lanthorn.refusal import Refusal
from lanthorn.rules.presets import Preset
from lanthorn.server.limits import FREE_GUESSES, GUESSES_A_SECOND, LeakyBuckets, Limits
from lanthorn.server.room import Environment, Room
from lanthorn.server.sharing.tunnel import Tunnel
from lanthorn.store.backup import Backup, new_table_id
from lanthorn.store.database import no_table
from lanthorn.store.deleting import erasing, unlisting
from lanthorn.store.folder import DataFolder
from lanthorn.store.writer import DatabaseWriter, cannot_save
from lanthorn.store.writes import CreateTable, Write
from lanthorn.table import Settings


class RoomRegistry:
    def __init__(
        self,
        folder: DataFolder,
        address: str | None = None,
        chance: Chance = system_chance,
        now: Callable[[], float] = time.time,
        limits: Limits | None = None,
        tunnel: Tunnel | None = None,
    ) -> None:
        """`address` is where players reach this server, if others than the host can."""
        self.folder = folder
        self.tunnel = tunnel or Tunnel()
        self._address = address
        self.environment = Environment(
            folder.database, DatabaseWriter(folder.database), chance, now, limits or Limits()
        )
        self._guesses = LeakyBuckets(GUESSES_A_SECOND, FREE_GUESSES, now)
        # A room lives while a socket or a request holds it, so a table can never have two.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: set[Room] = set()
        self._erasing = asyncio.Lock()

    @property
    def address(self) -> str | None:
        return self.tunnel.status.address or self._address

    def room(self, table_id: str) -> Room:
        if (room := self._rooms.get(table_id)) is None:
            room = self._rooms[table_id] = Room(table_id, self.environment)
        self._recent.add(room)
        return room

    def end_waits(self) -> None:
        """Answer the requests that wait for news, because the server is stopping."""
        for room in self._rooms.values():
            room.feed.wake(changed=False)

    async def keep(self) -> None:
        """Let go of idle tables and of old wrong guesses, and finish any erasing, for as long as the server runs."""
        while True:
            async with self._erasing:
                with suppress(Refusal):
                    await self._erase()
            await asyncio.sleep(self.environment.limits.idle)
            self._recent.clear()
            self._guesses.tidy()
            gc.collect()

    async def found(self, name: str, preset: Preset, settings: Settings, keepers_key: str, language: Language) -> Room:
        table_id = new_table_id()
        batch = first_batch(name, preset, settings, secrets.token_hex(16), keepers_key, language)
        await self.environment.writer.save(CreateTable(table_id, int(self.environment.now()), batch))
        return self.room(table_id)

    async def restore(self, copy: Path) -> Room:
        with closing(await asyncio.to_thread(Backup, copy)) as backup:
            async with self._erasing:
                await self._erase()  # Something may be left under the same id.
                table_id = backup.id_in(self.environment.database)
                writes = backup.restoring(table_id)
                await self.environment.writer.save(next(writes))  # Only now is the id ours to clear away.
            try:
                for write in writes:
                    await self.environment.writer.save(write)
            except Refusal:
                with suppress(Refusal):
                    await self.delete(table_id)
                raise
        return self.room(table_id)

    async def delete(self, table_id: str) -> bool:
        """If this is refused the table is untouched. Otherwise it is gone: tells whether all of it is erased yet."""
        async with self._erasing:
            if not self.environment.database.exists(table_id):
                raise no_table()
            await self._save_with_reserve(unlisting(table_id))
            if room := self._rooms.pop(table_id, None):
                await room.close()
            try:
                await self._erase()
            except Refusal:
                return False
            return True

    async def _erase(self) -> None:
        try:
            for write in erasing(self.environment.database):
                await self._save_with_reserve(write)
        except sqlite3.Error as error:
            raise cannot_save(str(error)) from None
        await asyncio.to_thread(self.folder.reserve.refill)

    async def _save_with_reserve(self, write: Write) -> None:
        self.folder.reserve.draw(self.folder.reserve.size)
        await self.environment.writer.save(write)

    async def slow_down(self, address: str, refusal: Refusal) -> Refusal:
        """Hold back the answer to a wrong token. A right one never waits, so a guesser cannot lock a household out."""
        if refusal.code != "unauthorised":
            return refusal
        wait = self._guesses.spend(address, 1, self.environment.limits.longest_wait)
        if wait is None:
            return Refusal(_("Too many wrong links have been tried from here. Check yours, and try again."), "too-fast")
        await asyncio.sleep(wait)
        return refusal

    def invite(self, room: Room) -> str:
        return self._derived(f"{room.id} {room.table.info.invitation}", 15)

    def screen_token(self, room: Room, screening: str) -> str:
        return self._derived(f"{room.id} screen {screening}", 24)  # plain: a key

    def _derived(self, subject: str, size: int) -> str:
        digest = hmac.digest(self.folder.invite_key.encode(), subject.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:size]).decode()
