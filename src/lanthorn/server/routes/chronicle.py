"""Downloading the chronicle."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from lanthorn.play.chronicle.as_html import as_html
from lanthorn.play.chronicle.as_markdown import as_markdown
from lanthorn.play.chronicle.contents import ChronicleOptions, chronicle, reader_of
from lanthorn.play.chronicle.pictures import ChroniclePicture
from lanthorn.server.http import as_seat, body, language
from lanthorn.server.visible_pictures import shown_picture
from lanthorn.value import Value

_PIECE = 2**16

Parts = Iterator[str | ChroniclePicture]


class ChronicleRequest(Value, omit_defaults=True):
    format: Literal["html", "markdown"] = "html"
    contents: ChronicleOptions = ChronicleOptions()


async def export(request: Request) -> Response:
    room, seat = as_seat(request)
    wanted = await body(request, ChronicleRequest)
    story = await room.rates.work(seat.id, chronicle, room.table, room.history, seat, wanted.contents)
    parts: Parts = (as_markdown if wanted.format == "markdown" else as_html)(story, language.get())

    async def fetched(name: str) -> bytes | None:
        """The picture of a second version is only its believer's to fetch."""
        reader = reader_of(seat, wanted.contents)
        return await shown_picture(request, room, reader, name) or await shown_picture(request, room, seat, name)

    async def written() -> AsyncIterator[bytes]:
        """It is made as fast as it is taken, so a long story needs no more memory than one picture."""
        while piece := await room.rates.work_on(seat.id, _next_piece, parts):
            text, picture = piece
            yield text
            if picture and (data := await fetched(picture.name)):
                for chunk in picture.embedded(data):
                    yield chunk
                    await asyncio.sleep(0)  # Sending to a quick reader never waits.

    return StreamingResponse(written(), headers={"Cache-Control": "no-store"}, media_type=f"text/{wanted.format}")


def _next_piece(parts: Parts) -> tuple[bytes, ChroniclePicture | None] | None:
    """Some text, and any picture that follows it. None at the end."""
    text = bytearray()
    for part in parts:
        if isinstance(part, ChroniclePicture):
            return bytes(text), part
        text += part.encode()
        if len(text) > _PIECE:
            break
    return (bytes(text), None) if text else None


ROUTES = [Route("/internal/tables/{table}/chronicle", export, methods=["POST"])]
