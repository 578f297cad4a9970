"""The public API's routes. Programs are written against them, so they may be added to but never changed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from lanthorn.game.serialisation import read_client_message
from lanthorn.language import _, joined
from lanthorn.play.hack.stress import stress_of
from lanthorn.play.prompts import Prompt, Question
from lanthorn.play.search.finding import MAX_HITS, MAX_QUERY, Search, SearchHits
from lanthorn.play.seats.commands import Join
from lanthorn.refusal import Refusal
from lanthorn.rules.summary import summarise
from lanthorn.server.http import as_host, as_invited, as_seat, body, json, language, raw_body
from lanthorn.server.room import Room
from lanthorn.server.routes.api_models import (
    AnswerPrompt,
    CharacterSummary,
    Founded,
    Health,
    Joined,
    Joining,
    Log,
    LogEntry,
    NewTable,
    OpenOption,
    OpenPrompt,
    SayLine,
    SearchResult,
    SearchResults,
    Told,
)
from lanthorn.server.tokens import new_token
from lanthorn.table import Character, Command, Seat, Table
from lanthorn.table.log import PAGE, LogItem, log_item, log_page
from lanthorn.table.seat import KEEPER
from lanthorn.table.state import missing

LONGEST_WAIT = 60
"""Seconds, which is less than proxies and tunnels allow an answer."""


async def health(request: Request) -> Response:
    """Whether the server is up."""
    return json(Health())


async def make_table(request: Request) -> Response:
    """Make a table."""
    registry = as_host(request)
    wanted = await body(request, NewTable)
    token, key = new_token()
    room = await registry.found(wanted.name, wanted.rules, wanted.settings, key, language.get())
    return json(Founded(room.id, token, registry.invite(room)))


async def join(request: Request) -> Response:
    """Take a seat at a table."""
    joining = await body(request, Joining)
    room = as_invited(request, joining.invite)
    token, key = new_token()
    await room.act(room.table.find(Seat, KEEPER), Join(joining.name, key, language.get().code))
    return json(Joined(room.id, token))


async def send_command(request: Request) -> Response:
    """Say a line, or answer a prompt. The reply comes once it is on disk. Other command types are internal."""
    room, seat = as_seat(request)
    batch = await room.act(seat, read_client_message(Command, await raw_body(request)))
    return json(Told([_worded(log_item(entry)) for entry in batch.entries if entry.audience.includes(seat)]))


async def read_log(request: Request) -> Response:
    """One page of the story, without what is secret from this seat. With `after`, `wait` is in seconds."""
    room, seat = as_seat(request)
    if "after" in request.query_params:
        return json(await _log_after(request, room, seat))
    if "wait" in request.query_params:
        raise Refusal(_("Say which entry to wait after, or leave “after” empty for the first."), "bad-input")
    page = log_page(room.history, seat, request.query_params.get("before"))
    return json(Log([_worded(item) for item in page.items], page.before))


async def _log_after(request: Request, room: Room, seat: Seat) -> Log:
    after, deadline = request.query_params["after"] or None, asyncio.get_running_loop().time() + _patience(request)
    if "before" in request.query_params:
        raise Refusal(_("Give either “before” or “after”, and not both."), "bad-input")
    if after and not ((known := room.history.entry(after)) and known.audience.includes(seat)):
        raise missing()
    # A secret does not end the wait, or its timing would tell of it.
    while not (entries := list(islice(room.history.entries_after(after, seat), PAGE))):
        if not await room.feed.changed(seat.id, deadline):
            break
        room.check_still_seated(seat)
    return Log([_worded(log_item(each)) for each in entries], entries[0].id if after and entries else None)


def _patience(request: Request) -> float:
    with suppress(ValueError):
        if (seconds := float(request.query_params.get("wait", 0))) >= 0:
            return min(seconds, LONGEST_WAIT)
    raise Refusal(_("“wait” is a number of seconds."), "bad-input")


async def read_prompts(request: Request) -> Response:
    """What this seat may answer now, oldest first."""
    room, seat = as_seat(request)
    table = room.table
    asked = [each for each in table.all(Prompt) if each.asked_of(table, [seat]) and not each.is_moot(table)]
    return json([opened for each in asked if (opened := _opened(each, each.question(table), seat)).options])


def _opened(prompt: Prompt, question: Question, seat: Seat) -> OpenPrompt:
    options = [OpenOption(each.id, each.label, each.hint) for each in question.options if each.is_for(seat)]
    text = joined(" · ", (question.title, question.detail))
    return OpenPrompt(prompt.id, text, options, prompt.character, question.pressing)


async def search(request: Request) -> Response:
    """What this seat may know that has all the words of `q`, up to `limit` of each kind."""
    room, seat = as_seat(request)
    asked = request.query_params
    words, limit = asked.get("q", ""), asked.get("limit", "50")
    if not words.strip():
        raise Refusal(_("Say what to search for, in “q”."), "bad-input")
    if len(words) > MAX_QUERY:
        raise Refusal(_("A search may have {limit} characters at most.", limit=MAX_QUERY), "too-large")
    if not (limit.isdecimal() and len(limit) < 10 and 1 <= int(limit) <= MAX_HITS):
        raise Refusal(_("“limit” is a number from 1 to {most}.", most=MAX_HITS), "bad-input")
    found = await room.answer(seat.but(language=language.get().code), Search(words, int(limit), asked.get("kind", "")))
    assert isinstance(found, SearchHits)
    results = [SearchResult(each.kind, each.id, joined(": ", (each.title, each.excerpt))) for each in found.hits]
    return json(SearchResults(results, found.more))


async def read_view(request: Request) -> Response:
    """All that this seat may know now. The layout is internal, and may change."""
    room, seat = as_seat(request)
    return json(await room.whole(seat, language.get()))


async def read_characters(request: Request) -> Response:
    """The characters whose sheets this seat may read."""
    room, seat = as_seat(request)
    return json(await room.rates.work(seat.id, _summaries, room.table, seat))


def _summaries(table: Table, seat: Seat) -> list[CharacterSummary]:
    return [
        CharacterSummary(
            **asdict(summarise(each.known_in_full_to(seat).sheet)), id=each.id, stress=stress_of(table, each).pool
        )
        for each in table.all(Character)
        if each.is_played_by(seat)
    ]


def _worded(item: LogItem) -> LogEntry:
    text = joined(" ", [str(item.line), _("[typed dice]") if item.typed else "", _("[undone]") if item.undone else ""])
    return LogEntry(item.id, item.at, text, item.typed, item.undone, item.privacy is not None)


@dataclass(frozen=True)
class Operation:
    method: Literal["GET", "POST"]
    path: str
    handler: Callable[[Request], Awaitable[Response]]
    token: Literal["host", "seat"] | None
    answer: object
    bodies: tuple[type, ...] = ()
    """It takes any one of these."""
    query: tuple[str, ...] = ()


OPERATIONS = (
    Operation("GET", "/api/health", health, None, Health),
    Operation("POST", "/api/tables", make_table, "host", Founded, (NewTable,)),
    Operation("POST", "/api/tables/{table}/join", join, None, Joined, (Joining,)),
    Operation("POST", "/api/tables/{table}/commands", send_command, "seat", Told, (SayLine, AnswerPrompt)),
    Operation("GET", "/api/tables/{table}/log", read_log, "seat", Log, query=("before", "after", "wait")),
    Operation("GET", "/api/tables/{table}/prompts", read_prompts, "seat", list[OpenPrompt]),
    Operation("GET", "/api/tables/{table}/search", search, "seat", SearchResults, query=("q", "kind", "limit")),
    Operation("GET", "/api/tables/{table}/view", read_view, "seat", dict),
    Operation("GET", "/api/tables/{table}/characters", read_characters, "seat", list[CharacterSummary]),
)
