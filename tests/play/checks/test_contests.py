import pytest

from lanthorn import Refusal
from lanthorn.play.characters.roster import RemoveCharacter
from lanthorn.play.checks.contest import Contest
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.prompts import Cancel
from lanthorn.play.undo import Undo


@pytest.fixture
def game(new_game):
    return new_game(luck_spending=False)


def test_the_caller_rolls_and_the_opponent_is_asked(game):
    game.ann.do(RollOpposed("Stealth", game.bob.character, against="Spot Hidden"), [20])
    game.restart()
    game.bob.answer("Roll", [60])
    assert game.keeper.log[-1] == "Ada Marsh beats Sal Brandt."
    assert game.bob.options == []


def test_equal_levels_go_to_the_higher_skill(game):
    game.ann.do(RollOpposed("Spot Hidden", game.bob.character), [35])
    game.bob.answer("Roll", [64])
    assert game.ann.log[-1] == "Sal Brandt beats Ada Marsh, on the higher skill."


@pytest.mark.parametrize(("rolls", "words"), [((30, 40), "at an impasse"), ((80, 90), "Neither")])
def test_with_no_winner_the_keeper_may_have_both_roll_again(game, rolls, words):
    one, other = game.npc("Cat"), game.npc("Dog")
    game.keeper.do(RollOpposed("STR", other, one), rolls)
    assert words in game.ann.log[-1]
    game.keeper.answer("Both roll again", [70, 10])
    assert game.ann.log[-1] == "Dog beats Cat."


@pytest.mark.parametrize("secrecy", ["public", "shared"])
@pytest.mark.parametrize("npc_first", [True, False])
def test_an_opposed_roll_does_not_give_away_a_hidden_npc(new_game, secrecy, npc_first):
    game = new_game()
    sides = (game.ann.character, game.npc("Lurker", shown=False))
    game.keeper.do(RollOpposed("STR", *(sides if npc_first else sides[::-1]), secrecy=secrecy), [5])
    assert "Lurker" not in game.ann.knowledge
    game.ann.answer("Roll", [70])
    assert game.keeper.log[-1] == "Lurker beats Ada Marsh."
    assert "70" in game.ann.log[-1]
    game.keeper.do(Undo())
    game.keeper.do(Undo())
    assert "Lurker" not in game.ann.knowledge + game.bob.knowledge


def test_the_loser_is_offered_only_the_luck_that_would_win(new_game):
    game = new_game()
    game.ann.do(RollOpposed("Stealth", game.npc("Verger", Listen=60), against="Listen"), [50, 55])
    assert game.ann.options == ["Spend 28 Luck", "Spend 41 Luck", "Let it stand"]
    game.ann.answer("Spend 28")
    assert game.bob.log[-1] == "Ada Marsh beats Verger."
    assert "Listen 60" not in game.ann.knowledge


def test_a_contest_ends_when_it_is_called_off_or_a_side_is_removed(game):
    game.keeper.do(RollOpposed("STR", game.bob.character, game.ann.character))
    game.keeper.do(Cancel(game.ann.prompts[0]["id"]))
    assert (game.state.all(Contest), game.keeper.prompts) == ([], [])
    npc = game.npc("Verger")
    game.keeper.do(RollOpposed("STR", game.ann.character, npc), [10])
    game.keeper.do(RemoveCharacter(npc))
    assert (game.state.all(Contest), game.ann.prompts) == ([], [])


def test_a_hidden_opponent_looks_like_one_that_does_not_exist(game):
    answers = []
    for opponent in (game.npc("Lurker", shown=False), "nobody"):
        with pytest.raises(Refusal) as refusal:
            game.ann.do(RollOpposed("STR", opponent))
        answers.append((str(refusal.value), refusal.value.code))
    assert answers[0] == answers[1]


@pytest.mark.parametrize("own_skill", ["Whist", "Necromanc"])
def test_a_slip_does_not_suggest_an_npcs_secret_skill(game, own_skill):
    game.set(game.ann.character, **{own_skill: 10})
    with pytest.raises(Refusal) as refusal:
        game.ann.do(RollOpposed("STR", game.npc("Verger", Necromancy=80), against="Necromanc"))
    assert "Necromancy" not in str(refusal.value)
