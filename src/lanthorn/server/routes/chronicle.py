"""Downloading the chronicle."""

from typing import Literal

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.play.chronicle.as_html import as_html
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.contents import ChronicleOptions, chronicle, reader_of
from lanthorn.server.http import as_seat, body, language, registry_of
from lanthorn.server.visible_pictures import shown_picture
from lanthorn.value import Value


class ChronicleRequest(Value, omit_defaults=True):
    format: Literal["html", "markdown"] = "html"
    contents: ChronicleOptions = ChronicleOptions()


async def export(request: Request) -> Response:
    room, seat = as_seat(request)
    wanted = await body(request, ChronicleRequest)
    story = await room.rates.work(seat.id, chronicle, room.table, room.history, seat, wanted.contents)
    if wanted.format == "markdown":
        text = await room.rates.work(seat.id, as_markdown, story, language.get())
    else:
        registry, reader = registry_of(request), reader_of(seat, wanted.contents)
        pictures = {
            name: data for name in story.pictures if (data := await shown_picture(registry, room, reader, name))
        }
        text = await room.rates.work(seat.id, as_html, story, pictures, language.get())
    return Response(text, headers={"Cache-Control": "no-store"}, media_type=f"text/{wanted.format}")


ROUTES = [Route("/internal/tables/{table}/chronicle", export, methods=["POST"])]
