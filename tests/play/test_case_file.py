"""What each seat's case file lists, and what it sees of the board."""

import pytest

from lanthorn.play.case_file.feature import ReadCaseFile
from lanthorn.play.case_file.pinning import (
    MAX_PINS,
    CutThread,
    DragPin,
    MovePin,
    PinSubject,
    TieThread,
    Unpin,
    WriteQuestion,
)
from lanthorn.play.case_file.pins import Pin
from lanthorn.play.case_file.subjects import subjects_in
from lanthorn.play.characters.masks import UnmaskCharacter
from lanthorn.play.characters.roster import NewCharacter, RemoveCharacter, ShowCharacter
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.journal.giving import MakeHandout, TakeBackHandout
from lanthorn.play.journal.handouts import Handout
from lanthorn.play.scenes.commands import MakeScene
from lanthorn.play.search.feature import Search
from lanthorn.play.talk import Withdraw
from lanthorn.play.versions.giving import VersionDraft
from lanthorn.refusal import Refusal
from lanthorn.table import Character
from lanthorn.table.deciding import decide
from lanthorn.table.record import Change


def filed(person):
    return {each.subject.name: each.subject for each in person.ask(ReadCaseFile()).subjects}


def pin(person, name, **options):
    subject = filed(person)[name]
    person.do(PinSubject(subject.kind, subject.id, subject.last, **options))
    return board(person)[name]


def board(person):
    return {view["text"]: key for key, view in person.view.get("pins", {}).items()}


def threads(person):
    return [view["label"] for view in person.view.get("threads", {}).values()]


def question(person, text):
    person.do(WriteQuestion(text))
    return board(person)[text]


def give(game, title, *people, **fields):
    game.keeper.do(MakeHandout(title, "clue", "Damp.", to=tuple(each.seat_id for each in people), **fields))
    return game.state.all(Handout)[-1].id


def test_people_places_and_clues_are_listed_with_where_they_came_up(game):
    game.keeper.do(MakeScene("The boathouse"))
    game.keeper.say('/as "Mabel Wey" Go away.')
    game.keeper.do(NewCharacter("Cultist", "npc", copies=3, shown=True))
    game.npc("The Lodger", shown=False)
    give(game, "A glove", game.ann)
    game.keeper.do(MakeScene("The jetty"))
    for person, line in ((game.keeper, '/as "Mabel Wey" I warned you.'), (game.keeper, "/me sighs"), (game.bob, "Hm.")):
        person.say(line)
    game.restart()

    assert list(filed(game.ann)) == ["The boathouse", "Mabel Wey", "Cultist", "A glove", "The jetty"]
    assert list(filed(game.bob)) == ["The boathouse", "Mabel Wey", "Cultist", "The jetty"]
    mabel = filed(game.bob)["Mabel Wey"]
    said = [game.history.entry(each).event.text for each in (mabel.entry, mabel.last)]
    assert (mabel.place, said) == ("The boathouse", ["Go away.", "I warned you."])


def test_somebody_who_is_first_seen_in_a_fight_is_linked_to_it(game):
    game.keeper.do(StartFight((game.npc("Hound", shown=False),)))
    assert str(game.history.entry(filed(game.ann)["Hound"].entry).event.words()) == "Hound enters the story."


def test_what_is_undone_withdrawn_or_taken_back_leaves_the_file_and_the_board(game):
    (slip,) = game.keeper.say('/as "Quill" Hello.').entries
    glove = give(game, "A glove")
    game.keeper.do(ShowCharacter(game.npc("The Lodger", shown=False)))
    game.keeper.do(MakeScene("The crypt"))
    why = question(game.ann, "Why?")
    for name in filed(game.ann):
        game.ann.do(TieThread((why, pin(game.ann, name)), "because"))
    assert len(threads(game.bob)) == 4

    game.undo()
    game.undo()
    game.keeper.do(TakeBackHandout(glove))
    game.keeper.do(Withdraw(slip.id))
    assert (filed(game.bob), list(board(game.bob)), threads(game.bob)) == ({}, ["Why?"], [])


def test_somebody_who_has_left_the_table_is_remembered(game):
    quill = game.npc("Quill")
    pin(game.ann, "Quill")
    game.keeper.do(RemoveCharacter(quill))
    assert list(filed(game.bob)) == list(board(game.bob)) == ["Quill"]


def test_a_masked_person_is_one_person_under_the_name_that_is_known(game):
    game.keeper.do(NewCharacter("Josiah Tarr", "npc", shown=True, known_as="The thing"))
    pinned, first = pin(game.ann, "The thing"), filed(game.ann)["The thing"].entry
    assert "Tarr" not in game.ann.knowledge + repr(filed(game.ann))

    game.keeper.do(UnmaskCharacter(game.state.all(Character)[-1].id))
    ((name, tarr),) = filed(game.ann).items()
    assert (name, tarr.known_as, tarr.entry) == ("Josiah Tarr", "The thing", first)
    pin(game.bob, "Josiah Tarr")
    assert [(key, view["text"]) for key, view in game.bob.view["pins"].items()] == [(pinned, "Josiah Tarr")]


