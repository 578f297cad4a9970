"""Plain checks wait in the inbox before they are filed, and nobody can tell."""

import sqlite3
from contextlib import closing
from itertools import count
from random import Random
from shutil import copyfile

import msgspec
import pytest

from lanthorn.game.new_table import first_batch
from lanthorn.play.characters.roster import TakeReadyMade
from lanthorn.play.checks import SecondChance
from lanthorn.play.checks.check import CheckRolled
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.seats.commands import Join
from lanthorn.play.talk import Speak
from lanthorn.play.undo import Undo
from lanthorn.store import inbox, schema
from lanthorn.store.backup import back_up
from lanthorn.store.database import Database
from lanthorn.store.deleting import erasing, unlisting
from lanthorn.store.migrations import Migration
from lanthorn.store.writes import CreateTable, EmptyInbox, SaveBatch, Statements
from lanthorn.table import Seat, Settings
from lanthorn.table.deciding import decide


def select(database, query):
    return database.reader().execute(query).fetchall()


def after_a_crash(database, path):
    """The files as they are while the database is open."""
    for suffix in ("", "-wal"):
        copyfile(f"{database.path}{suffix}", f"{path}{suffix}")
    return path


def all_that_is_read(database, table_id):
    table, history = database.table(table_id), database.history(table_id)
    entries, actions = list(history.entries()), list(history.actions())
    places = [None, *(each.id for each in entries[:6] + entries[-1:])]
    logs = [
        [*history.entries(place, seat), "then", *history.entries_after(place, seat)]
        for seat in table.all(Seat)
        for place in places
    ]
    checks = [list(history.entries_of([CheckRolled], seat)) for seat in table.all(Seat)]
    singly = (
        [history.entry(each.id) for each in entries],
        [(history.batch(it.id), history.origin(it.id)) for it in actions],
    )
    return sorted(table.records(), key=lambda each: each.shelf.__name__), entries, actions, logs, checks, singly


class Twins:
    """Three tables, saved both in a database that uses its inbox and in one that files everything at once."""

    def __init__(self, folder, random):
        self.lazy, self.eager = Database(folder / "lazy.db"), Database(folder / "eager.db")
        self._random, self._ids = random, count()
        for table_id in "abc":
            self._save([CreateTable(table_id, 0, first_batch("Test", "seventh", Settings(), table_id, "key"))])
            for place, name in enumerate(("Ada Marsh", "Sal Brandt"), 1):
                self._save([self._decided(table_id, 0, Join(name, name))])
                self._save([self._decided(table_id, place, TakeReadyMade(name))])

    def close(self):
        self.lazy.close()
        self.eager.close()

    def play(self):
        """One commit, in which the first table acts most often."""
        acting = [each for each, often in zip("abc", (0.9, 0.4, 0.1), strict=True) if self._random.random() < often]
        self._save([self._decided(each, *self._move()) for each in acting])

    def _move(self):
        roll = RollCheck(self._random.choice(["Listen", "Climb"]), secrecy=self._random.choice(["public", "shared"]))
        return self._random.choices([(1, roll), (2, roll), (1, Speak("Hush.")), (0, Undo())], [10, 10, 1, 1])[0]

    def _decided(self, table_id, place, command):
        table, history = self.eager.table(table_id), self.eager.history(table_id)
        command, seat = command.but(id=str(next(self._ids))), table.all(Seat)[place]
        return SaveBatch(table_id, decide(table, seat, command, history, lambda n: self._random.randint(1, n), 0))

    def _save(self, writes):
        self.lazy.transact(writes)
        self.eager.transact([*writes, EmptyInbox()])


@pytest.fixture
def twins(tmp_path, monkeypatch, request):
    monkeypatch.setattr(inbox, "ENOUGH_TO_FILE", 5)
    monkeypatch.setattr(inbox, "OVERDUE_AFTER", 9)
    with closing(Twins(tmp_path, Random(getattr(request, "param", 0)))) as twins:
        yield twins


@pytest.mark.parametrize("twins", range(3), indirect=True)
def test_all_reads_are_as_if_everything_had_been_filed_at_once(twins, tmp_path):
    waited = 0
    for step in range(30):
        twins.play()
        waited += select(twins.lazy, "SELECT count(*) FROM batches") < select(
            twins.eager, "SELECT count(*) FROM batches"
        )
        table_id = "abc"[step % 3]
        wanted = all_that_is_read(twins.eager, table_id)
        assert all_that_is_read(twins.lazy, table_id) == wanted
        if step % 5 == 0:
            with closing(Database(twins.lazy.path, read_only=True)) as beside:
                assert all_that_is_read(beside, table_id) == wanted
                back_up(beside, table_id, tmp_path / f"backup{step}")
            for path in (tmp_path / f"backup{step}", after_a_crash(twins.lazy, tmp_path / f"crashed{step}")):
                with closing(Database(path)) as reopened:
                    assert all_that_is_read(reopened, table_id) == wanted
    assert waited > 20


def test_the_inbox_stays_small_though_a_table_falls_silent(twins):
    for _ in range(60):
        twins.play()
        assert sum(len(inbox.read_row(row)) for (row,) in select(twins.lazy, "SELECT batches FROM inbox")) <= 2 * 9 + 3


