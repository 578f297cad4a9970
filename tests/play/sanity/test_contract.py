"""What holds for the mind under every preset and both kinds of harm."""

import pytest

from lanthorn import Refusal
from lanthorn.play.characters.details import EditDetails, SetCondition, SheetDetails
from lanthorn.play.characters.roster import RemoveCharacter
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.rounds import EndFight, NextRound, StartFight
from lanthorn.play.module.live_actions import ReadLiveActions
from lanthorn.play.prompts import Answer, Cancel
from lanthorn.play.sanity.rolls import AskSanity
from lanthorn.scenario.behaviours import LiveSanity
from tests.table import EVERY_TABLE


@pytest.fixture(params=EVERY_TABLE, ids=" with ".join)
def game(request, new_game):
    preset, harm = request.param
    game = new_game(preset, harm=harm)
    game.set(game.ann.character, SAN=50, **({"Luck": 0} if preset == "pulp" else {}))  # So that none is offered.
    return game


def ask_ada(game, loss="0/1D6", **terms):
    game.keeper.do(AskSanity(loss, (game.ann.character,), **terms))


def lose_five(game):
    """The Keeper answers for Ada with real dice: 5 lost, 4 hours of insanity, and bout 4 for 4 rounds."""
    int_roll = [30] if "INT" in game.ann.sheet.characteristics else []
    request = game.keeper.prompts[0]["id"]
    game.keeper.do(Answer(request, "roll", dice=(80, 5, *int_roll, 4, 4, 4)))


@pytest.mark.parametrize("secrecy", ["public", "shared", "blind"])
@pytest.mark.parametrize("way", ["button", "module link", "typed line"])
def test_every_way_in_takes_the_same_loss_however_secret(game, way, secrecy):
    if way == "button":
        ask_ada(game, secrecy=secrecy)
        game.ann.answer("Roll", [80, 4])
    elif way == "module link":
        game.keeper.do(game.keeper.ask(ReadLiveActions(LiveSanity("0", "1D6"))).quick[1].command.but(secrecy=secrecy))
        game.ann.answer("Roll", [80, 4])
    else:
        game.ann.say({"public": "", "shared": "/gmroll ", "blind": "/blindroll "}[secrecy] + ".sc 0/1d6", [80, 4])
    assert game.ann.sheet.san == 46
    assert ("= 80" in " ".join(game.ann.log)) == (secrecy != "blind")
    assert ("leaving 46" in " ".join(game.bob.log)) == (secrecy == "public")


def test_a_request_survives_a_restart_and_the_keeper_can_answer_it_with_real_dice(game):
    ask_ada(game)
    game.restart()
    lose_five(game)
    game.restart()
    assert (game.ann.sheet.san, game.ann.sheet.conditions) == (45, ("temporary insanity",))
    assert "They knew, for 4 rounds more" in game.ann.knowledge


def test_undo_takes_back_the_loss_and_all_that_came_of_it(game):
    ask_ada(game, mythos=True)
    before = [game.ann.sheet, dict(game.ann.view), dict(game.keeper.view)]
    lose_five(game)
    assert game.ann.sheet.skills["Cthulhu Mythos"] == 5
    game.undo()
    assert [game.ann.sheet, game.ann.view, game.keeper.view] == before


def test_a_request_can_be_called_off(game):
    ask_ada(game)
    game.keeper.do(Cancel(game.ann.prompts[0]["id"]))
    assert (game.ann.prompts, game.ann.sheet.san) == ([], 50)


def test_a_player_cannot_settle_their_own_bout(game):
    ask_ada(game)
    lose_five(game)
    with pytest.raises(Refusal, match="answered already"):
        game.ann.press(game.keeper.prompts[0]["actions"][0])


def test_an_hour_outlasts_a_bout_and_the_hours_end_the_insanity(game):
    ask_ada(game)
    lose_five(game)
    game.keeper.do(PassTime(1))
    assert (game.keeper.prompts, game.ann.sheet.conditions) == ([], ("temporary insanity",))
    game.keeper.do(PassTime(3))
    assert game.ann.sheet.conditions == ()


@pytest.mark.parametrize("ending", [[NextRound()] * 4, [EndFight()]], ids=["its rounds", "the fight"])
def test_a_bout_that_is_played_out_ends_with_its_rounds_or_the_fight(game, ending):
    game.keeper.do(StartFight())
    ask_ada(game)
    lose_five(game)
    for command in ending:
        assert "End the bout" in game.keeper.options
        game.keeper.do(command)
    assert "End the bout" not in game.keeper.options


def test_at_no_sanity_the_investigator_passes_to_the_keeper(game):
    ada = game.ann.character
    game.set(ada, SAN=3)
    ask_ada(game, dice=(80, 4))
    assert (game.ann.sheet.san, game.ann.sheet.conditions) == (0, ("permanent insanity",))
    assert game.keeper.prompts == []
    assert "candidates" in game.ann.view
    with pytest.raises(Refusal, match="the Keeper’s to play"):
        game.ann.do(RollCheck("Library Use"))
    game.keeper.do(RollCheck("Library Use", ada), [5])


def test_a_hidden_creature_is_seen_without_being_named(game):
    ghoul = game.npc("Ghoul", shown=False)
    game.keeper.do(EditDetails(SheetDetails(san_loss="0/1D6"), ghoul))
    game.keeper.tap("They see it", on=ghoul)
    game.ann.answer("Roll", [80, 4])
    assert game.ann.sheet.san == 46
    assert len(game.bob.prompts) == 1
    assert "Ghoul" not in game.ann.knowledge + game.bob.knowledge


def test_an_npc_s_mind_is_the_keeper_s_business(game):
    verger = game.npc("Verger")
    game.keeper.do(AskSanity("0/1D6", (verger,)), [80, 4])
    assert game.sheet(verger).san == 46
    assert game.ann.log[-1] == "Verger rolls: Sanity = 80, Failure"


def test_removing_a_character_in_a_bout_leaves_nothing_behind(game):
    ada = game.ann.character
    ask_ada(game)
    lose_five(game)
    game.keeper.do(RemoveCharacter(ada))
    game.keeper.do(PassTime(1, "day"))
    assert ada not in repr(game.state.records())


def test_nothing_more_is_asked_about_the_mind_of_the_dead(game):
    ask_ada(game)
    lose_five(game)
    ask_ada(game)
    game.keeper.do(SetCondition("dead", True, game.ann.character))
    assert [prompt for prompt in game.keeper.prompts if prompt["character"] == game.ann.character] == []


def test_the_unconscious_do_not_see_what_the_party_sees(game):
    game.keeper.do(SetCondition("unconscious", True, game.ann.character))
    game.keeper.do(AskSanity("0/1D6"))
    assert (len(game.ann.prompts), len(game.bob.prompts)) == (0, 1)
