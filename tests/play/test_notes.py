from base64 import b64encode
from contextlib import closing

import pytest

from lanthorn.cli.backup import restore
from lanthorn.dice.source import system_chance
from lanthorn.play.journal import notes
from lanthorn.play.journal.notes import CharacterNotes, PartyNotes, ReadWholeNotes, WriteNotes
from lanthorn.refusal import Refusal
from lanthorn.store.database import Database
from lanthorn.table import Seat
from lanthorn.table.deciding import decide
from lanthorn.table.inputs import MAX_PROSE
from tests.frozen_games import FROZEN, thaw
from tests.notes import text_of, writing
from tests.table import plain


def read(person, character=""):
    return plain(person.ask(ReadWholeNotes(character)))


def test_two_who_write_at_once_lose_nothing_and_undo_leaves_it_alone(game):
    game.ann.do(writing("Leads: "))
    seen = read(game.bob)
    game.ann.do(sexton := writing("the sexton 🕯 ", into=seen))
    game.bob.do(writing("the well ", into=seen))
    game.ann.do(sexton)
    game.undo()
    game.restart()
    assert text_of(read(game.keeper)) in ("Leads: the sexton 🕯 the well ", "Leads: the well the sexton 🕯 ")


def test_private_notes_are_their_writers_alone(game):
    ada = game.ann.character
    game.ann.do(writing("I distrust Sal.", ada))
    game.keeper.do(writing("She is the heir.", ada))
    assert ["distrust" in each.knowledge for each in game.people] == [False, True, False]
    assert [text_of(read(each, ada)) for each in (game.keeper, game.ann)] == ["She is the heir.", "I distrust Sal."]
    with pytest.raises(Refusal, match="not yours"):
        read(game.bob, ada)


def test_the_others_are_sent_the_change_and_not_the_notes(game):
    game.ann.do(writing("a" * 30_000))
    game.ann.do(writing("b", into=read(game.ann)))
    assert 0 < len(game.bob.view["partyNotes"]["table"]["change"]) < 50


def test_notes_that_would_overflow_are_refused_and_kept_as_they_were(game):
    game.ann.do(writing("🕯" * MAX_PROSE))
    with pytest.raises(Refusal, match="40,000"):
        game.bob.do(writing("b"))
    assert text_of(read(game.bob)) == "🕯" * MAX_PROSE


def test_a_history_that_grows_too_long_begins_again_from_the_text(game, monkeypatch):
    monkeypatch.setattr(notes, "MAX_STATE", 100)
    first = read(game.ann)
    for letter in "abcdefgh":
        game.ann.do(writing(letter, into=read(game.ann)))
    now = read(game.bob)
    assert text_of(now) == "abcdefgh"
    assert len(now["state"]) <= 100
    with pytest.raises(Refusal, match="tidied"):
        game.bob.do(writing("late", into=first))


@pytest.mark.parametrize("update", ["", "not base 64", "é", b64encode(b"\x01\xff\xff\xff").decode()])
def test_what_is_no_update_is_refused(game, update):
    with pytest.raises(Refusal, match="could not be read"):
        game.ann.do(WriteNotes(update))


def test_the_notes_of_format_1_can_be_read_and_written_on(tmp_path):
    restore(thaw(FROZEN / "0.1.0" / "seventh.json", tmp_path / "backup"), tmp_path)
    with closing(Database(tmp_path / "lanthorn.db")) as database:
        table, history = database.table("t"), database.history("t")
        party, private = table.get(PartyNotes), next(each for each in table.all(CharacterNotes) if each.text)
        for old, seat_id, character in (party, "keeper", ""), (private, private.seat, private.character):
            seat = table.find(Seat, seat_id)
            whole = plain(ReadWholeNotes(character).answer(table, seat, history))
            batch = decide(table, seat, writing(" More.", character, into=whole), history, system_chance, 0)
            assert table.fold(batch.changes).get(type(old), old.id).text == f"{old.text} More."
