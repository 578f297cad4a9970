"""What the Keeper is reminded of lapses when its moment has passed."""

import pytest

from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.clock import EndSession, PassTime
from lanthorn.play.fight.rounds import NextRound
from lanthorn.play.harm.damage import DealDamage


def owed(game):
    return [each["title"] for each in game.keeper.prompts if each["kind"] == "owed"]


@pytest.mark.parametrize("passing", [NextRound(), PassTime(), EndSession()])
def test_a_reminder_lapses_with_the_round_the_hour_and_the_session(game, passing):
    game.ann.do(RollCheck("Listen"), [100])
    assert owed(game) == ["Ada Marsh is owed a punishment"]
    game.keeper.do(passing)
    assert owed(game) == []


def test_a_reminder_lasts_until_its_investigator_sets_about_something_else_or_dies(game):
    game.ann.do(RollCheck("Listen"), [100])
    game.bob.do(RollCheck("Listen"), [100])
    game.ann.do(RollCheck("Luck"), [1])
    game.bob.do(RollCheck("Luck"), [50])
    assert owed(game) == ["Sal Brandt is owed a punishment", "Ada Marsh is owed a reward"]
    game.bob.do(RollCheck("Listen"), [50])
    assert owed(game) == ["Ada Marsh is owed a reward"]
    game.keeper.do(DealDamage("30", (game.ann.character,)))
    assert owed(game) == []


def test_a_monster_is_owed_nothing(game):
    game.keeper.do(RollCheck("Listen", game.npc("Ghoul")), [100])
    assert owed(game) == []


def test_a_request_on_which_nothing_hangs_ends_with_the_session(new_game):
    game = new_game(luck_spending=False)
    game.keeper.say("/ask Listen @Ada")
    game.keeper.press({"command": {"type": "ask-sanity", "loss": "0/1d6", "characters": [game.bob.character]}})
    game.keeper.do(EndSession())
    assert (game.ann.prompts, len(game.bob.prompts)) == ([], 1)
