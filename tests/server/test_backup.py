"""Backing up, restoring, archiving and deleting."""

import re
import sqlite3
import subprocess
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from lanthorn.cli.backup import backup, restore
from lanthorn.play.characters.details import SetPortrait
from lanthorn.play.talk import Speak
from lanthorn.refusal import Refusal
from lanthorn.store import schema
from lanthorn.store.backup import Backup
from lanthorn.store.database import Database
from lanthorn.store.deleting import unlisting
from lanthorn.store.folder import hold_database, read_database
from lanthorn.store.migrations import Migration
from tests.serving import Client, done, lanthorn, png, refusal


@pytest.fixture
def keeper(server):
    return server.found(name="The Lantern Club")


@pytest.fixture
def ann(keeper):
    ann = keeper.seat("Ann", plays="Ada Marsh")
    ann.portrait = done(ann.post("pictures", under="internal", content=png()))["picture"]
    ann.do(SetPortrait(ann.portrait))
    ann.say(".st luck7", id="luck")
    return ann


def at(server, seat, table=None):
    return Client(server, table or seat.table, seat.token)


def by_host(seat, method, action, **options):
    return seat.site.as_host(method, f"/internal/tables/{seat.table}/{action}", **options)


def tables(server):
    return done(server.as_host("GET", "/internal/lobby"))["tables"]


def test_a_table_moves_to_another_server_with_its_seats_pictures_and_undo(server, new_server, keeper, ann):
    server.found(name="Somebody else's").say("Another table's secret.")
    file = by_host(keeper, "GET", "backup").content
    assert b"secret." not in file

    other = new_server("other")
    assert done(other.as_host("POST", "/internal/restore", content=file))["table"] == keeper.table
    for seat in (keeper, ann):
        there, here = (re.sub(r'"invitation":\d+', "", each.get("view").text) for each in (at(other, seat), seat))
        assert there == here
    picture = f"pictures/{ann.portrait}"
    assert at(other, ann).get(picture, under="internal").content == ann.get(picture, under="internal").content
    at(other, ann).say(".st luck7", id="luck")
    at(other, keeper).say("/undo")
    assert at(other, ann).characters[0]["luck"] != 7
    assert not [*(server.path / "scratch").iterdir(), *(other.path / "scratch").iterdir()]


def test_restoring_never_overwrites(server, keeper):
    file = by_host(keeper, "GET", "backup").content
    keeper.say("Said since.")
    copy = done(server.as_host("POST", "/internal/restore", content=file))
    assert copy["name"] == "The Lantern Club (restored)"
    assert (keeper.log, at(server, keeper, copy["table"]).log) == (["Said since."], [])


def test_the_command_line_backs_up_and_restores_while_people_play(server, keeper, ann, tmp_path):
    said = []

    def run_during_play(*words):
        with subprocess.Popen(lanthorn(*words, "--data", server.path), stdout=subprocess.PIPE, text=True) as command:
            while command.poll() is None:
                said.extend(keeper.do(Speak(f"Line {len(said)}")))
                server.now += 1
            assert command.returncode == 0
            return command.stdout.read()

    assert "the-lantern-club" in run_during_play("backup", "--to", tmp_path / "safe")
    (file,) = (tmp_path / "safe").iterdir()
    assert "(restored)" in run_during_play("restore", file)
    copy = at(server, keeper, tables(server)[0]["id"])
    assert "\n".join(line for line in copy.log if line.startswith("Line")) in "\n".join(said)
    assert copy.characters == keeper.characters


def test_only_the_server_writes_while_it_runs(server, keeper, tmp_path, monkeypatch):
    backup(None, tmp_path / "club.lanthorn", server.path)
    monkeypatch.setenv("LANTHORN_HOST_KEY", "known-to-the-server-alone")
    server.restart()
    monkeypatch.delenv("LANTHORN_HOST_KEY")
    staged, stage = set(), Database.stage
    monkeypatch.setattr(Database, "stage", lambda database, writes: staged.add(database) or stage(database, writes))
    restore(tmp_path / "club.lanthorn", server.path)
    assert staged == {server.registry.environment.database}

    (tmp_path / "torn.lanthorn").write_bytes(png())
    with pytest.raises(Refusal, match="not a backup"):
        restore(tmp_path / "torn.lanthorn", server.path)
    with closing(read_database(server.path)) as visitor, pytest.raises(sqlite3.OperationalError, match="readonly"):
        visitor.transact([unlisting(keeper.table)])
    server.stop()
    with hold_database(server.path), pytest.raises(Refusal, match="Another Lanthorn is using"):
        restore(tmp_path / "club.lanthorn", server.path)