def rolled(game, *faces):
    return [game.ann.do(RollCheck("Listen"), [face]) for face in faces]


def test_an_offer_that_lapses_while_it_waits_is_never_filed(game):
    rolled(game, 70, 80, 90)
    assert not select(game.database, "SELECT 1 FROM records WHERE shelf = 'prompt'")
    game.restart()
    assert [each.result.outcome.roll for each in game.state.all(SecondChance)] == [90]
    assert not select(game.database, "SELECT 1 FROM inbox")


def test_a_line_of_many_checks_is_filed_at_once(game):
    game.ann.say(".ra 100#Listen", [70] * 100)
    assert len(game.ann.log) > 100 and not game.database.inbox.waiting("t")
    game.ann.say(".ra Listen", [70])
    assert game.database.inbox.waiting("t")


def test_a_batch_is_saved_once_whether_it_waits_or_is_filed(game):
    (batch,) = rolled(game, 70)
    log = game.ann.log
    for before in ([], [EmptyInbox()]):
        game.database.transact([*before, again := SaveBatch("t", batch)])
        assert again.repeated and game.ann.log == log


def test_a_commit_that_fails_neither_adds_to_the_inbox_nor_takes_from_it(game):
    (batch,) = rolled(game, 70)
    before = all_that_is_read(game.database, "t")
    for write in (SaveBatch("t", batch.but(id="another")), EmptyInbox()):
        with pytest.raises(sqlite3.Error):
            game.database.transact([write, Statements(("SELECT * FROM nowhere", ()))])
        game.database.transact([])
        assert all_that_is_read(game.database, "t") == before


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("read", range(4))
def test_a_reader_misses_and_repeats_nothing_if_the_inbox_is_filed_meanwhile(game, monkeypatch, read, heard):
    rolled(game, 70, 80)
    game.database.transact([EmptyInbox()])
    rolled(game, 90, 91)
    history, seat = game.history, game.keeper.seat

    def readers():
        return [history.entries(), history.entries_after(None, seat), history.actions()]

    wanted, under_way = [list(each) for each in readers()], readers()
    begun = [[next(each) for _ in range(read)] for each in under_way]
    if not heard:  # As in the moment after the commit.
        monkeypatch.setattr(inbox.Inbox, "committed", lambda self: None)
    game.database.transact([EmptyInbox()])
    assert [[*first, *rest] for first, rest in zip(begun, under_way, strict=True)] == wanted


def test_deleting_a_table_leaves_none_of_its_words_in_the_inbox(game, tmp_path):
    game.ann.do(RollCheck("Listen", reason="at the vestry door"), [70])
    game.database.transact([unlisting("t")])
    for write in erasing(game.database):
        game.database.transact([write])
    assert b"vestry" not in b"".join(file.read_bytes() for file in tmp_path.glob(f"{game.path.name}*"))


def test_a_migration_reaches_what_a_crash_left_in_the_inbox(game, tmp_path, monkeypatch):
    rolled(game, 70)
    crashed = after_a_crash(game.database, tmp_path / "crashed.db")
    step = Migration("", {"checked": lambda event: event | {"name": "Ada Vane"}})
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    with closing(Database(crashed)) as database:
        assert next(database.history("t").entries()).event.name == "Ada Vane"


def test_the_stored_format_of_the_inbox_is_read_and_a_damaged_row_is_passed_over(game, caplog):
    """These are the rows of format 3. Later releases must read them."""
    marks = b'{"type":"marks","id":"%b","marks":[{"skill":"Climb"}]}' % game.ann.character.encode()
    event = (
        b'{"type":"checked","name":"Ada","readings":[{"trait":"Climb","outcome":{"roll":9,"level":"hard","value":20}}]}'
    )
    batch = [
        "t",
        "b",
        ["t", "b", b"[[null,%b]]" % marks, b'["e"]', "", None],
        [["t", "e", 0, event, b'{"players":true}', None, False, False]],
        [[["t", "marks", game.ann.character], False, marks]],
    ]
    game.database.close()
    with closing(sqlite3.connect(game.path)) as db, db:
        db.executemany("INSERT INTO inbox VALUES (NULL, ?)", [(b"\xc1",), (7,), (msgspec.msgpack.encode([batch]),)])
    game.restart()
    assert game.bob.log[-1] == "Ada rolls: Climb 20 = 9, Hard success" and "damaged" in caplog.text
    assert "✓" in game.ann.knowledge
    game.undo()
    assert "✓" not in game.ann.knowledge


@pytest.mark.parametrize("part", ["batch", "entries"])
def test_a_damaged_row_that_still_unpacks_does_not_stop_the_table_from_saving(game, caplog, part):
    batch = ["t", "b", b"[]" if part != "batch" else None, b'["e"]', "", None]
    entry = ["t", "e", 0 if part != "entries" else None, b"{}", b"{}", None, False, False]
    game.database.close()
    with closing(sqlite3.connect(game.path)) as db, db:
        db.execute("INSERT INTO inbox VALUES (NULL, ?)", (msgspec.msgpack.encode([["t", "b", batch, [entry], []]]),))
    game.restart()
    game.ann.do(Speak("Still here."))
    assert "damaged" in caplog.text and not select(game.database, "SELECT 1 FROM inbox")
