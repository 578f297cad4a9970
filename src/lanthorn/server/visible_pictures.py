"""Pictures as a seat may see them."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from lanthorn.play.parts import ShowsPictures
from lanthorn.play.scenes.cover import MapCover
from lanthorn.play.scenes.feature import covered_scene
from lanthorn.play.scenes.painting import painted
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.room import Room
from lanthorn.table import Seat

_painters = ThreadPoolExecutor(2, "painter")


async def shown_picture(registry: RoomRegistry, room: Room, seat: Seat, name: str) -> bytes | None:
    """None for a picture that no view of this seat names, as for one that does not exist."""
    table = room.table
    if not (seat.is_keeper or any(each.shows(table, seat, name) for each in table.rules.each(ShowsPictures))):
        return None
    scene = covered_scene(table, seat, name)
    data = await asyncio.to_thread(registry.environment.database.picture, room.id, (scene and scene.picture) or name)
    if data is None or scene is None:
        return data
    return await asyncio.shield(asyncio.wrap_future(_painting(data, scene.cover)))


@lru_cache(maxsize=8)
def _painting(picture: bytes, cover: MapCover) -> Future[bytes]:
    """All the players ask at the same moment, and wait for one painting."""
    return _painters.submit(painted, picture, cover)
