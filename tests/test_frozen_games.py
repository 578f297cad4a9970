"""Saved games are a promise. If this fails, give the new field a default, or add a migration."""

import json
import lzma
from contextlib import closing
from pathlib import Path

import pytest

from lanthorn.cli.backup import restore
from lanthorn.dice.source import system_chance
from lanthorn.game.catalogue import encode, read_event, read_record
from lanthorn.game.presets import rule_set
from lanthorn.play.undo import Undo
from lanthorn.store import journal
from lanthorn.store.database import Database
from lanthorn.store.writes import SaveBatch
from lanthorn.table import Character, Seat, Table
from lanthorn.table.screens import Screens
from lanthorn.table.turn import decide

GAMES = sorted(Path(__file__).parent.glob("frozen/*/*.json"))


@pytest.mark.parametrize("facts", GAMES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_game_saved_by_any_release_opens_whole_and_plays_on(facts, tmp_path):
    (tmp_path / "backup").write_bytes(lzma.decompress(facts.with_suffix(".lanthorn.xz").read_bytes()))
    restore(tmp_path / "backup", tmp_path)
    known = json.loads(facts.read_text())
    with closing(Database(tmp_path / "lanthorn.db")) as database:
        table, history = database.table("t"), database.history("t")
        assert {each.id: each.sheet.hp for each in table.all(Character)} == known["hit points"]
        assert sum(bool(str(entry.event.words())) for entry in history.entries()) == known["entries"]
        assert database.picture("t", known["picture"])
        assert_nothing_is_dropped(database.reader())
        replayed = Table(rule_set).fold(history.changes()).records()
        assert sorted(map(encode, replayed)) == sorted(encode(each) for each in table.records() if each.undoable)
        for seat in table.all(Seat):
            assert Screens().open(table, seat)["characters"]

        batch = decide(table, table.find(Seat, "keeper"), Undo(id="later"), history, system_chance, 0)
        database.transact([SaveBatch("t", batch)])
        assert known["picture"] not in [each.portrait for each in database.table("t").all(Character)]


def test_each_preset_has_a_frozen_game():
    assert {"basic", "seventh", "hack"} <= {file.stem for file in GAMES}


def assert_nothing_is_dropped(db):
    """A field that was renamed would be read as its default, without a word."""
    records = {body for (body,) in db.execute("SELECT body FROM records")}
    for (changes,) in db.execute("SELECT changes FROM batches"):
        records |= {after for _, after in journal.unpack(db, "t", changes) if after != b"null"}
    events = {event for (event,) in db.execute("SELECT event FROM entries")}
    for read, rows in ((read_record, records), (read_event, events)):
        for row in rows:
            assert is_within(json.loads(row), json.loads(encode(read(row)))), row[:300]


def is_within(old, new):
    if old == new:
        return True
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    return isinstance(old, list) and len(old) == len(new) and all(map(is_within, old, new))
