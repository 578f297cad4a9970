"""Saved games are a promise. If this fails, give the new field a default, or add a migration."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from hashlib import sha256

import msgspec
import pytest

from lanthorn.cli.backup import restore
from lanthorn.dice.source import system_chance
from lanthorn.game.presets import rule_set
from lanthorn.game.serialisation import encode, read_event, read_record, tag
from lanthorn.language import PSEUDO, Message, encode_stored
from lanthorn.play.undo import Undo
from lanthorn.store.database import Database
from lanthorn.store.migrations import MIGRATIONS
from lanthorn.store.originals import copy_out
from lanthorn.store.rewriting import description
from lanthorn.store.tracks import TRACKS
from lanthorn.store.writes import SaveBatch
from lanthorn.table import Character, Seat, Table
from lanthorn.table.deciding import decide
from lanthorn.table.view_tracker import ViewTracker
from tests.frozen_games import FROZEN, stored_events, stored_records, tags_described, tags_held, thaw

GAMES = sorted(FROZEN.glob("*/*.json"))


@pytest.mark.parametrize("facts", GAMES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_game_saved_by_any_release_opens_whole_and_plays_on(facts, tmp_path):
    restore(thaw(facts, tmp_path / "backup"), tmp_path)
    known = json.loads(facts.read_text())
    with closing(Database(tmp_path / "lanthorn.db")) as database:
        table, history = database.table("t"), database.history("t")
        assert {each.id: each.sheet.hp for each in table.all(Character)} == known["hit points"]
        assert sum(bool(str(entry.event.words())) for entry in history.entries()) == known["entries"]
        assert database.picture("t", known["picture"])
        for digest in known.get("tracks", ()):
            assert sha256(TRACKS.read(database, "t", digest, 0)).hexdigest() == digest
        for digest in known.get("originals", ()):
            assert copy_out(database, "t", digest, tmp_path / "original")
            assert sha256((tmp_path / "original").read_bytes()).hexdigest() == digest
        assert_nothing_is_dropped(database.reader())
        replayed = Table(rule_set).fold(history.changes()).records()
        assert sorted(map(encode, replayed)) == sorted(encode(each) for each in table.records() if each.undoable)
        for seat in table.all(Seat):
            assert ViewTracker().open(table, seat)["characters"]

        batch = decide(table, table.find(Seat, "keeper"), Undo(id="later"), history, system_chance, 0)
        database.transact([SaveBatch("t", batch)])
        assert known["picture"] not in [each.portrait for each in database.table("t").all(Character)]


def test_words_that_format_1_stored_stay_english_inside_a_translated_line(tmp_path):
    restore(thaw(FROZEN / "0.1.0" / "seventh.json", tmp_path / "backup"), tmp_path)
    with closing(Database(tmp_path / "lanthorn.db")) as database:
        lines = [PSEUDO.say(str(entry.event.words())) for entry in database.history("t").entries()]
    assert any(re.search(r"⟦ rolls.* attacking \w", line) for line in lines)


def test_each_preset_has_a_frozen_game():
    assert {"basic", "seventh", "hack"} <= {file.stem for file in GAMES}


def test_the_games_of_each_format_hold_every_tag_that_it_has(tmp_path):
    held = defaultdict(set)
    for facts in GAMES:
        with closing(sqlite3.connect(thaw(facts, tmp_path / "backup"))) as db:
            held[db.execute("PRAGMA user_version").fetchone()[0]] |= tags_held(db)
    for number in range(1, len(MIGRATIONS) + 1):
        missing = tags_described(description(number)) - held[number]
        assert not missing, "Run `uv run python -m scripts.freeze_games`, and commit what it writes."


def assert_nothing_is_dropped(db):
    """A field that was renamed would be read as its default, without a word."""
    for read, rows in ((read_record, stored_records(db)), (read_event, stored_events(db))):
        for row in rows:
            assert is_within(json.loads(row), read(row)), row[:300]


def is_within(old, new):
    """Whether all of some plain JSON is in the value that was read from it."""
    if isinstance(new, msgspec.Struct):
        fields = zip(new.__struct_encode_fields__, msgspec.structs.astuple(new), strict=True)
        new = {"type": tag(type(new)), **dict(fields)}
    elif isinstance(new, Message):
        new = json.loads(encode_stored(new))
    elif isinstance(new, dict):
        new = {str(key): value for key, value in new.items()}
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new
