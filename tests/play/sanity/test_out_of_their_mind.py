"""What the mad and the fallen may not do, and what becomes of the rolls that they leave open."""

import pytest

from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import StartFight
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.odds.feature import ReadOdds
from lanthorn.play.sanity.bouts import RollBout
from lanthorn.play.sanity.rewards import Sleep
from lanthorn.play.sanity.rolls import AskSanity, RollSanity
from lanthorn.refusal import Refusal


def test_in_a_bout_the_turn_and_the_response_are_the_keepers(game):
    ada, ghoul = game.ann.character, game.npc("Ghoul", DEX=1)
    game.set(ada, DEX=99)
    game.keeper.do(StartFight((ghoul,)))
    game.keeper.do(RollBout(character=ada), [1, 5])
    assert game.ann.view["fight"]["table"]["taken_over"] and not game.bob.view["fight"]["table"]["taken_over"]
    assert "moves" not in game.ann.view["fighters"][ada]
    for command in (Attack(ghoul), RollCheck("Climb")):
        with pytest.raises(Refusal, match="in a bout of madness, and is the Keeper’s to play"):
            game.ann.do(command)
    game.keeper.do(Attack(ada, character=ghoul))
    assert (game.ann.prompts, "Dodge" in game.keeper.options) == ([], True)


def test_an_int_roll_comes_before_acting_and_time_and_lapses_with_a_worse_insanity(game):
    game.set(game.ann.character, SAN=60)
    game.keeper.do(AskSanity("5/5", (game.ann.character,)))
    game.ann.answer("Roll", [10])
    for person, command in ((game.ann, RollCheck("Climb")), (game.keeper, PassTime()), (game.keeper, Sleep())):
        with pytest.raises(Refusal, match="has to settle “Roll INT” first"):
            person.do(command)
    game.ann.do(RollSanity("10/10"), [10])
    assert (game.ann.sheet.conditions, game.ann.prompts) == (("indefinite insanity",), [])


def test_a_nights_sleep_ends_a_bout_that_has_no_form_yet(game):
    game.ann.do(RollSanity("30/30"), [10])
    game.keeper.do(Sleep())
    assert (game.keeper.log[-1], game.keeper.prompts) == ("Ada Marsh’s bout is over.", [])


def test_the_odds_of_a_sanity_roll_for_everyone_leave_out_the_unconscious(game):
    game.keeper.do(DealDamage(str(game.bob.sheet.hp), (game.bob.character,)))
    everyone, ada = (game.keeper.ask(ReadOdds(AskSanity("1/1D10", who))) for who in ((), (game.ann.character,)))
    assert everyone == ada
    game.keeper.say("/ask Listen @all")
    assert (len(game.ann.prompts), game.bob.prompts) == (1, [])


def test_death_ends_a_bout_without_a_word(game):
    game.ann.do(RollSanity("30/30"), [10])
    game.keeper.do(DealDamage("99", (game.ann.character,)))
    assert (game.keeper.log[-1].endswith("is dead."), game.keeper.prompts) == (True, [])
