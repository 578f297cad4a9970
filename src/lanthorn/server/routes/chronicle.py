"""Downloading the chronicle."""

from typing import Literal

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.play.chronicle.as_html import as_html
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.story import Contents, chronicle, reader_of
from lanthorn.server.http import as_seat, body, house_of, language
from lanthorn.server.showing import shown_picture
from lanthorn.value import Value


class ChronicleWish(Value, omit_defaults=True):
    format: Literal["html", "markdown"] = "html"
    contents: Contents = Contents()


async def export(request: Request) -> Response:
    room, seat = as_seat(request)
    wish = await body(request, ChronicleWish)
    story = await room.rates.work(seat.id, chronicle, room.table, room.history, seat, wish.contents)
    if wish.format == "markdown":
        text = await room.rates.work(seat.id, as_markdown, story, language.get())
    else:
        house, reader = house_of(request), reader_of(seat, wish.contents)
        pictures = {name: data for name in story.pictures if (data := await shown_picture(house, room, reader, name))}
        text = await room.rates.work(seat.id, as_html, story, pictures, language.get())
    return Response(text, headers={"Cache-Control": "no-store"}, media_type=f"text/{wish.format}")


ROUTES = [Route("/internal/tables/{table}/chronicle", export, methods=["POST"])]
