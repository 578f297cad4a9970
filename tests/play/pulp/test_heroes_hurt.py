import pytest

from lanthorn.play.clock import EndSession, PassTime
from lanthorn.play.fight.rounds import NextRound, StartFight
from lanthorn.play.harm.treatment import Treat
from lanthorn.play.pulp.opponents import SetRank
from lanthorn.play.setup import Configure
from lanthorn.table import Settings


@pytest.mark.parametrize(
    ("blows", "hp", "conditions"),
    [
        ([10], 12, ()),
        ([22], 0, ("dead",)),
        ([10, 10, 11], 0, ("unconscious", "dying")),
        ([10, 10, 10], 0, ("unconscious",)),
    ],
)
def test_each_blow_goes_by_the_first_line_that_applies(pulp, blows, hp, conditions):
    for blow in blows:
        pulp.keeper.say(f"/damage {blow} @Ada")
    assert (pulp.ann.sheet.hp, pulp.ann.sheet.conditions) == (hp, conditions)


def test_a_heavy_blow_brings_a_con_roll_and_no_major_wound(pulp):
    pulp.keeper.say("/damage 11 @Ada")
    pulp.ann.answer("Roll", [99])
    pulp.ann.answer("Let it stand")
    assert pulp.ann.sheet.conditions == ("unconscious",)
    assert "major wound" not in " ".join(pulp.keeper.log)


def test_healing_is_two_a_day_or_three_and_1d4_from_either_skill(pulp, give):
    give(pulp.bob.character, "Quick Healer")
    pulp.keeper.say("/damage 10 @Ada @Sal")
    pulp.bob.do(Treat(pulp.ann.character), [30, 3])
    pulp.bob.do(Treat(pulp.ann.character, "Medicine"), [1])
    assert pulp.ann.sheet.hp == 12 + 3 + 4
    pulp.keeper.do(PassTime(1, "day"))
    assert (pulp.ann.sheet.hp, pulp.bob.sheet.hp) == (21, 17)


def test_twenty_luck_regains_1d6_while_hurt(pulp):
    pulp.keeper.say("/damage 5 @Ada")
    pulp.ann.tap("Regain 1D6 HP: 20 Luck", [6])
    assert (pulp.ann.sheet.hp, pulp.ann.sheet.luck) == (22, 40)
    assert "Regain" not in str(pulp.ann.view["sheets"])


@pytest.mark.parametrize(("dice", "luck"), [([61, 4, 5], 79), ([60, 4], 69)])
def test_luck_comes_back_whatever_is_rolled(pulp, dice, luck):
    pulp.keeper.do(EndSession())
    pulp.ann.answer("Roll for Luck", dice)
    assert pulp.ann.sheet.luck == luck


def test_the_lucky_recover_another_d10_up_to_99(pulp, give):
    give(pulp.ann.character, "Lucky")
    pulp.keeper.do(EndSession())
    pulp.ann.answer("Roll for Luck", [99, 10, 10, 10])
    assert pulp.ann.sheet.luck == 99


def test_all_luck_avoids_death_once(pulp):
    pulp.keeper.say("/damage 30 @Ada")
    pulp.restart()
    pulp.ann.answer("Avoid certain death: 60 Luck", [3])
    assert (pulp.ann.sheet.hp, pulp.ann.sheet.luck, pulp.ann.sheet.conditions) == (4, 0, ())
    pulp.set(pulp.ann.character, Luck=29)
    pulp.keeper.say("/damage 30 @Ada")
    assert not pulp.ann.prompts


def test_death_from_a_failed_con_roll_can_be_avoided_too(pulp):
    pulp.set(pulp.ann.character, HP=5)
    pulp.keeper.say("/damage 11 @Ada")
    pulp.keeper.do(NextRound())
    pulp.keeper.do(NextRound())
    pulp.ann.answer("Roll", [100])
    assert pulp.ann.options == ["Avoid certain death: 60 Luck", "Accept death"]


@pytest.mark.parametrize("what", ["time", "another investigator", "less Luck"])
def test_the_offer_to_avoid_death_lapses(pulp, what):
    ada = pulp.ann.character
    pulp.keeper.say("/damage 30 @Ada")
    if what == "time":
        pulp.keeper.do(PassTime())
    elif what == "less Luck":
        pulp.set(ada, Luck=10)
    else:
        pulp.ann.press({"command": {"type": "take-ready-made", "name": "Ruth Okafor"}})
    assert not pulp.ann.prompts
    assert pulp.sheet(ada).conditions == ("dead",)


