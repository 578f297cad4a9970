"""Keeping the PDF and Word files that modules were converted from."""

import tracemalloc
from contextlib import closing
from hashlib import sha256
from itertools import islice
from random import Random

import pytest

from lanthorn.cli.backup import restore
from lanthorn.play.module.loading import MAX_MODULES, LoadModule
from lanthorn.refusal import Refusal
from lanthorn.scenario.sizes import MAX_TEXT_BYTES
from lanthorn.scenario.source import Original, Source
from lanthorn.store import originals
from lanthorn.store.backup import MAX_BACKUP_BYTES, back_up
from lanthorn.store.database import Database
from lanthorn.store.deleting import erasing, unlisting
from lanthorn.store.schema import CONTENTS
from lanthorn.store.tracks import TRACKS
from lanthorn.store.writes import KEEPERS_PICTURE_BYTES, PLAYERS_PICTURE_BYTES, Archive

MB = 2**20


class Book:
    def __init__(self, game, name, size):
        self.game, self.name, self.data = game, name, Random(name).randbytes(size)
        self.digest, self.file = sha256(self.data).hexdigest(), game.path.with_name(name)
        self.file.write_bytes(self.data)

    def writes(self):
        return originals.saving(self.game.database, "t", self.digest, self.file)

    def save(self, writes=None):
        for write in writes or self.writes():
            assert write.bulky
            self.game.database.transact([write])
        return self

    def load(self):
        kept = {"text.md": Original(self.digest, self.name)}
        self.game.keeper.do(LoadModule(Source(self.name, {"text.md": f"# {self.name}"}, originals=kept)))
        return self

    def is_kept(self, database=None, table_id="t"):
        target = self.file.with_name("copy")
        target.unlink(missing_ok=True)
        found = originals.copy_out(database or self.game.database, table_id, self.digest, target)
        assert target.read_bytes() == self.data if found else not target.exists()
        return found


@pytest.fixture
def small(monkeypatch):
    """Chunks of 100 bytes, files of 500 and tables of 1,000."""
    for name, size in (("_CHUNK_BYTES", 100), ("MAX_ORIGINAL_BYTES", 500), ("TABLES_ORIGINAL_BYTES", 1_000)):
        monkeypatch.setattr(originals, name, size)


@pytest.mark.parametrize("size", [0, 1, 100, 101, 500])
def test_a_file_comes_back_as_it_was_and_only_at_its_own_table(game, small, size):
    book = Book(game, "book", size).save()
    assert book.is_kept() and not book.is_kept(table_id="other")
    assert not list(book.writes())


def test_a_file_is_never_whole_in_memory(game):
    book = Book(game, "book", 12 * MB)
    tracemalloc.start()
    try:
        assert originals.copy_out(book.save().game.database, "t", book.digest, game.path.with_name("out"))
        assert tracemalloc.get_traced_memory()[1] < 4 * MB
    finally:
        tracemalloc.stop()
    assert book.is_kept()


def test_a_file_is_not_there_until_its_last_chunk_is_and_can_be_sent_twice_at_once(game, small):
    book = Book(game, "book", 350)
    first = book.writes()
    for _ in range(4):
        assert not book.save(islice(first, 1)).is_kept()
        game.ann.say("Play goes on.")
    assert book.save().save(first).is_kept()


def test_a_file_past_a_limit_is_refused_before_anything_is_written(game, small):
    books = [Book(game, name, 450).save().load() for name in ("first", "second")]
    spare = Book(game, "spare", 50).save()
    with pytest.raises(Refusal, match="at most"):
        next(Book(game, "huge", 501).writes())
    with pytest.raises(Refusal, match="in all"):
        next(Book(game, "third", 101).writes())
    assert all(each.is_kept() for each in (*books, spare))


def test_files_that_no_module_uses_make_way_only_when_room_is_short(game, small):
    used, abandoned = Book(game, "used", 300).save().load(), Book(game, "abandoned", 300)
    abandoned.save(islice(abandoned.writes(), 2))
    undone = Book(game, "undone", 300).save().load()
    game.undo()
    assert Book(game, "third", 400).save().load().is_kept() and undone.is_kept()
    assert Book(game, "fourth", 300).save().is_kept() and used.is_kept() and not undone.is_kept()
    assert game.database.reader().execute("SELECT total(length(data)) FROM original_chunks").fetchall() == [(1_000,)]


def test_a_file_that_lost_its_room_half_way_is_refused(game, small):
    Book(game, "used", 500).save().load()
    slow = Book(game, "slow", 500)
    writes = slow.writes()
    slow.save(islice(writes, 3))
    quick = Book(game, "quick", 500).save()
    with pytest.raises(Refusal, match="in all"):
        slow.save(writes)
    assert quick.is_kept() and not slow.is_kept()


def test_an_archived_table_takes_no_file(game, small):
    game.database.transact([Archive("t", True)])
    with pytest.raises(Refusal, match="archived"):
        Book(game, "book", 10).save()


def test_backups_carry_a_file_and_deleting_the_table_erases_it(game, small, tmp_path):
    book, late = Book(game, "book", 450).save(), Book(game, "late", 450)
    back_up(game.database, "t", tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "other")
    with closing(Database(tmp_path / "other" / "lanthorn.db")) as other:
        assert book.is_kept(other)

    writes = late.writes()
    late.save(islice(writes, 2))
    game.database.transact([unlisting("t")])
    for write in erasing(game.database):
        game.database.transact([write])
    with pytest.raises(Refusal):
        late.save(writes)
    assert not any(game.database.reader().execute(f"SELECT 1 FROM {name}").fetchall() for name in CONTENTS)
    assert book.data[:100] not in b"".join(file.read_bytes() for file in tmp_path.glob(f"{game.path.name}*"))


def test_backups_and_deletes_know_of_all_that_a_table_has(game):
    names = game.database.reader().execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    assert {name for (name,) in names} == {"tables", "inbox", *CONTENTS}


def test_a_table_at_every_quota_can_still_be_restored():
    pictures = KEEPERS_PICTURE_BYTES + 40 * PLAYERS_PICTURE_BYTES
    modules = 2 * MAX_MODULES * MAX_TEXT_BYTES  # As they stand, and in the undo journal.
    assert MAX_BACKUP_BYTES - (pictures + modules + originals.TABLES_ORIGINAL_BYTES + TRACKS.room) > 500 * MB
