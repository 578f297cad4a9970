"""Previewing an import. A file comes as its bytes, since only the server can tell its encoding."""

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.game.serialisation import encode
from lanthorn.importers.imported import UNNAMED, ImportedCharacter
from lanthorn.importers.reading import MAX_BYTES, read_characters
from lanthorn.importers.table_rules import under_table_rules
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.layout import Layout
from lanthorn.rules.summary import Summary, summarise
from lanthorn.server.http import MAX_BODY, as_seat, json, raw_body
from lanthorn.value import Value


class PreviewedCharacter(ImportedCharacter, kw_only=True):
    summary: Summary


class ImportPreview(Value):
    format: str
    characters: list[PreviewedCharacter]


async def read_import(request: Request) -> Response:
    room, seat = as_seat(request)
    layout = None if request.query_params.get("role") == "npc" else room.table.rules.layout
    return json(await room.rates.work(seat.id, _preview, await raw_body(request, MAX_BYTES), layout))


def _preview(data: bytes, layout: Layout | None) -> ImportPreview:
    """Investigators are converted to the table's layout. NPCs have none, and keep their own numbers."""
    reading = read_characters(data)
    characters = [under_table_rules(each, layout) if layout else each for each in reading.characters]
    # The sheets come back in one command, which has to fit in a message.
    if len(encode([each.sheet for each in characters])) > MAX_BODY * 0.9:
        raise Refusal(_("These characters have too much text to come in together. Bring them in parts."), "too-large")
    return ImportPreview(reading.format, list(map(_previewed, characters)))


def _previewed(imported: ImportedCharacter) -> PreviewedCharacter:
    if imported.sheet.name == UNNAMED:
        imported = imported.but(sheet=imported.sheet.but(name=_("Unnamed", context="a character")))
    return PreviewedCharacter(**asdict(imported), summary=summarise(imported.sheet))


ROUTES = [Route("/internal/tables/{table}/import", read_import, methods=["POST"])]
