"""What the page asks for when it needs it."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from lanthorn.game.serialisation import read_client_message
from lanthorn.server.http import as_seat, json, raw_body
from lanthorn.table import Query
from lanthorn.table.log import log_page


async def answer_query(request: Request) -> Response:
    room, seat = as_seat(request)
    return json(await room.answer(seat, read_client_message(Query, await raw_body(request))))


async def read_earlier(request: Request) -> Response:
    room, seat = as_seat(request)
    return json(log_page(room.history, seat, request.query_params.get("before")))


ROUTES = [
    Route("/internal/tables/{table}/query", answer_query, methods=["POST"]),
    Route("/internal/tables/{table}/log", read_earlier),
]