def test_each_reads_a_pin_in_their_own_version(game):
    give(game, "A letter", version=VersionDraft("A threat", believers=(game.ann.character,)))
    game.keeper.do(MakeScene("A parlour", version=VersionDraft("A tomb", believers=(game.ann.character,))))
    pin(game.ann, "A threat")
    pin(game.bob, "A parlour")
    assert (list(board(game.ann)), list(board(game.bob))) == (["A threat", "A tomb"], ["A letter", "A parlour"])
    told = subjects_in(game.state, game.ann.seat, game.history.entries_after(None, game.ann.seat))
    assert [each.name for each in told] == ["A threat", "A tomb"]


def test_a_private_clue_stays_off_the_board_until_its_holder_shares_it(game):
    before = game.bob.knowledge
    glove = give(game, "A glove", game.ann)
    with pytest.raises(Refusal, match="That is private"):
        pin(game.ann, "A glove")
    with pytest.raises(Refusal, match="no longer at the table"):
        game.bob.do(PinSubject("clue", glove, share=True))
    assert game.bob.knowledge == before

    pin(game.ann, "A glove", share=True)
    assert list(board(game.bob)) == list(filed(game.bob)) == ["A glove"]
    game.undo()
    assert board(game.ann) == board(game.bob) == {}


def test_what_one_group_pins_is_unknown_to_the_other_even_afterwards(game):
    game.keeper.say("/split Cellar @Ada")
    why, before = question(game.bob, "Why?"), game.bob.knowledge
    game.keeper.do(MakeScene("The cellar"))
    game.npc("Quill")
    game.keeper.say('/as "Wey" Hush.')
    give(game, "A glove")
    for name, subject in filed(game.ann).items():
        pinned = pin(game.ann, name, share=True)
        game.ann.do(TieThread((why, pinned), "because"))
        for attempt in (MovePin(pinned, 1, 1), PinSubject(subject.kind, subject.id, subject.last, share=True)):
            with pytest.raises(Refusal, match="no longer"):
                game.bob.do(attempt)
        game.bob.do(Unpin(pinned))
        assert not DragPin(pinned, 1, 1).audience(game.state, game.ann.seat).includes(game.bob.seat)
    assert (len(threads(game.ann)), len(threads(game.keeper))) == (4, 4)
    assert game.bob.knowledge == before
    assert not game.bob.ask(Search("because", kind="pin")).hits

    game.keeper.say("/reunite")
    assert (filed(game.bob), list(board(game.bob))) == ({}, ["Why?"])
    where = question(game.bob, "Where?")
    assert game.bob.view["pins"][where]["y"] == game.ann.view["pins"][board(game.ann)["The cellar"]]["y"]  # No gap.
    pin(game.ann, "A glove", share=True)
    assert "A glove" in board(game.bob)


def test_a_clue_can_be_pinned_again_in_other_company_after_an_undo(game):
    give(game, "A glove", game.ann)
    game.keeper.say("/split Cellar @Ada @Sal")
    pin(game.ann, "A glove", share=True)
    game.undo()
    assert board(game.ann) == {}
    game.keeper.say("/split Attic @Ada")
    pin(game.ann, "A glove", share=True)
    assert (list(board(game.ann)), board(game.bob)) == (["A glove"], {})


def test_two_at_once_lose_nothing(game):
    game.npc("Quill")
    quill, why = pin(game.ann, "Quill"), question(game.ann, "Why?")
    game.ann.do(MovePin(quill, 300, 400))
    assert pin(game.bob, "Quill") == quill
    assert game.bob.view["pins"][quill]["x"] == 300

    game.ann.do(TieThread((quill, why), "knows"))
    game.ann.do(WriteQuestion("Why here?", why, was="Why?"))
    for late, theirs in (
        (TieThread((why, quill), "abhors"), "knows"),
        (WriteQuestion("Why now?", why, "Why?"), "Why here"),
    ):
        with pytest.raises(Refusal, match=f"Somebody has just written “{theirs}"):
            game.bob.do(late)
    game.bob.do(TieThread((why, quill), "abhors", was="knows"))
    assert threads(game.ann) == ["abhors"]
    assert [hit.kind for hit in game.ann.ask(Search("abhors")).hits] == ["pin"]

    (thread,) = game.ann.view["threads"]
    for person in (game.ann, game.bob):
        person.do(CutThread(thread))
        person.do(Unpin(quill))
    assert (list(board(game.ann)), threads(game.ann)) == (["Why here?"], [])


def test_undo_passes_over_the_board(game):
    game.npc("Quill")
    question(game.ann, "Why?")
    game.undo()
    assert (list(board(game.ann)), filed(game.ann)) == (["Why?"], {})


def test_a_full_board_says_so(game):
    full = game.state.fold(Change(None, Pin(str(number), "question", 0, 0, text="?")) for number in range(MAX_PINS))
    with pytest.raises(Refusal, match="holds 200 things at most"):
        decide(full, game.ann.seat, WriteQuestion("One more?"), game.history, None, 0)
