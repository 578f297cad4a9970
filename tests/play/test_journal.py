"""Clues, handouts and the party's notes."""

import pytest

from lanthorn.play.journal.giving import EditHandout, MakeHandout, ShowHandout, TakeBackHandout
from lanthorn.refusal import Refusal
from lanthorn.scenario.passages import passage, pictures_in, said
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from tests.table import plain

LETTER = """
> [!handout] A letter
> Come **at once**, to [[#The crypt|the house]]. %% She is lying. %%
> ![the butler](butler.png)
>
> %% ![[truth.png]] %%
>
> - A Spot Hidden roll
> - %% poison %%
>
> > [!secret]
> > It is forged.
>
> > [!clue] Inner
> > Another clue.

# The crypt
"""


def journal(person):
    return {view["title"]: view for view in person.view.get("findings", {}).values()}


def give(game, *to):
    game.keeper.do(MakeHandout("Telegram", text="STOP DIGGING", to=tuple(each.seat_id for each in to)))
    return journal(game.keeper)["Telegram"]["id"]


def test_a_passage_keeps_the_text_and_its_pictures_and_nothing_of_the_keepers():
    module = read_module(Source("m", {"m.md": LETTER}, {"butler.png": "d1", "truth.png": "d2"}))
    blocks = passage(module.cards["handout/a-letter"].blocks, module)
    assert said(blocks) == "Come at once, to the house.\n\n• A Spot Hidden roll"
    assert list(pictures_in(blocks)) == ["d1"]
    sent = str(plain(blocks))
    assert "bold" in sent
    assert not [word for word in ("lying", "butler", "crypt", "poison", "forged", "Another", "does") if word in sent]


def test_a_handout_for_everyone_is_there_for_whoever_joins_later(any_game):
    give(any_game)
    assert any_game.ann.log[-1] == "The Keeper gives a handout."
    assert "STOP DIGGING" in any_game.join("Cy").knowledge


def test_a_handout_for_one_player_changes_nothing_for_another(game):
    before = game.bob.knowledge
    give(game, game.ann)
    assert game.bob.knowledge == before
    game.restart()
    assert "STOP DIGGING" in game.ann.knowledge
    assert game.keeper.log[-1] == "The Keeper gives a handout to Ann."
    assert journal(game.keeper)["Telegram"]["knowers"] == [game.ann.seat_id]


def test_two_who_are_given_a_secret_do_not_learn_of_each_other(game):
    give(game, game.ann, game.bob)
    assert game.ann.log[-1] == "The Keeper gives a handout."
    assert journal(game.ann)["Telegram"]["knowers"] == []


def test_a_player_shows_a_handout_to_one_friend_and_then_to_all(game):
    cy, telegram = game.join("Cy"), give(game, game.ann)
    game.ann.do(ShowHandout(telegram, (game.bob.seat_id,)))
    assert game.bob.log[-1] == "Ann shows a handout to Bob."
    assert game.keeper.log[-1] == "Ann shows a handout to Bob."
    assert "Telegram" not in cy.knowledge
    game.bob.do(ShowHandout(telegram))
    assert journal(cy)["Telegram"]["everyone"]


def test_what_a_player_does_not_have_looks_like_what_does_not_exist(game):
    answers = []
    for handout in give(game, game.ann), "nothing":
        with pytest.raises(Refusal) as refused:
            game.bob.do(ShowHandout(handout))
        answers.append((str(refused.value), refused.value.code))
    assert answers[0] == answers[1]


def test_a_handout_kept_for_later_is_the_keepers_alone_until_it_is_given(game):
    game.keeper.do(MakeHandout("Will", text="All to the cat.", to=None))
    assert "Will" not in game.ann.knowledge
    game.keeper.do(ShowHandout(journal(game.keeper)["Will"]["id"]))
    assert "All to the cat." in game.ann.knowledge


@pytest.mark.parametrize("by_undo", [True, False])
def test_a_handout_that_is_taken_back_leaves_neither_text_nor_title(game, by_undo):
    telegram = give(game)
    game.undo() if by_undo else game.keeper.do(TakeBackHandout(telegram))
    assert "STOP DIGGING" not in game.ann.knowledge
    assert "Telegram" not in game.ann.knowledge


def test_an_edited_handout_changes_for_those_who_have_it_and_nobody_else(game):
    telegram, before = give(game, game.ann), game.bob.knowledge
    game.keeper.do(EditHandout("Cable", text="KEEP DIGGING", handout=telegram))
    assert list(journal(game.ann)) == ["Cable"]
    assert "KEEP DIGGING" in game.ann.knowledge
    assert game.bob.knowledge == before
    game.undo()
    assert "STOP DIGGING" in game.ann.knowledge


@pytest.mark.parametrize(
    ("command", "advice"),
    [(MakeHandout(" ", text="x"), "title"), (MakeHandout("A", text=" \r\n "), "add a picture")],
)
def test_a_handout_needs_a_title_and_something_on_it(game, command, advice):
    with pytest.raises(Refusal, match=advice):
        game.keeper.do(command)
