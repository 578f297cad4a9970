"""The host's page."""

import secrets
from contextlib import ExitStack, suppress
from http import HTTPStatus
from pathlib import Path

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from lanthorn.game.presets import BLURBS, TITLES, rule_set
from lanthorn.language import _
from lanthorn.play.seats.commands import RenewSeatToken
from lanthorn.rules.presets import Preset
from lanthorn.server.http import as_host, body, chunks, json, room_of
from lanthorn.server.registry import RoomRegistry
from lanthorn.server.routes.api_models import Joined
from lanthorn.server.tokens import new_token
from lanthorn.server.transfers.long_answers import FilesBeingMade, answer_in_time
from lanthorn.store.backup import MAX_BACKUP_BYTES, back_up, returning_seats
from lanthorn.store.database import TableListing
from lanthorn.store.writer import cannot_save
from lanthorn.table import Field, Seat, Settings
from lanthorn.table.feature import settings_of
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value


class ListedTable(Value):
    id: str
    name: str
    rules: str
    players: list[str]
    archived: bool = False
    damaged: bool = False
    newer: bool = False


class PresetForm(Value):
    preset: Preset
    title: str
    blurb: str
    fields: tuple[Field, ...]
    settings: Settings


class Lobby(Value):
    tables: list[ListedTable]
    presets: list[PresetForm]


class ArchiveRequest(Value):
    archived: bool


class Deleted(Value, omit_defaults=True):
    erased: bool = True
    """False if the disk would not let all of it be erased yet."""


class Restored(Value):
    table: str
    name: str
    seats: list[str]


async def read_lobby(request: Request) -> Response:
    database = as_host(request).environment.database
    tables = [_listed(each) for each in database.listings()]
    usual = Settings()
    presets = [PresetForm(key, TITLES[key], BLURBS[key], settings_of(rule_set(key, usual)), usual) for key in TITLES]
    return json(Lobby(tables, presets))


async def sit_as_keeper(request: Request) -> Response:
    as_host(request)
    room = room_of(request)
    token, key = new_token()
    await room.act(room.table.find(Seat, KEEPER), RenewSeatToken(KEEPER, key, moved="alone" in request.query_params))
    return json(Joined(room.id, token))


async def archive(request: Request) -> Response:
    as_host(request)
    wanted = await body(request, ArchiveRequest)
    await room_of(request).archive(wanted.archived)
    return json(wanted)


async def delete(request: Request) -> Response:
    registry = as_host(request)

    async def erase() -> Deleted:
        return Deleted(await registry.delete(request.path_params["table"]))

    return await answer_in_time(erase())


async def send_backup(request: Request) -> Response:
    """The host's alone, since it holds what even the Keeper may not read: players' whispers and notes."""
    registry, table_id = as_host(request), request.path_params["table"]
    backups: FilesBeingMade = request.app.state.backups

    def make() -> Path:
        back_up(registry.environment.database, table_id, file := _scratch_file(registry))
        return file

    if (file := await backups.claim(table_id, make)) is None:
        return json({}, HTTPStatus.ACCEPTED)
    headers = {"Cache-Control": "no-store"}
    return FileResponse(file, 200, headers, "application/octet-stream", BackgroundTask(file.unlink))


async def restore(request: Request) -> Response:
    registry = as_host(request)
    file = _scratch_file(registry)
    with ExitStack() as held:
        held.callback(_remove, file)
        try:
            with file.open("wb") as copy:
                async for chunk in chunks(request, MAX_BACKUP_BYTES):
                    copy.write(chunk)
        except OSError as error:
            raise cannot_save(str(error.strerror)) from None
        return await answer_in_time(_restore(registry, file, held.pop_all()))


async def _restore(registry: RoomRegistry, file: Path, held: ExitStack) -> Restored:
    with held:
        room = await registry.restore(file)
    return Restored(room.id, room.table.info.name, returning_seats(room.table))


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _scratch_file(registry: RoomRegistry) -> Path:
    return registry.folder.scratch / secrets.token_hex(8)


def _listed(listing: TableListing) -> ListedTable:
    if listing.newer:
        return ListedTable(listing.id, _("A table from a newer Lanthorn"), "", [], listing.archived, newer=True)
    if (table := listing.cover) is None:
        return ListedTable(listing.id, _("A damaged table"), "", [], listing.archived, damaged=True)
    players = [seat.name for seat in table.players()]
    return ListedTable(listing.id, table.info.name, TITLES[table.info.preset], players, listing.archived)


ROUTES = [
    Route("/internal/lobby", read_lobby),
    Route("/internal/restore", restore, methods=["POST"]),
    Route("/internal/tables/{table}/keeper", sit_as_keeper, methods=["POST"]),
    Route("/internal/tables/{table}/backup", send_backup),
    Route("/internal/tables/{table}/archive", archive, methods=["POST"]),
    Route("/internal/tables/{table}/delete", delete, methods=["POST"]),
]
