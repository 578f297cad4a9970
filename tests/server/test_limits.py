"""Limits, floods and stalled clients."""

import asyncio
import socket
import threading
import time
import weakref
from contextlib import closing
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from lanthorn.play.talk import Speak
from lanthorn.refusal import Refusal
from lanthorn.server import http
from lanthorn.server.limits import MAX_DEVICES, LeakyBuckets, Limits, RateLimiter
from lanthorn.server.sockets.frames import NOT_NOW
from lanthorn.store import writes
from tests.serving import PATIENCE, done, png, refusal


def test_the_promised_minimums_pass(new_server):
    ann = new_server(limits=Limits()).found().seat("Ann")
    for line in ("a" * 4_000, "/r 1d1000000+1000000", "/r 1000d6"):
        assert ann.say(line)
    connection = ann.socket()
    for number in range(200):
        connection.send(Speak("Hello.", id=str(number)))
    assert not any(connection.reply().get("error") for _ in range(200))


@pytest.mark.parametrize("line", ["a" * 8_001, "/r 100000d6", "/r 1d99999999999", "/r " + "(" * 200 + "1" + ")" * 200])
def test_a_line_past_a_limit_is_refused(server, line):
    keeper = server.found()
    assert refusal(keeper.attempt({"type": "say", "text": line}))[0] in (400, 413)
    assert keeper.log == []


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(server):
    keeper, large = server.found(), b" " * (http.MAX_BODY + 1)
    assert refusal(keeper.post("commands", content=large)) == (413, "too-large")
    assert refusal(keeper.post("commands", content=iter([large]))) == (413, "too-large")
    connection = keeper.socket()
    with pytest.raises(ConnectionClosed):
        connection.connection.send(large)
        connection.reply()
    assert keeper.say("Still here.")


def test_a_flooding_seat_is_refused_and_nobody_else_is(new_server):
    server = new_server(limits=Limits(rate=1))
    keeper = server.found()
    ann, bob = keeper.seat("Ann"), keeper.seat("Bob")
    flood = ann.socket()
    assert flood.do(Speak("Flood")).get("code") is None
    assert any(flood.do(Speak("Flood")).get("code") == "too-fast" for _ in range(20))
    assert refusal(ann.attempt(Speak("Flood"))) == (429, "too-fast")
    assert bob.say("Quiet, please.")
    server.now += 60
    assert ann.say("Sorry.")


def test_long_work_counts_for_more_than_one_action(monkeypatch):
    monkeypatch.setattr(time, "thread_time", iter([0, 5, 0, 61]).__next__)
    rates = RateLimiter(50, lambda: 0)
    with rates.timing("ann"):
        pass
    asyncio.run(rates.work("bob", int))
    rates.charge("bob")
    with pytest.raises(Refusal, match="too much at once"):
        rates.charge("ann")
    with pytest.raises(Refusal, match="too much at once"):
        asyncio.run(rates.work("bob", int))


@pytest.mark.parametrize("line", [".st " + "dex+1000d6 " * 700, ".ra 100#Dodge\n" * 20])
def test_no_one_action_can_keep_the_server_to_itself(server, line):
    ann = server.found().seat("Ann", plays="Ada Marsh")
    assert refusal(ann.attempt({"type": "say", "text": line})) == (413, "too-large")


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(server, monkeypatch):
    monkeypatch.setattr("lanthorn.server.sockets.connection.MAX_BACKLOG", 2**18)
    keeper = server.found()
    ann = keeper.seat("Ann")
    thin = socket.socket()
    thin.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
    thin.connect(("127.0.0.1", server.port))
    stalled = ann.socket(sock=thin, max_queue=1)
    stalled.next("whole")
    noise = Random(0)
    for _ in range(60):
        assert keeper.do(Speak("".join(map(chr, noise.choices(range(0x20000, 0x2A000), k=30_000)))))
    with pytest.raises(ConnectionClosed):
        stalled.reply()
    assert ann.socket().next()["type"] == "whole"


def test_a_body_that_stops_coming_is_given_up_on(server, monkeypatch):
    keeper = server.found()
    monkeypatch.setattr(http, "STALL_SECONDS", 0.01)
    with closing(socket.create_connection(("127.0.0.1", server.port), PATIENCE)) as client:
        head = f"POST /api/tables/{keeper.table}/join HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{{"
        client.sendall(head.encode())
        assert client.recv(100).startswith(b"HTTP/1.1 408")


def test_a_seat_has_only_so_many_windows(server):
    keeper = server.found()
    for _ in range(MAX_DEVICES):
        keeper.socket().next("whole")
    with pytest.raises(ConnectionClosed) as closed:
        keeper.socket().next()
    assert closed.value.rcvd.code == NOT_NOW and "Close one" in closed.value.rcvd.reason


def test_a_player_cannot_use_up_the_room_for_pictures(server, monkeypatch):
    keeper = server.found()
    ann = keeper.seat("Ann")
    monkeypatch.setattr(writes, "PLAYERS_PICTURE_BYTES", 200)
    answers = [ann.post("pictures", under="internal", content=png(shade)).status_code for shade in range(0, 250, 25)]
    assert answers[0] == 200 and answers[-1] == 413
    assert done(keeper.post("pictures", under="internal", content=png(255)))


def test_an_idle_table_leaves_memory_and_one_that_is_watched_does_not(new_server):
    server = new_server(limits=Limits(idle=0.01))
    idle, watched = server.found(), server.found()
    watching, visit, gone = watched.socket(), idle.socket(), threading.Event()
    watching.next("whole")
    visit.do(Speak("Good night."))
    weakref.finalize(server.registry.room(idle.table), gone.set)
    visit.connection.close()
    assert gone.wait(PATIENCE)
    assert idle.log == ["Good night."]
    watched.say("Still here.")
    assert watching.next("update")["log"]


def test_an_allowance_makes_a_spender_wait_longer_and_longer_and_then_refuses():
    clock = [0]
    guesses = LeakyBuckets(rate=2, burst=1, now=lambda: clock[0])
    assert [guesses.spend("eve", 1, patience=1) for _ in range(4)] == [0, 0.5, 1, None]
    clock[0] = 2
    guesses.tidy()
    assert guesses.spend("eve", 1) == 0