def test_a_table_is_backed_up_by_name_or_by_id(server, keeper, tmp_path):
    backup("the lantern club", tmp_path / "one.lanthorn", server.path)
    server.found(name="The Lantern Club")
    with pytest.raises(Refusal, match=f"(?s)Several tables.*{keeper.table}"):
        backup("The Lantern Club", tmp_path, server.path)
    with pytest.raises(Refusal, match="A file holds one table"):
        backup(None, tmp_path / "all.lanthorn", server.path)
    with pytest.raises(Refusal, match="could not be written"):
        backup(keeper.table, tmp_path / "one.lanthorn" / "inside", server.path)
    with pytest.raises(Refusal, match="no tables in"):
        backup(None, tmp_path, tmp_path / "mistyped")
    with pytest.raises(Refusal, match="Cannot read"):
        restore(tmp_path / "missing.lanthorn", server.path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: b"",
        lambda file: png(),
        lambda file: file[: len(file) // 2],
        lambda file: file.replace(b'"preset"', b'"presto"'),
        lambda file: file.replace(b"uploader", b"unloader"),
        lambda file: file.replace(b"CREATE INDEX story", b"CREATE \xffNDEX story"),
        lambda file: file.replace(b"founding", b"\xffounding"),
    ],
)
def test_a_file_that_is_no_sound_backup_is_refused(server, keeper, spoil):
    answer = server.as_host("POST", "/internal/restore", content=spoil(by_host(keeper, "GET", "backup").content))
    assert refusal(answer) == (400, "bad-backup")
    assert len(tables(server)) == 1


def test_an_old_backup_is_migrated_and_a_newer_one_refused(server, keeper, tmp_path, monkeypatch):
    file = tmp_path / "club.lanthorn"
    backup(None, file, server.path)
    before = file.read_bytes()
    with monkeypatch.context() as later:
        later.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, Migration("ALTER TABLE tables ADD COLUMN novelty")))
        restore(file, tmp_path / "newer")
        assert file.read_bytes() == before
        backup(None, file, tmp_path / "newer")
    assert refusal(server.as_host("POST", "/internal/restore", content=file.read_bytes())) == (400, "newer-format")


def test_a_restore_that_was_cut_short_is_listed_as_damaged(server, keeper, ann, tmp_path):
    backup(None, tmp_path / "club.lanthorn", server.path)
    server.stop()
    with closing(Backup(tmp_path / "club.lanthorn")) as source, closing(Database(server.path / "lanthorn.db")) as db:
        db.transact(list(source.restoring("half"))[:-1])
    server.start()
    assert [each["damaged"] for each in tables(server)] == [True, False]
    assert refusal(at(server, keeper, "half").get("log")) == (409, "unreadable")


def test_an_archived_table_can_be_read_but_not_changed(server, keeper, ann):
    done(by_host(keeper, "POST", "archive", json={"archived": True}))
    for _ in ("now", "after a restart"):
        assert tables(server)[0]["archived"]
        assert refusal(ann.attempt(Speak("Hello?"))) == (409, "archived")
        assert refusal(ann.post("pictures", under="internal", content=png())) == (409, "archived")
        assert ann.log and done(by_host(keeper, "POST", "keeper"))
        server.restart()
    done(by_host(keeper, "POST", "archive", json={"archived": False}))
    assert ann.say("Hello.")


def test_a_deleted_table_is_gone_from_the_page_and_the_disk(server, keeper, ann):
    other, socket = server.found(name="Another"), ann.socket()
    socket.next("whole")
    done(by_host(keeper, "POST", "delete"))
    with pytest.raises(ConnectionClosed):
        socket.next()
    assert refusal(ann.get("log")) == refusal(by_host(keeper, "POST", "delete")) == (404, "no-table")
    assert [each["id"] for each in tables(server)] == [other.table]
    kept = b"".join(file.read_bytes() for file in server.path.glob("lanthorn.db*"))
    assert b"Another" in kept and b"Ada Marsh" not in kept and b"WEBP" not in kept
