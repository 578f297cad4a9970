import pytest

from lanthorn.play.characters.details import SetCondition
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.clock import PassTime
from lanthorn.play.hack.stress import GiveStress
from lanthorn.play.sanity.treatment import BeginCare


@pytest.mark.parametrize(("trait", "value"), [("STR", 60), ("Fortitude", 60), ("Climb", 30)])
def test_an_ability_counts_double_against_a_seventh_edition_characteristic(new_game, trait, value):
    game = new_game("hack", luck_spending=False)
    game.set(game.ann.character, Fortitude=30, Climb=30)
    game.ann.do(RollOpposed(trait, game.npc("Docker", STR=60, CON=60)), [55, 90])
    assert f" {value} " in game.ann.log[-3]
    assert (game.ann.log[-1] == "Ada Marsh beats Docker.") == (value == 60)


def test_two_investigators_oppose_their_abilities_as_they_are(new_game):
    game = new_game("hack", luck_spending=False)
    game.set(game.ann.character, Fortitude=30)
    game.ann.do(RollOpposed("Fortitude", game.bob.character), [55])
    assert "Fortitude 30 = 55" in game.ann.log[-1]


def test_a_failed_cure_is_no_breaking_point(new_game):
    game = new_game("hack")
    game.ann.do(SetCondition("indefinite insanity"))
    game.keeper.do(GiveStress(6))
    game.keeper.do(BeginCare(game.ann.character))
    game.keeper.do(PassTime(1, "month"), [50, 2, 90])
    assert (game.ann.sheet.conditions, game.keeper.prompts) == (("indefinite insanity",), [])
