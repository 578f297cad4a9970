"""The host's page."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.game.presets import BLURBS, TITLES, rule_set
from lanthorn.play.seats import Rekey
from lanthorn.rules.presets import Preset
from lanthorn.server.http import as_host, json, room_of
from lanthorn.server.routes.api import Joined
from lanthorn.server.tokens import new_token
from lanthorn.table import Field, Seat, Settings
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value


class ListedTable(Value):
    id: str
    name: str
    rules: str
    players: list[str]


class PresetForm(Value):
    preset: Preset
    title: str
    blurb: str
    fields: tuple[Field, ...]
    settings: Settings


class Lobby(Value):
    tables: list[ListedTable]
    presets: list[PresetForm]


async def read_lobby(request: Request) -> Response:
    database = as_host(request).world.database
    tables = [
        ListedTable(table_id, table.info.name, table.rules.title, [seat.name for seat in table.players()])
        for table_id in database.table_ids()
        if (table := database.table(table_id))
    ]
    usual = Settings()
    presets = [PresetForm(key, TITLES[key], BLURBS[key], rule_set(key, usual).settings, usual) for key in TITLES]
    return json(Lobby(tables, presets))


async def sit_as_keeper(request: Request) -> Response:
    as_host(request)
    room = room_of(request)
    token, key = new_token()
    await room.act(room.table.find(Seat, KEEPER), Rekey(KEEPER, key, moved=False))
    return json(Joined(room.id, token))


ROUTES = [
    Route("/internal/lobby", read_lobby),
    Route("/internal/tables/{table}/keeper", sit_as_keeper, methods=["POST"]),
]
