"""The public routes."""

import pytest

from lanthorn.play.talk import Speak
from lanthorn.rules.presets import GRADINGS
from tests.serving import Client, done, refusal


def test_health_and_the_openapi_document_need_no_token(server):
    assert done(server.request("GET", "/api/health")) == {"status": "ok"}
    document = done(server.request("GET", "/api/openapi.json"))
    assert "post" in document["paths"]["/api/tables/{table}/commands"]


@pytest.mark.parametrize("preset", GRADINGS)
def test_a_keeper_makes_a_table_and_a_player_joins_it(server, preset):
    keeper = server.found(preset)
    ann = keeper.seat("Ann", plays="Ada Marsh")
    assert ann.say("Is anyone there?") == ["Ada Marsh: Is anyone there?"]
    assert keeper.log[0] == "Ann joins the table."
    assert keeper.log[-1] == "Ada Marsh: Is anyone there?"


@pytest.mark.parametrize(
    "wanted",
    [{}, {"name": " "}, {"name": "A", "rules": "chess"}, {"name": "A", "settings": {"typed": True}}, [], None],
)
def test_a_table_that_makes_no_sense_is_refused(server, wanted):
    assert refusal(server.as_host("POST", "/api/tables", json=wanted)) == (400, "bad-input")


def test_a_player_reads_their_own_sheet_and_the_keeper_everyones(server):
    keeper = server.found()
    ann, _ = keeper.seat("Ann", plays="Ada Marsh"), keeper.seat("Bob", plays="Sal Brandt")
    (ada,) = ann.characters
    assert ada["name"] == "Ada Marsh"
    assert {"id", "characteristics", "hp", "mp", "san", "luck", "skills", "weapons", "conditions", "stress"} <= set(ada)
    assert [each["name"] for each in keeper.characters] == ["Ada Marsh", "Sal Brandt"]


def test_real_dice_are_taken_where_the_table_allows_them(server):
    roll = {"type": "roll", "trait": "Listen", "dice": [83]}
    assert refusal(server.found().seat("Ann", plays="Ada Marsh").attempt(roll)) == (403, "forbidden")
    ann = server.found(typed_dice=True).seat("Ann", plays="Ada Marsh")
    (line,) = ann.do(roll)
    assert "83" in line and line.endswith("[typed dice]")
    assert refusal(ann.attempt(roll | {"dice": [101]})) == (400, "bad-dice")


def test_the_log_comes_a_page_at_a_time(server):
    keeper = server.found()
    for number in range(130):
        keeper.do(Speak(str(number)))
    page = done(keeper.get("log"))
    entries = page["entries"]
    while page["before"]:
        page = done(keeper.get("log", params={"before": page["before"]}))
        entries = page["entries"] + entries
    assert [entry["text"] for entry in entries] == [str(number) for number in range(130)]


def test_a_retry_changes_nothing_even_after_a_restart(server):
    keeper = server.found()
    ann = keeper.seat("Ann", plays="Ada Marsh")
    roll = {"id": "once", "type": "roll", "trait": "Listen"}
    first, log = ann.do(roll), keeper.log
    assert ann.do(roll) == first
    server.restart()
    assert ann.do(roll) == first
    assert keeper.log == log


def test_two_seats_may_use_the_same_id(server):
    keeper = server.found()
    keeper.seat("Ann").say("One", id="1")
    keeper.say("Two", id="1")
    assert keeper.log[-2:] == ["Ann: One", "Two"]


@pytest.mark.parametrize(
    "content", [b"", b"{", b"\xff\xfe", b"[]", b'{"type":"nothing"}', b'{"type":"say"}', b"[" * 100_000]
)
def test_a_body_that_is_no_command_is_refused_in_words(server, content):
    assert refusal(server.found().post("commands", content=content)) == (400, "bad-input")


def test_wrong_addresses_are_refused_in_words(server):
    assert refusal(Client(server, "nowhere", "token").get("log")) == (404, "no-table")
    assert refusal(server.request("GET", "/api/nothing")) == (404, "not-found")
    assert refusal(server.request("DELETE", "/api/health")) == (405, "method-not-allowed")


def test_a_socket_starts_with_everything_and_then_hears_what_happens(server):
    keeper = server.found()
    socket = keeper.seat("Ann").socket()
    assert socket.next()["views"]["table"]["table"]["name"] == "The Lantern Club"
    keeper.say("The lamp gutters.")
    assert socket.next()["log"][0]["line"]["text"] == "The lamp gutters."
    assert socket.do({"type": "undo"})["code"] == "forbidden"
