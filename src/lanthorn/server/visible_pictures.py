"""Pictures as a seat may see them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request

from lanthorn.painting import PaintedArea, PaintingJob, paint
from lanthorn.play.parts import ShowsPictures
from lanthorn.play.scenes import Scene
from lanthorn.play.scenes.cover import EXTENT
from lanthorn.play.scenes.feature import covered_scene
from lanthorn.server.http import registry_of
from lanthorn.server.room import Room
from lanthorn.store.database import Database
from lanthorn.table import Seat, Table
from lanthorn.table.viewpoint import seen_from

KEPT_PAINTINGS = 8
PAINTINGS_AT_ONCE = 2

# Threads of their own, so that no other work holds up a picture.
_readers = ThreadPoolExecutor(4, "picture-reader")


class Paintings:
    """Covered maps. All the players ask at the same moment, and wait for one painting."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._painters = asyncio.Semaphore(PAINTINGS_AT_ONCE)
        self._latest: dict[tuple[str, str], asyncio.Task[bytes | None]] = {}

    async def of(self, room: Room, name: str, scene: Scene) -> bytes | None:
        painting = self._latest.pop((room.id, name), None)
        if painting is None or (painting.done() and (painting.exception() or painting.result() is None)):
            painting = asyncio.create_task(self._in_turn(room, scene))
        self._latest[room.id, name] = painting
        if len(self._latest) > KEPT_PAINTINGS:
            del self._latest[next(iter(self._latest))]
        return await asyncio.shield(painting)

    async def _in_turn(self, room: Room, scene: Scene) -> bytes | None:
        async with room.rates.painting, self._painters:
            data = await asyncio.wrap_future(_readers.submit(self._database.picture, room.id, scene.picture or ""))
            areas = [
                PaintedArea([(x / EXTENT, y / EXTENT) for x, y in each.outline], each.covered)
                for each in scene.cover.areas
            ]
            return data and await paint(PaintingJob(data, scene.cover.covered, areas))


async def shown_picture(request: Request, room: Room, seat: Seat, name: str) -> bytes | None:
    """None for a picture that no view of this seat names, as for one that does not exist."""
    database = registry_of(request).environment.database
    async with room.rates.fetching_a_picture:
        found = await asyncio.wrap_future(_readers.submit(_look_up, database, room.id, room.table, seat, name))
    paintings: Paintings = request.app.state.paintings
    return await paintings.of(room, name, found) if isinstance(found, Scene) else found


def _look_up(database: Database, table_id: str, table: Table, seat: Seat, name: str) -> bytes | Scene | None:
    table = seen_from(table, seat)
    if not (seat.is_keeper or any(each.shows(table, seat, name) for each in table.rules.each(ShowsPictures))):
        return None
    return covered_scene(table, seat, name) or database.picture(table_id, name)
