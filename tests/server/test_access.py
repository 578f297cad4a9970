"""Every route and every type of message, against every kind of caller.

Both are found from the code. A new one must be the Keeper's alone, or be named here.
"""

import re
from random import Random

import pytest
from starlette.routing import WebSocketRoute
from websockets.exceptions import ConnectionClosed, InvalidStatus

from lanthorn.game.serialisation import members, tag
from lanthorn.play.seats.commands import RemoveSeat, SetLanguage
from lanthorn.server.app import ROUTES
from lanthorn.server.limits import Limits
from lanthorn.server.sockets.frames import SHUT_OUT
from lanthorn.table import Command, Query
from lanthorn.table.client_message import ClientMessage, OpenViews
from tests.examples import example
from tests.serving import Client, done, refusal

ANYONES = {"/", "/t/{table}", "/page/{name}", "/api/health", "/api/openapi.json"}
ANYONES |= {"/internal/catalogue", "/internal/languages"}
BY_INVITE = {"/api/tables/{table}/join", "/internal/tables/{table}/welcome", "/internal/tables/{table}/knock"}
BY_TICKET = {"/internal/tables/{table}/tracks/{track}"}
HOSTS = {"tables", "lobby", "restore", "keeper", "backup", "archive", "delete", "sharing", "restore-parts"}
HOSTS |= {"library"}
PLAYERS = {"commands", "log", "prompts", "view", "characters", "query", "pictures", "{picture}", "import", "chronicle"}
PLAYERS |= {"search", "seat", "personal-link", "cookie", "time", "ticket"}


@pytest.fixture
def keeper(server):
    return server.found()


@pytest.fixture
def strangers(server, keeper):
    """Tokens that must open nothing at the Keeper's table."""
    removed, moved = keeper.seat("Removed"), keeper.seat("Moved")
    keeper.do(RemoveSeat(removed.seat_id))
    done(keeper.post(f"seats/{moved.seat_id}/move", under="internal"))
    return {
        "nobody": "",
        "a guesser": "a-guess",
        "somebody invited": keeper.invite,
        "a removed seat": removed.token,
        "a moved seat's old device": moved.token,
        "another table's Keeper": server.found().token,
    }


def shared_screen(keeper):
    return Client(keeper.site, keeper.table, done(keeper.post("screen", under="internal"))["url"].rpartition("=")[2])


def test_every_route_lets_in_only_those_it_is_for(server, keeper, strangers):
    callers = strangers | {
        "the host": server.host_key,
        "the Keeper": keeper.token,
        "a player": keeper.seat("Ann").token,
    }
    routes = [
        each
        for each in ROUTES
        if not isinstance(each, WebSocketRoute) and each.path not in {*ANYONES, *BY_INVITE, *BY_TICKET}
    ]
    for route in sorted(routes, key=lambda each: each.path.endswith("delete")):
        name = route.path.rpartition("/")[2]
        if name == "cookie" and "GET" in route.methods:  # It takes no token, and gives back only what it is sent.
            continue
        allowed = {"the host"} if name in HOSTS else {"the Keeper", "a player"} if name in PLAYERS else {"the Keeper"}
        path = re.sub(r"{.*?}", "x", route.path.replace("{table}", keeper.table))
        for method in route.methods - {"HEAD"}:
            callers["the shared screen"] = shared_screen(keeper).token
            if name in PLAYERS and method == "GET":
                allowed.add("the shared screen")
            for caller in sorted(callers, key=allowed.__contains__):
                server.now += 1
                status = server.request(method, path, callers[caller]).status_code
                assert status < 500, f"{method} {route.path} failed for {caller}"
                assert (status not in (401, 403)) == (caller in allowed), f"{method} {route.path}: {caller}, {status}"


