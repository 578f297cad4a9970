"""Stored values that are past a limit on input, or that a newer release wrote."""

import sqlite3
from contextlib import closing

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from lanthorn.game import serialisation
from lanthorn.game.serialisation import read_client_message, read_event, read_record
from lanthorn.game.tolerant_reading import rebuild
from lanthorn.play.creation.drafts import InvestigatorDraft
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.table import Command, Event, Record
from tests.frozen_games import FROZEN, stored_events, stored_records, thaw
from tests.serving import done, refusal


def replace(path, table, column, old, new):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"UPDATE {table} SET {column} = CAST(replace({column}, ?, ?) AS BLOB)", (old, new))


def test_limits_on_input_do_not_apply_to_what_is_stored(game):
    game.ann.press({"command": {"type": "begin-draft"}})
    game.ann.press({"command": {"type": "revise-draft", "plan": {"name": "Wilhelmina"}, "fields": ["name"]}})
    replace(game.path, "records", "body", "Wilhelmina", "W" * 5_000)
    replace(game.path, "records", "body", '"skill_cap":null', '"skill_cap":5000000')
    game.restart()
    assert (game.state.all(InvestigatorDraft)[0].plan.name, game.state.settings.skill_cap) == ("W" * 5_000, 5_000_000)
    with pytest.raises(Refusal, match="Too much"):
        read_client_message(Command, '{"type": "configure", "settings": {"skill_cap": 5000000}}')


def test_the_slow_way_reads_a_whole_game_as_the_quick_way_does(tmp_path):
    with closing(Database(thaw(FROZEN / "0.2.0" / "seventh.json", tmp_path / "game.db"))) as database:
        db = database.reader()
        for family, read, rows in ((Record, read_record, stored_records(db)), (Event, read_event, stored_events(db))):
            assert all(rebuild(msgspec.json.decode(row), family, serialisation._shape) == read(row) for row in rows)


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"type":"character"', '"type":"vehicle"', "vehicle"),
        ('"empathy":', '"pulp_talents":true,"empathy":', "pulp_talents"),
        ('"preset":"seventh"', '"preset":"gaslight"', "gaslight"),
    ],
)
def test_a_table_with_something_unknown_is_refused_as_newer_and_untouched(server, old, new, named):
    keeper = server.found()
    keeper.seat("Ann", plays="Ada Marsh")
    server.stop()
    replace(server.path / "lanthorn.db", "records", "body", old, new)
    server.start()
    other = server.found()
    assert refusal(keeper.get("view")) == (400, "newer-format")
    with pytest.raises(ConnectionClosed) as closed:
        keeper.socket().next()
    assert f"newer Lanthorn, and holds “{named}”" in closed.value.rcvd.reason
    assert not any(each["damaged"] for each in done(server.as_host("GET", "/internal/lobby"))["tables"])
    backup = server.as_host("GET", f"/internal/tables/{keeper.table}/backup").content
    assert refusal(server.as_host("POST", "/internal/restore", content=backup)) == (400, "newer-format")
    assert other.say("Hello.")

    server.stop()
    replace(server.path / "lanthorn.db", "records", "body", new, old)
    server.start()
    assert keeper.characters[0]["name"] == "Ada Marsh"


def test_an_entry_of_an_unknown_kind_says_that_it_is_newer(game):
    game.ann.say("Hello.")
    replace(game.path, "entries", "event", '"type":"said"', '"type":"sung"')
    assert "saved by a newer Lanthorn" in game.keeper.log[-1]
