"""Deleting a table when there is no room to write."""

import os
import shutil
import sqlite3
from itertools import count
from types import SimpleNamespace

import pytest

from lanthorn.store.database import Database
from lanthorn.store.reserve import Reserve
from lanthorn.store.writes import SavePictures
from tests.serving import done, refusal

MB = 2**20


def delete(server, keeper):
    return server.as_host("POST", f"/internal/tables/{keeper.table}/delete")


def listed(server):
    return [each["id"] for each in done(server.as_host("GET", "/internal/lobby"))["tables"]]


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.path.glob("lanthorn.db*"))


def fill_the_disk(monkeypatch, *, after):
    writes, stage = count(), Database.stage

    def staging(database, some):
        if next(writes) >= after:
            raise sqlite3.OperationalError("database or disk is full")
        stage(database, some)

    monkeypatch.setattr(Database, "stage", staging)


def test_a_deletion_that_is_refused_leaves_the_table_whole_and_its_people_seated(server, monkeypatch):
    keeper = server.found()
    socket = keeper.socket()
    socket.next("whole")
    with monkeypatch.context() as disk:
        fill_the_disk(disk, after=0)
        assert refusal(delete(server, keeper)) == (503, "cannot-save")
    assert "error" not in socket.do({"type": "say", "text": "Still here."})
    server.restart()
    assert keeper.log == ["Still here."]


@pytest.mark.parametrize("writes", [1, 2, 3])
def test_a_deletion_that_is_cut_short_says_so_and_is_finished_later(server, monkeypatch, writes):
    keeper, other = server.found(), server.found()
    keeper.say("The butler did it.")
    with monkeypatch.context() as disk:
        fill_the_disk(disk, after=writes)
        assert done(delete(server, keeper)) == {"erased": False}
    assert listed(server) == [other.table] and refusal(keeper.get("log")) == (404, "no-table")
    server.restart()
    assert refusal(delete(server, keeper)) == (404, "no-table")  # Which waits for the erasing.
    assert b"butler" not in on_disk(server) and other.say("Hello.")


def test_a_table_that_is_half_erased_can_be_restored(server, monkeypatch):
    keeper = server.found()
    keeper.say("Before.")
    file = server.as_host("GET", f"/internal/tables/{keeper.table}/backup").content
    keeper.say("Since.")
    with monkeypatch.context() as disk:
        fill_the_disk(disk, after=1)
        done(delete(server, keeper))
    assert done(server.as_host("POST", "/internal/restore", content=file))["table"] == keeper.table
    assert keeper.log == ["Before."]


def test_a_deleted_tables_room_goes_back_to_the_disk(server):
    keeper, other = server.found(), server.found()
    server.registry.environment.database.transact([SavePictures(keeper.table, {"large": os.urandom(3 * MB)})])
    other.say("Written behind it.")
    done(delete(server, keeper))
    assert len(on_disk(server)) < MB / 2 and other.log == ["Written behind it."]


def test_the_reserve_is_drawn_on_as_far_as_needed_and_refilled_when_there_is_room(tmp_path, monkeypatch):
    reserve, disk = Reserve(tmp_path / "reserve", 4 * MB), SimpleNamespace(free=100 * MB)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: disk)
    sizes = []
    for disk.free, act in [
        (100 * MB, reserve.refill),
        (100 * MB, lambda: reserve.draw(4 * MB)),
        (MB, lambda: reserve.draw(4 * MB)),
        (MB, reserve.refill),
        (4 * MB, reserve.refill),
    ]:
        act()
        sizes.append(reserve.file.stat().st_size / MB)
    assert sizes == [4, 4, 1, 1, 3]
