"""Bringing older data up to date."""

import json
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from lanthorn.cli.backup import restore
from lanthorn.play.module.loading import LoadedModule, LoadModule
from lanthorn.play.talk import Speak
from lanthorn.refusal import Refusal
from lanthorn.scenario.source import Source
from lanthorn.store import schema
from lanthorn.store.backup import back_up
from lanthorn.store.database import Database
from lanthorn.store.folder import hold_folder
from lanthorn.store.migrations import Migration
from lanthorn.table import Character
from tests.frozen_games import FROZEN, stored_events, stored_records, thaw


@pytest.fixture
def next_format(monkeypatch):
    """Adds a migration with these rewrites."""
    return lambda rewrites: monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, Migration("", rewrites)))


@pytest.fixture
def old_folder(tmp_path):
    """A data folder in format 1."""
    (tmp_path / "data").mkdir()
    with closing(
        sqlite3.connect(thaw(FROZEN / "0.1.0-rare" / "seventh.json", tmp_path / "data" / "lanthorn.db"))
    ) as db:
        db.execute("PRAGMA journal_mode = WAL")
    return tmp_path / "data"


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def test_a_rewrite_reaches_records_the_log_and_what_undo_puts_back(game, next_format):
    game.set(game.ann.character, HP=3)
    game.set(game.ann.character, HP=4)
    game.ann.do(Speak("The lamp is lit."))
    next_format(
        {
            "character.sheet.hp": lambda hp: hp * 2,
            "said": lambda said: said | {"text": said["text"].upper()},
            "entries.audience": lambda audience: {},
        }
    )
    game.restart()
    assert (game.ann.sheet.hp, game.keeper.log[-1], game.ann.log) == (8, "Ada Marsh: THE LAMP IS LIT.", [])
    game.undo()
    assert game.ann.sheet.hp == 6


def test_a_rewrite_reaches_a_tag_wherever_it_is_nested(old_folder, next_format):
    next_format({"spell": lambda spell: spell | {"name": "Ebb"}})
    with hold_folder(old_folder) as folder:
        stored = [json.loads(each) for each in stored_records(folder.database.reader()) if b'{"type":"spell"' in each]
    assert {each["type"] for each in stored} == {"spell", "second-chance"}
    assert all('"name": "Ebb"' in json.dumps(each) for each in stored)


def test_a_rewrite_reaches_large_records_and_takes_no_key_of_a_map_for_a_tag(game, next_format):
    text = "".join(f"Room {number} has a lamp.\n\n" for number in range(900))
    for ending in ("First.", "Second."):
        source = Source("Rooms", {"rooms.md": text + ending}, {"type": "said"})
        game.keeper.do(LoadModule(source, edits=next((each.revision for each in game.state.all(LoadedModule)), None)))
    next_format({"module.source.notes{}": str.upper, "said": lambda said: None})
    game.restart()
    game.undo()
    (loaded,) = game.state.all(LoadedModule)
    assert (loaded.source.notes, loaded.source.pictures) == ({"rooms.md": f"{text}First.".upper()}, {"type": "said"})


def test_a_kind_of_record_or_event_can_be_renamed_or_done_away_with(old_folder, next_format):
    next_format({"second-chance": lambda _: None, "said": lambda _: None, "scene": lambda it: it | {"type": "set"}})
    with hold_folder(old_folder) as folder:
        db = folder.database.reader()
        tags = {json.loads(each)["type"] for each in stored_records(db) | stored_events(db)}
        shelves = {shelf for (shelf,) in db.execute("SELECT shelf FROM records")}
    assert "set" in tags & shelves
    assert not {"second-chance", "said", "scene"} & (tags | shelves)


def test_a_backup_is_rewritten_as_it_is_restored(game, next_format, tmp_path):
    back_up(game.database, "t", tmp_path / "backup")
    next_format({"character.sheet": lambda sheet: sheet | {"attacks": 3}})
    restore(tmp_path / "backup", tmp_path / "data")
    with closing(Database(tmp_path / "data" / "lanthorn.db")) as database:
        assert [each.sheet.attacks for each in database.table("t").all(Character)] == [3, 3]
    assert not list((tmp_path / "data").glob("*.format-*"))


def test_a_rewrite_that_fails_changes_nothing(old_folder, next_format):
    before = contents(old_folder / "lanthorn.db")
    next_format({"character.sheet.hp": lambda hp: hp + 1, "checked": lambda event: event["absent"]})
    with pytest.raises(Refusal, match=r"could not be upgraded.*absent"):
        Database(old_folder / "lanthorn.db")
    assert contents(old_folder / "lanthorn.db") == before


def test_a_damaged_row_does_not_stop_a_migration(game, next_format):
    with closing(sqlite3.connect(game.path)) as db, db:
        db.execute("UPDATE entries SET event = x'00'")
        db.execute("UPDATE batches SET changes = 7")
    next_format({"character.sheet.hp": lambda hp: 1})
    game.restart()
    assert game.ann.sheet.hp == 1


def test_the_database_is_copied_before_it_is_migrated(old_folder, caplog):
    before, copy = contents(old_folder / "lanthorn.db"), old_folder / "lanthorn.format-1.db"
    with hold_folder(old_folder) as folder:
        assert folder.database.table("t").party()
    assert contents(copy) == before
    assert str(copy) in caplog.text
    assert sys.platform == "win32" or stat.S_IMODE(copy.stat().st_mode) == 0o600
    copy.unlink()
    with hold_folder(old_folder):
        assert not list(old_folder.glob("*.format-*"))


def test_with_no_room_for_the_copy_nothing_is_migrated(old_folder, monkeypatch):
    def connect(path):
        db = sqlite3.connect(path, isolation_level=None)
        db.execute("PRAGMA max_page_count = 5")
        return db

    before = (old_folder / "lanthorn.db").read_bytes()
    monkeypatch.setattr(schema, "connect", connect)
    with pytest.raises(Refusal, match=r"disk is full\. It needs 1 MB"):
        Database(old_folder / "lanthorn.db")
    assert [each.name for each in old_folder.iterdir()] == ["lanthorn.db"]
    assert (old_folder / "lanthorn.db").read_bytes() == before
