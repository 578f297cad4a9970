"""The undo journal keeps little more than what changed, however large the record."""

import sqlite3
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from lanthorn.cli.backup import restore
from lanthorn.play.module.loading import LoadedModule
from lanthorn.play.talk import Speak
from lanthorn.refusal import Refusal
from lanthorn.scenario.source import Source
from lanthorn.store.backup import back_up
from lanthorn.store.database import Database
from lanthorn.store.writes import SaveBatch
from lanthorn.table.history import Batch
from lanthorn.table.record import Change

TEXTS = {"English": ("abcdefgh  ,", "\n"), "Chinese": ("灯火夜雨门窗井。", "\n"), "one line": ("abcdefgh  ", ",")}


def versions(letters, count, lines=2_000, between="\n"):
    """Of a module, each with one line more, less or different."""
    random = Random(letters)
    text = ["".join(random.choices(letters, k=random.randint(0, 300))) for _ in range(lines)]
    for number in range(count):
        at = random.randrange(len(text))
        text[at : at + number % 2] = [f"Edit {number}."] * (number % 3)
        yield LoadedModule("m", Source("Book", {"book.md": between.join(text)}), str(number), "Book", {}, ())


def save(game, before, after):
    game.database.transact([SaveBatch("t", Batch(after.revision, (Change(before, after),), (), "An edit"))])


def size(game):
    db = game.database.reader()
    return db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchall()[0][0]


@pytest.mark.parametrize(("letters", "between"), TEXTS.values(), ids=TEXTS)
def test_an_edit_of_a_large_record_adds_little_and_every_one_can_be_undone(game, letters, between):
    first, *later = history = list(versions(letters, 9, between=between))
    save(game, None, first)
    save(game, first, later[0])  # The record's own row takes room for a second copy once, and then reuses it.
    start = size(game)
    for before, after in pairwise(later):
        save(game, before, after)
    assert (size(game) - start) / (len(later) - 1) < 30_000
    game.restart()
    for expected in reversed(history[:-1]):
        game.undo()
        assert game.state.all(LoadedModule) == [expected]


def test_only_a_large_record_is_cut_up_and_saved_off_the_event_loop(game):
    assert not SaveBatch("t", game.ann.do(Speak("Hello."))).bulky
    assert not game.database.reader().execute("SELECT 1 FROM pieces").fetchall()
    (large,) = versions("abc,", 1, lines=200)
    assert SaveBatch("t", Batch("large", (Change(None, large),), ())).bulky


def test_a_backup_carries_the_pieces(game, tmp_path):
    before, after = versions("abc,", 2, lines=200)
    save(game, before, after)
    back_up(game.database, "t", tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "other")
    with closing(Database(tmp_path / "other" / "lanthorn.db")) as other:
        assert other.history("t").latest_action().changes == (Change(before, after),)


@pytest.mark.parametrize(
    "damage", ["DELETE FROM pieces WHERE rowid = 3", "UPDATE pieces SET data = CAST(replace(data, 'c', 'a') AS BLOB)"]
)
def test_undo_never_puts_back_a_record_with_a_damaged_piece(game, damage):
    save(game, *versions("abc,", 2, lines=200))
    with closing(sqlite3.connect(game.path)) as db, db:
        db.execute(damage)
    game.restart()
    with pytest.raises(Refusal, match="nothing to undo"):
        game.undo()