def test_only_the_invite_gives_a_seat(server, keeper, strangers):
    for token in {*strangers.values(), keeper.token, server.host_key, server.found().invite} - {keeper.invite}:
        for path in BY_INVITE:
            server.now += 1
            asked = {"invite": token, "name": "Eve", "seat": "keeper"}
            assert refusal(server.request("POST", path.format(table=keeper.table), json=asked)) == (401, "unauthorised")


def test_no_socket_opens_for_a_stranger(server, keeper, strangers):
    assert [route.path for route in ROUTES if isinstance(route, WebSocketRoute)] == ["/internal/tables/{table}/socket"]
    for token in (*strangers.values(), server.host_key):
        with pytest.raises(ConnectionClosed) as closed:
            Client(server, keeper.table, token).socket().next()
        assert closed.value.rcvd.code == SHUT_OUT


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_a_player_can_send_nothing_that_is_the_keepers(server, preset):
    keeper = server.found(preset)
    ann = keeper.seat("Ann", plays="Ada Marsh")
    socket, before = ann.socket(), done(keeper.get("view"))
    kinds = [kind for kind in members(ClientMessage) if not (kind.for_players or kind.from_server)]
    assert {"undo", "remove-seat", "configure"} <= set(map(tag, kinds))
    for kind in kinds:
        message = example(kind, Random(0))
        if issubclass(kind, Query):
            assert refusal(ann.post("query", under="internal", json=message)) == (403, "forbidden"), message
            continue
        if issubclass(kind, Command):
            assert refusal(ann.attempt(message | {"overrule": True})) == (403, "forbidden"), message
        socket.send(message)
        assert socket.next("reply")["code"] == "forbidden", message
    assert done(keeper.get("view")) == before


def test_the_shared_screen_can_send_nothing_but_its_language(keeper):
    socket = shared_screen(keeper).socket()
    for kind in members(ClientMessage):
        if not (kind.from_server or issubclass(kind, Query | OpenViews | SetLanguage)):
            socket.send(example(kind, Random(0)))
            assert socket.next("reply")["code"] == "forbidden", kind


def test_not_even_the_keeper_can_send_what_the_server_makes(keeper):
    kinds = [kind for kind in members(ClientMessage) if kind.from_server]
    assert {"join", "rekey"} <= set(map(tag, kinds))
    for kind in kinds:
        message = {"type": tag(kind), "name": "Eve", "seat": "keeper", "key": "x"}
        assert refusal(keeper.attempt(message)) == (400, "bad-input")
        assert keeper.socket().do(message)["code"] == "bad-input"


def test_a_socket_opens_only_from_our_own_page(new_server):
    server = new_server(address="https://table.example.org")
    keeper = server.found()
    for origin in (server.url, "https://table.example.org"):
        assert keeper.socket(origin=origin).next()["type"] == "whole"
    for origin in ("https://elsewhere.example", "null", "https://table.example.org.evil.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            keeper.socket(origin=origin)


def test_the_page_runs_only_its_own_code_and_cannot_be_framed(server):
    policy = server.request("GET", "/").headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


def test_a_guesser_is_slowed_and_locks_nobody_out(new_server):
    server = new_server(limits=Limits(longest_wait=0))
    keeper = server.found()
    guesser = Client(server, keeper.table, "a-guess")
    assert [guesser.get("log").status_code for _ in range(32)] == [401] * 30 + [429] * 2
    assert refusal(server.request("GET", "/internal/lobby", "a-guess")) == (429, "too-fast")
    assert keeper.seat("Ann").socket().do({"type": "say", "text": "Still here."}).get("error") is None
    assert guesser.get("log", headers={"X-Forwarded-For": "192.0.2.7"}).status_code == 401
    server.now += 1
    assert guesser.get("log").status_code == 401


def test_a_greeting_that_is_no_token_is_shut_out(keeper):
    keeper.token = [1]
    with pytest.raises(ConnectionClosed) as closed:
        keeper.socket().next()
    assert closed.value.rcvd.code == SHUT_OUT
