"""A check comes out the same by every way of calling for it, openly or blind."""

import pytest

from lanthorn.play.module.live_actions import ReadLiveActions
from lanthorn.scenario.behaviours import LiveCheck


def from_the_sheet(game, trait, bonus, secrecy, dice):
    form = game.ann.view["sheets"][game.ann.character]["roll"]
    game.ann.press(form, dice, trait=trait, bonus=bonus, secrecy=secrecy)


def at_the_keepers_request(game, trait, bonus, secrecy, dice):
    game.keeper.tap("Ask for a roll", trait=trait, characters=[game.ann.character], bonus=bonus, secrecy=secrecy)
    game.ann.answer("Roll", dice)


def from_a_module(game, trait, bonus, secrecy, dice):
    command = game.keeper.ask(ReadLiveActions(LiveCheck(trait))).form.command
    game.keeper.do(command.but(characters=(game.ann.character,), bonus=bonus, secrecy=secrecy))
    game.ann.answer("Roll", dice)


def typed(game, trait, bonus, secrecy, dice):
    game.ann.say(f"{'/blindroll ' * (secrecy == 'blind')}.ra{('', 'b', 'p')[bonus]} {trait}", dice)


@pytest.fixture(params=["public", "blind"])
def secrecy(request):
    return request.param


@pytest.fixture(params=[from_the_sheet, at_the_keepers_request, from_a_module, typed])
def roll(request, game, secrecy):
    """Rolls for Ada, and gives the Keeper's line about it."""
    game.set(game.ann.character, Listen=63, Luck=45)

    def roll(trait, *dice, bonus=0):
        request.param(game, trait, bonus, secrecy, dice)
        line = next(each for each in reversed(game.keeper.log) if each.startswith("Ada Marsh rolls"))
        assert (line in game.ann.log) == (line in game.bob.log) == (secrecy == "public")
        return line

    return roll


def test_extra_tens_dice_are_compared_as_whole_results(roll):
    for dice, best, worst in (((100, 70), 70, 100), ((4, 74), 4, 74), ((20, 60), 20, 60)):
        assert f"= {best}," in roll("Listen", *dice, bonus=1)
        assert f"= {worst}," in roll("Listen", *dice, bonus=-1)


def test_hard_and_extreme_are_not_swapped(roll):
    for face, level in ((12, "Extreme"), (13, "Hard"), (31, "Hard"), (32, "Regular")):
        assert roll("Listen", face).endswith(f"= {face}, {level} success")


def test_luck_is_never_offered_on_a_luck_roll(game, roll):
    assert roll("Luck", 30).endswith("Regular success")
    assert game.ann.options == game.keeper.options == []
