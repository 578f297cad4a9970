"""One tap is one action, however often it arrives and from however many seats."""

import pytest

from lanthorn import Refusal
from lanthorn.play.characters.roster import TakeReadyMade
from lanthorn.play.checks.commands import AskRoll
from lanthorn.play.clock import EndSession, PassTime
from lanthorn.play.endings import VoteToEnd
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import NextRound, StartFight
from lanthorn.play.fight.turns import TakeTurn
from lanthorn.play.hack.buying import Buy
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.prompts.answering_all import CallAllOff, RollForAll
from lanthorn.play.sanity.rolls import AskSanity
from tests.random_taps import aimed


def assert_overtaken(person, command):
    with pytest.raises(Refusal) as refusal:
        person.do(command)
    assert refusal.value.code == "overtaken"


def waiting(game):
    return tuple(each["id"] for each in game.keeper.prompts)


@pytest.mark.parametrize("preset", ["seventh", "hack"])
def test_rolling_a_partys_sanity_is_one_action(new_game, preset):
    game = new_game(preset)
    game.keeper.do(AskSanity("0/1"))
    asked = waiting(game)
    action = game.keeper.do(RollForAll(asked), [2, 3])
    assert action.undo_label() == "Rolling for Ada Marsh and Sal Brandt"
    assert not set(asked) & set(waiting(game))
    game.undo()
    assert set(waiting(game)) == set(asked)


def test_rolling_for_all_passes_over_those_who_have_rolled_and_takes_real_dice(game):
    game.keeper.do(AskRoll("Listen"))
    asked = waiting(game)
    game.ann.answer("Roll", [1])
    action = game.keeper.do(RollForAll(asked, dice=(2,)))
    assert action.undo_label() == "Rolling for Sal Brandt" and action.entries[0].typed
    with pytest.raises(Refusal, match="answered already"):
        game.keeper.do(RollForAll(asked))


def test_calling_all_off_is_one_action(game):
    game.keeper.do(AskRoll("Listen"))
    game.keeper.do(CallAllOff(waiting(game)))
    assert not waiting(game)
    game.undo()
    assert len(waiting(game)) == 2


@pytest.mark.parametrize("command", [NextRound(), PassTime(), EndSession()])
def test_the_same_step_in_time_is_not_taken_twice(game, command):
    game.keeper.do(StartFight())
    tap = aimed(game.keeper, command)
    game.keeper.do(tap)
    assert_overtaken(game.keeper, tap)
    game.keeper.do(aimed(game.keeper, command))


def test_what_was_aimed_at_the_last_turn_of_a_round_does_not_land_in_the_next(game):
    cultist = game.npc("Cultist")
    game.keeper.do(StartFight((game.ann.character, cultist), party=False))
    game.keeper.do(TakeTurn(character=cultist))
    late = [aimed(game.keeper, each) for each in (NextRound(), TakeTurn(character=game.ann.character))]
    attack = aimed(game.ann, Attack(cultist))
    game.ann.do(aimed(game.ann, TakeTurn()))
    for command in late:
        assert_overtaken(game.keeper, command)
    assert_overtaken(game.ann, attack)
    assert game.keeper.view["fight"]["table"]["round"] == 2


def test_a_hidden_fighters_turn_neither_shows_in_a_players_marks_nor_overtakes_them(game):
    lurker = game.npc("Lurker", shown=False)
    game.keeper.do(StartFight((lurker,), reveal=False))
    before = game.ann.view["moments"]
    game.keeper.do(TakeTurn(character=lurker))
    assert game.ann.view["moments"] == before
    assert set(before) == {"table", game.ann.character}


def test_a_player_and_the_keeper_do_not_both_take_off_the_same_damage(game):
    damage, before = DealDamage("3", (game.ann.character,)), game.ann.sheet.hp
    keepers = aimed(game.keeper, damage)
    game.ann.do(aimed(game.ann, damage))
    assert_overtaken(game.keeper, keepers)
    assert game.ann.sheet.hp == before - 3


def test_saying_the_same_twice_is_neither_an_error_nor_a_second_vote(game):
    for command in (VoteToEnd(), VoteToEnd(agrees=False)):
        assert len(game.ann.do(command).entries) == 1
        assert game.ann.do(command).entries == ()
    assert game.ann.do(TakeReadyMade("Ada Marsh")).changes == ()
    with pytest.raises(Refusal, match="just taken"):
        game.join("Cat").do(TakeReadyMade("Ada Marsh"))


@pytest.mark.parametrize("roll", [5, 90])
def test_a_player_and_the_keeper_do_not_both_make_the_same_purchase(new_game, roll):
    game = new_game("hack")
    purchase = Buy("a yacht", game.ann.character)
    keepers = aimed(game.keeper, purchase)
    game.ann.do(aimed(game.ann, purchase), [roll])
    assert_overtaken(game.keeper, keepers)
