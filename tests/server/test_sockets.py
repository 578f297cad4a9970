"""What goes down a socket: replies, retries, and each seat's language."""

import json

import pytest
from websockets.frames import Frame, Opcode

from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.seats.commands import SetLanguage
from lanthorn.play.undo import Undo
from lanthorn.server.room import RECENT_COMMANDS
from lanthorn.server.sockets.connection import LARGE, pack

PSEUDO = SetLanguage("en-XA")


@pytest.fixture
def keeper(server):
    return server.found()


@pytest.fixture
def ann(keeper):
    return keeper.seat("Ann", plays="Ada Marsh")


def seated(client):
    socket = client.socket()
    socket.next("whole")
    return socket


@pytest.mark.parametrize("size", [2, 125, 126, LARGE - 1])
def test_a_small_frame_is_packed_as_the_library_would(size):
    text = "a" * (size - 2)
    assert pack(text) == Frame(Opcode.TEXT, json.dumps(text).encode()).serialize(mask=False)


def test_the_sender_alone_finds_the_reply_inside_the_update(keeper, ann):
    own, others = seated(ann), seated(keeper.seat("Bob"))
    own.next("update")
    own.send(RollCheck("Listen", id="mine"))
    assert own.next()["done"] == "mine"
    assert "done" not in others.next()
    own.send(RollCheck("Listen", id="mine"))
    assert own.next() == {"type": "reply", "id": "mine"}


def test_a_retry_from_long_ago_changes_nothing_and_leaves_the_views_right(server, keeper, ann):
    server.dice += [90]
    first = ann.do(RollCheck("Listen", id="once"))
    for number in range(RECENT_COMMANDS):
        keeper.say(str(number))
    socket, log, (offer,) = seated(ann), keeper.log, ann.view["prompts"]

    server.dice += [1]
    assert ann.do(RollCheck("Listen", id="once")) == first
    assert keeper.log == log
    socket.send({"type": "answer", "prompt": offer, "option": "stand", "id": "next"})
    assert socket.next() == {
        "type": "update",
        "views": {"prompts": {offer: None}},
        "done": "next",
    }


def test_a_retry_that_the_rules_would_now_refuse_is_answered_as_it_was(server, keeper, ann):
    server.dice += [90]
    ann.do(RollCheck("Listen"))
    (offer,) = ann.view["prompts"]
    push = {"type": "answer", "prompt": offer, "option": "push", "id": "once"}
    first = ann.do(push)
    server.restart()
    assert ann.do(push) == first


def test_each_seat_hears_in_its_own_language(server, keeper, ann):
    english, other = seated(keeper.seat("Bob")), seated(keeper.seat("Cy"))
    own = seated(ann)
    for socket in (own, other):
        socket.do(PSEUDO)
        assert socket.next("whole")["language"] == "en-XA"

    server.dice += [90]
    own.send(RollCheck("Listen", reason="at the door"))
    update = own.next("update")
    assert update["log"][0]["line"]["text"] == "Ada Marsh⟦ rolls⟧ · at the door"
    assert [each["title"] for each in update["views"]["prompts"].values()] == ["⟦Listen⟧⟦ came up ⟧90"]
    assert other.next("update")["log"] == update["log"]
    while "log" not in (heard := english.next("update")) or "rolls" not in heard["log"][0]["line"]["text"]:
        pass
    assert heard["log"][0]["line"]["text"] == "Ada Marsh rolls · at the door"
    assert own.do(Undo())["error"] == "⟦Only the Keeper can do that.⟧"
    assert "⟦" not in json.dumps([ann.view, ann.log], ensure_ascii=False)


def test_a_change_of_language_words_the_past_again_and_stays_outside_undo(server, keeper, ann):
    server.dice += [90]
    ann.do(RollCheck("Listen"))
    socket = seated(keeper)
    socket.do(PSEUDO)
    whole = socket.next("whole")
    assert whole["log"]["items"][-1]["line"]["text"] == "Ada Marsh⟦ rolls⟧"
    assert whole["undo"]["label"].startswith("Ada Marsh⟦ rolls⟧: ⟦Listen⟧")
    keeper.do(Undo())
    server.restart()
    assert keeper.socket().next("whole")["log"]["items"][-1]["line"]["text"].startswith("⟦Undone: ⟧Ada Marsh⟦ rolls⟧")


def test_the_label_of_an_action_with_no_event_is_stored_as_a_message(server, keeper, ann):
    server.dice += [90]
    ann.do(RollCheck("Listen"))
    (offer,) = ann.view["prompts"]
    ann.do({"type": "answer", "prompt": offer, "option": "stand"})
    keeper.do(PSEUDO)
    server.restart()
    assert keeper.socket().next("whole")["undo"]["label"].startswith("⟦Let it stand⟧")


def test_a_language_that_we_lack_is_english(keeper):
    keeper.do(SetLanguage("tlh"))
    assert keeper.socket().next("whole").get("language", "en") == "en"
