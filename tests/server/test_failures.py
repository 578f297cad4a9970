"""Full disks, damaged data and faults of our own."""

import sqlite3
import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from lanthorn.play.checks import SecondChance
from lanthorn.play.talk import Said, Speak
from lanthorn.server.sockets.frames import NOT_NOW
from scripts.kill_under_load import kill_under_load
from tests.serving import done, refusal


def test_a_server_that_is_killed_under_load_keeps_every_action_once(tmp_path):
    actions, _ = kill_under_load(tmp_path, kills=2)
    assert actions > 100


def damage(server, query, *arguments):
    server.stop()
    with closing(sqlite3.connect(server.path / "lanthorn.db")) as db, db:
        assert db.execute(query, arguments).rowcount
    server.start()


@pytest.mark.parametrize(
    ("trouble", "relief", "words"),
    [("max_page_count = 1", "max_page_count = 1000000", "full"), ("query_only = 1", "query_only = 0", "readonly")],
)
def test_a_disk_that_takes_nothing_refuses_in_words_and_recovers(server, trouble, relief, words):
    keeper = server.found()
    ann = keeper.seat("Ann", plays="Ada Marsh")
    socket, before = ann.socket(), done(ann.get("view"))
    socket.next("whole")
    edit = {"id": "1", "type": "edit-details", "details": {"name": "Ada Vane", "backstory": {"Past": "Long. " * 1000}}}

    server.registry.environment.database._writer.execute(f"PRAGMA {trouble}")
    answer = ann.attempt(edit)
    assert refusal(answer) == (503, "cannot-save") and words in answer.text
    assert done(ann.get("view")) == before

    server.registry.environment.database._writer.execute(f"PRAGMA {relief}")
    ann.do(edit)
    assert [each["name"] for each in socket.next()["views"]["characters"].values()] == ["Ada Vane"]
    after = done(ann.get("view"))
    server.restart()
    assert done(ann.get("view")) == after


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit")
def test_a_write_that_the_system_cuts_short_loses_nothing(process):
    import resource

    keeper = process.found()
    usual = resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE)
    size = (process.path / "lanthorn.db-wal").stat().st_size
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (size + 100_000, usual[1]))
    answers = {f"Line {number}": keeper.attempt(Speak(f"Line {number}")).status_code for number in range(40)}
    assert set(answers.values()) == {200, 503}
    resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, usual)
    keeper.say("Room again.")
    kept = [*(line for line, status in answers.items() if status == 200), "Room again."]
    assert keeper.log == kept
    process.restart()
    assert keeper.log == kept


@pytest.mark.parametrize("shelf", ["info", "character"])
@pytest.mark.parametrize("body", [b'{"type":"character"}', b"\xff\x00", 7])
def test_a_damaged_table_does_not_stop_the_others(server, shelf, body):
    broken, sound = server.found(), server.found()
    broken.seat("Ann", plays="Ada Marsh")
    damage(server, "UPDATE records SET body = ? WHERE tbl = ? AND shelf = ?", body, broken.table, shelf)
    assert refusal(broken.get("view")) == (409, "unreadable")
    with pytest.raises(ConnectionClosed) as closed:
        broken.socket().next()
    assert closed.value.rcvd.code == NOT_NOW and "damaged" in closed.value.rcvd.reason
    assert sound.say("Hello.")
    assert len(done(server.as_host("GET", "/internal/lobby"))["tables"]) == 2
    assert done(server.as_host("POST", f"/internal/tables/{broken.table}/delete")) == {}


def test_a_table_whose_history_is_damaged_plays_on(server):
    keeper = server.found()
    ann = keeper.seat("Ann", plays="Ada Marsh")
    damage(server, "UPDATE entries SET event = x'00'")
    damage(server, "UPDATE batches SET changes = x'00'")
    assert set(keeper.log) == {"This part of the story is damaged, and cannot be read."}
    assert refusal(keeper.attempt({"type": "undo"})) == (404, "not-found")
    assert keeper.socket().next()["type"] == "whole"
    assert ann.say(".ra Listen") == ann.log


def test_what_could_not_be_told_is_never_saved(server, monkeypatch):
    keeper = server.found()
    with monkeypatch.context() as bug:
        bug.delattr(Said, "words")
        assert keeper.socket().do(Speak("One"))["code"] == "fault"
        assert refusal(keeper.attempt(Speak("Two"))) == (500, "fault")
    server.restart()
    assert keeper.log == []


def test_a_view_that_cannot_be_built_shuts_nobody_out(server, monkeypatch):
    keeper = server.found()
    monkeypatch.delattr(SecondChance, "question")
    server.dice += [90]
    keeper.seat("Ann", plays="Ada Marsh").say(".ra Climb")
    assert "sheets" in keeper.view and "prompts" not in keeper.view
    assert keeper.say("/undo")


def test_what_could_not_be_read_back_is_never_saved(server, monkeypatch):
    keeper = server.found()
    monkeypatch.setattr(Speak, "decide", lambda self, tx: tx.put(tx.info.but(name=None)))
    assert keeper.socket().do(Speak("One"))["code"] == "fault"
    server.restart()
    assert keeper.view["table"]["table"]["name"] == "The Lantern Club"
