"""What the buttons in a module's text do, under each rule set."""

import pytest

from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.harm.healing import Heal
from lanthorn.play.module.live_actions import ReadLiveActions
from lanthorn.refusal import Refusal
from tests.scenario.reading import live

TABLES = [("basic", {}), ("seventh", {}), ("hack", {"harm": "hit-points"}), ("hack", {"harm": "wounds"})]


@pytest.fixture(params=TABLES, ids=["basic", "seventh", "hack with hit points", "hack with wounds"])
def table(request, new_game):
    preset, settings = request.param
    return new_game(preset, **settings)


def offered(game, prose):
    [(_, does)] = live(prose)
    return game.keeper.ask(ReadLiveActions(does))


def tap(game, prose, label, dice=()):
    game.keeper.do(next(each for each in offered(game, prose).quick if each.label == label).command, dice)


def test_a_reward_goes_to_whoever_is_chosen(table):
    table.set(table.ann.character, SAN=30)
    before = table.bob.sheet.san
    tap(table, "They regain 1D6 Sanity.", "Ada Marsh", [4])
    assert (table.ann.sheet.san, table.bob.sheet.san) == (34, before)


def test_a_mythos_gain_goes_to_whoever_is_chosen(table):
    tap(table, "Cthulhu Mythos +3%", "Ada Marsh")
    assert [each.sheet.skills.get("Cthulhu Mythos", 0) for each in (table.ann, table.bob)] == [3, 0]


@pytest.mark.parametrize("preset", ["basic", "seventh", "hack"])
def test_healing_gives_hit_points_up_to_the_maximum(new_game, preset):
    game = new_game(preset, harm="hit-points")
    full = game.ann.sheet.hp
    game.set(game.ann.character, HP=full - 3)
    tap(game, "It heals 1D3 hit points.", "Ada Marsh", [2])
    assert game.ann.sheet.hp == full - 1
    tap(game, "It heals 1D3 hit points.", "Ada Marsh", [3])
    assert game.ann.sheet.hp == full


def test_healing_mends_a_bruise_or_a_wound_where_there_are_no_hit_points(new_game):
    game = new_game("hack", harm="wounds")
    for blow in ("4", "1"):
        game.keeper.do(DealDamage(blow, (game.ann.character,)))
    tap(game, "It heals 1D3 hit points.", "Ada Marsh", [3])
    assert game.ann.log[-1] == "Ada Marsh had 1 wound and 1 bruise, and now has 1 bruise."
    tap(game, "It heals 1 hit point.", "Ada Marsh")
    assert game.ann.log[-1] == "Ada Marsh had 1 bruise, and now has no harm."


def test_the_dead_are_not_healed(game):
    game.keeper.do(DealDamage("99", (game.ann.character,)))
    with pytest.raises(Refusal, match="Ada Marsh is dead"):
        game.keeper.do(Heal("5", (game.ann.character,)))


def test_extra_dice_reach_the_request(table):
    prose = "Make a Hard Stealth roll with two penalty dice."
    assert offered(table, prose).title == "Ask for Hard Stealth (2 penalty dice) from"
    tap(table, prose, "Ada Marsh")
    assert "2 penalty dice" in table.ann.knowledge
    tap(table, prose, "Ask with no extra dice")
    assert "Roll Hard Stealth" in table.bob.knowledge
    assert "2 penalty dice" not in table.bob.knowledge


def test_a_combined_roll_is_one_request_for_both_skills(table):
    tap(table, "Make a combined Climb and Jump roll.", "Ada Marsh")
    assert table.ann.log[-1] == "The Keeper asks Ada Marsh to roll Climb and Jump."


def test_a_combined_roll_leaves_out_a_skill_that_the_rules_lack(new_game):
    assert offered(new_game("hack"), "a combined Listen and Track roll").title == "Ask for Track from"


def test_an_opposed_roll_is_offered_with_both_skills_and_so_is_a_plain_one(table):
    opposed, everyone, *_ = offered(table, "A Stealth roll vs. Track, with a bonus die.").quick
    command = opposed.command
    assert (command.trait, command.against, command.bonus, everyone.label) == ("Stealth", "Track", 1, "Everyone")
    table.keeper.do(command.but(character=table.ann.character, opponent=table.bob.character))
    assert "Roll Track" in table.bob.knowledge


@pytest.mark.parametrize("level", ["", "Hard "])
def test_a_group_luck_roll_falls_to_the_unluckiest(table, level):
    table.set(table.ann.character, Luck=60)
    table.set(table.bob.character, Luck=20)
    table.keeper.do(offered(table, f"Make a {level}group Luck roll.").quick[0].command)
    assert f"Roll {level}Luck" in table.bob.knowledge
    assert f"Roll {level}Luck" not in table.ann.knowledge