def test_each_round_of_staying_conscious_costs_twice_the_last(pulp):
    pulp.set(pulp.ann.character, HP=2, Luck=10)
    pulp.keeper.say("/damage 2 @Ada")
    for price in (1, 2, 4):
        pulp.ann.answer(f"Stay conscious: {price} Luck")
        assert pulp.ann.sheet.conditions == ()
        pulp.keeper.do(NextRound())
    assert (pulp.ann.sheet.luck, pulp.ann.sheet.conditions, pulp.ann.prompts) == (3, ("unconscious",), [])


def test_whoever_is_healed_while_holding_on_stays_up(pulp):
    pulp.set(pulp.ann.character, HP=2)
    pulp.keeper.say("/damage 2 @Ada")
    pulp.ann.answer("Stay conscious")
    pulp.ann.tap("Regain", [2])
    pulp.keeper.do(NextRound())
    assert (pulp.ann.sheet.conditions, pulp.ann.prompts) == ((), [])


def test_tough_guy_takes_five_off_one_rounds_damage(pulp, give):
    give(pulp.bob.character, "Tough Guy")
    pulp.keeper.do(StartFight((pulp.npc("Thug"),)))
    pulp.keeper.say("/damage 3 @Sal")
    assert pulp.bob.sheet.hp == 24
    pulp.bob.answer("Tough Guy: 10 Luck")
    pulp.keeper.say("/damage 6 @Sal")
    assert (pulp.bob.sheet.hp, pulp.bob.sheet.luck) == (20, 40)


def test_blows_that_wait_all_land_when_the_keeper_will_not(pulp, give):
    give(pulp.bob.character, "Tough Guy")
    pulp.keeper.say("/damage 3 @Sal")
    pulp.keeper.say("/damage 4 @Sal")
    pulp.keeper.do(PassTime(overrule=True))
    assert (pulp.bob.sheet.hp, pulp.bob.prompts) == (17, [])


def test_a_stout_constitution_is_offered_for_all_that_may_be_poison_and_not_for_a_fall(pulp, give):
    give(pulp.bob.character, "Stout Constitution")
    pulp.keeper.tap("A fall", [1], characters=[pulp.bob.character])
    assert not pulp.bob.prompts
    pulp.keeper.tap("Fire, poison or a crash", [5], characters=[pulp.bob.character])
    pulp.bob.answer("Stout Constitution: 10 Luck")
    pulp.keeper.say("/damage 9 @Sal")
    pulp.bob.answer("Stout Constitution: 10 Luck")
    assert pulp.bob.sheet.hp == 24 - 1 - 2 - 4


@pytest.mark.parametrize(
    ("rank", "conditions"), [("ordinary", ()), ("mook", ("unconscious",)), ("monster", ("major wound", "prone"))]
)
def test_half_an_npcs_ordinary_hit_points(pulp, rank, conditions):
    thug = pulp.npc("Thug")
    pulp.keeper.do(SetRank(thug, rank))
    pulp.keeper.say("/damage 5 @Thug", [] if rank == "mook" else [10])
    assert (pulp.sheet(thug).hp, pulp.sheet(thug).conditions) == (5, conditions)


def test_all_of_a_villains_luck_puts_a_mook_in_the_way_and_players_learn_no_number(pulp):
    boss, thug = pulp.npc("Boss", Luck=73), pulp.npc("Thug")
    pulp.keeper.do(SetRank(boss, "villain"))
    pulp.keeper.do(SetRank(thug, "mook"))
    pulp.keeper.do(StartFight((boss, thug)))
    pulp.keeper.say("/damage 7 @Boss")
    pulp.keeper.answer("Look out, Master! Thug: 73 Luck")
    assert (pulp.sheet(boss).hp, pulp.sheet(boss).luck, pulp.sheet(thug).hp) == (10, 0, 3)
    assert "Thug takes the blow that was meant for Boss." in pulp.ann.log
    assert not {"73", "Villain", "Mook"} & {*" ".join(pulp.ann.log).replace(":", " ").split()}


def test_changing_the_level_keeps_the_share_of_hit_points(pulp):
    pulp.keeper.say("/damage 10 @Ada")
    pulp.keeper.do(Configure(Settings(pulp_level="low")))
    assert pulp.ann.sheet.hp == 6
    pulp.keeper.do(Configure(Settings(pulp_level="high")))
    assert pulp.ann.sheet.hp == 12


def test_nothing_is_offered_where_luck_is_not_spent(new_game):
    game = new_game("pulp", luck_spending=False)
    game.keeper.say("/damage 30 @Ada")
    game.bob.say(".sc 2/2", [10])
    assert not game.keeper.prompts


def test_the_story_is_not_said_to_be_over_while_the_last_hero_may_cheat_death(pulp):
    pulp.keeper.say("/damage 30 @Ada @Sal")
    pulp.ann.answer("Accept death")
    assert "No investigator is left" not in str(pulp.bob.view)
    pulp.bob.answer("Accept death")
    assert "No investigator is left" in str(pulp.bob.view)
