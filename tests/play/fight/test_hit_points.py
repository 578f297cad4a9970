import pytest

from lanthorn import Refusal
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.weapon_editing import WriteWeapon
from lanthorn.play.harm.damage import DealDamage
from lanthorn.play.harm.treatment import Treat


def by_attack(brawl, secrecy):
    brawl.keeper.do(WriteWeapon("Maul", damage="7", character=brawl.cultist))
    brawl.cultist_attacks("Maul", secrecy=secrecy)
    brawl.ann.answer("No response", [40])


WAYS = {
    "attack": by_attack,
    "keeper's bar": lambda b, secrecy: b.keeper.tap("Deal damage", formula="7", characters=[b.ada], secrecy=secrecy),
    "party view": lambda b, secrecy: b.keeper.tap("Take damage", on=b.ada, formula="7", secrecy=secrecy),
    "own sheet": lambda b, secrecy: b.ann.tap("Take damage", formula="7", secrecy=secrecy),
    "module link": lambda b, secrecy: b.tap_in_module("7", secrecy=secrecy),
    "typed line": lambda b, secrecy: b.keeper.say("/damage 7 @Ada"),
    "typed change": lambda b, secrecy: b.ann.say(".st hp-7"),
}


@pytest.mark.parametrize("way", WAYS)
def test_seven_damage_to_twelve_hit_points_always_leaves_five_and_a_major_wound(brawl, way, secrecy):
    WAYS[way](brawl, secrecy)
    assert (brawl.hp(brawl.ada), brawl.conditions(brawl.ada)) == (5, {"major wound", "prone"})
    brawl.ann.answer("Roll", [51])
    assert "unconscious" in brawl.conditions(brawl.ada)


@pytest.mark.parametrize(
    ("most", "blows", "conditions"),
    [
        (11, [5], set()),
        (11, [6], {"major wound", "prone"}),
        (12, [5, 5, 5], {"unconscious"}),
        (12, [12], {"major wound", "prone", "unconscious", "dying"}),
        (12, [6, 3, 3], {"major wound", "prone", "unconscious", "dying"}),
        (12, [13], {"dead"}),
    ],
)
def test_each_blow_is_judged_alone_against_the_maximum(brawl, most, blows, conditions):
    brawl.game.set(brawl.ada, HP_max=most, HP=most)
    for blow in blows:
        brawl.damage(brawl.ada, blow)
    assert brawl.conditions(brawl.ada) == conditions
    assert brawl.ann.options == (["Roll"] if conditions == {"major wound", "prone"} else [])


def test_damage_is_rolled_for_each_and_armour_counts_only_if_asked(brawl):
    brawl.game.set(brawl.cultist, Armour=2)
    brawl.keeper.do(DealDamage("1d6", (brawl.ada, brawl.cultist), armour=True), [3, 5])
    brawl.damage(brawl.cultist, 2)
    assert (brawl.hp(brawl.ada), brawl.hp(brawl.cultist)) == (9, 7)
    assert brawl.told("HP 12 → 9", brawl.ann)
    assert not any(brawl.told(secret, brawl.bob) for secret in ("HP 12 → 9", "armour", "Cultist takes"))


def test_a_player_harms_nobody_else_and_damage_never_heals(brawl):
    with pytest.raises(Refusal, match="not yours"):
        brawl.ann.do(DealDamage("3", (brawl.sal,)))
    with pytest.raises(Refusal, match="less than nothing"):
        brawl.damage(brawl.ada, -3)


def test_the_dying_roll_from_the_end_of_the_next_round_until_one_fails(brawl):
    brawl.damage(brawl.ada, 12)
    brawl.keeper.tap("A round passes")
    assert brawl.ann.options == []
    for face in (50, 51):
        brawl.keeper.tap("A round passes")
        brawl.ann.answer("Roll", [face])
    assert "dead" in brawl.conditions(brawl.ada)
    assert brawl.bob.log[-1] == "Ada Marsh is dead."


def test_first_aid_stabilises_for_an_hour_at_a_time_and_medicine_ends_the_danger(brawl):
    brawl.damage(brawl.ada, 12)
    with pytest.raises(Refusal, match="stabilised with First Aid"):
        brawl.bob.tap("Treat with Medicine", patient=brawl.ada)
    brawl.bob.tap("Give First Aid", [80], patient=brawl.ada)
    assert brawl.bob.options == []
    with pytest.raises(Refusal, match="One try a round"):
        brawl.bob.tap("Give First Aid", patient=brawl.ada)
    brawl.keeper.tap("A round passes")
    brawl.bob.tap("Give First Aid", [30], patient=brawl.ada)
    assert brawl.hp(brawl.ada) == 1
    brawl.keeper.do(PassTime(3))
    brawl.ann.answer("Roll", [30])
    brawl.ann.answer("Roll", [80])
    assert (brawl.hp(brawl.ada), brawl.ann.options) == (0, [])
    brawl.bob.tap("Give First Aid", [30], patient=brawl.ada)
    brawl.bob.tap("Treat with Medicine", [30, 2], patient=brawl.ada)
    assert (brawl.hp(brawl.ada), brawl.conditions(brawl.ada)) == (3, {"major wound"})


def test_each_remedy_works_once_for_each_injury(brawl, secrecy):
    brawl.damage(brawl.ada, 5)
    brawl.bob.do(Treat(brawl.ada, secrecy=secrecy), [30])
    brawl.bob.do(Treat(brawl.ada, "Medicine", secrecy=secrecy), [30, 3])
    assert brawl.hp(brawl.ada) == 11
    with pytest.raises(Refusal, match="done all it can"):
        brawl.bob.do(Treat(brawl.ada))
    brawl.damage(brawl.ada, 1)
    brawl.bob.do(Treat(brawl.ada), [30])
    assert brawl.hp(brawl.ada) == 11


def test_a_second_try_at_first_aid_is_pushed_whoever_makes_it(brawl):
    brawl.damage(brawl.ada, 3)
    brawl.bob.do(Treat(brawl.ada), [80])
    brawl.bob.answer("Let it stand")
    brawl.ann.do(Treat(brawl.ada), [80])
    assert "Record the consequence" in brawl.keeper.options
    with pytest.raises(Refusal, match="tried, and pushed"):
        brawl.bob.do(Treat(brawl.ada))


def test_a_day_later_first_aid_is_too_late_and_medicine_is_hard(brawl):
    brawl.damage(brawl.ada, 5)
    brawl.keeper.do(PassTime(1, "day"))
    with pytest.raises(Refusal, match="too late"):
        brawl.bob.do(Treat(brawl.ada))
    brawl.bob.do(Treat(brawl.ada, "Medicine"), [30])
    assert brawl.hp(brawl.ada) == 8
    assert brawl.told("Hard, needs 25")


def test_a_light_injury_heals_a_point_for_each_whole_day(brawl):
    brawl.damage(brawl.ada, 5)
    for hours, expected in ((23, 7), (1, 8), (100, 12)):
        brawl.keeper.do(PassTime(hours))
        assert brawl.hp(brawl.ada) == expected


def test_a_major_wound_heals_by_the_week_and_then_by_the_day(brawl):
    brawl.damage(brawl.ada, 9)
    brawl.ann.answer("Roll", [30])
    brawl.keeper.do(PassTime(4, "week"))
    for dice, expected in (([80], 3), ([40, 2], 5), ([40, 1], 12)):
        brawl.ann.answer("Roll", dice)
        assert brawl.hp(brawl.ada) == expected
    assert (brawl.conditions(brawl.ada), brawl.ann.options) == (set(), [])


def test_rest_and_a_carer_give_bonus_dice_and_an_extreme_clears_the_wound(brawl):
    brawl.damage(brawl.ada, 11)
    brawl.ann.answer("Roll", [30])
    brawl.ann.tap("Rest and conditions", rest=True)
    brawl.ann.tap("Choose a carer", carer=brawl.sal)
    brawl.keeper.do(PassTime(1, "week"))
    brawl.bob.answer("Roll", [30])
    assert "2 bonus dice" in brawl.ann.prompts[0]["detail"]
    brawl.keeper.press({"command": brawl.ann.prompts[0]["actions"][0]["command"] | {"dice": [95, 75, 5, 1, 1]}})
    assert (brawl.hp(brawl.ada), brawl.conditions(brawl.ada)) == (3, set())


def test_a_fumbled_week_leaves_a_lasting_injury(brawl):
    brawl.damage(brawl.ada, 9)
    brawl.ann.answer("Roll", [30])
    brawl.keeper.do(PassTime(1, "week"))
    brawl.ann.answer("Roll", [100])
    brawl.ann.answer("Write it", text="A limp")
    assert brawl.ann.sheet.backstory["Injuries and scars"].endswith("A limp")


def test_a_fall_is_a_die_for_every_ten_feet(brawl):
    brawl.keeper.tap("A fall", [2, 3], characters=[brawl.ada], feet=25, ground="concrete")
    assert brawl.hp(brawl.ada) == 7
    assert brawl.told("2D10")


def test_without_air_one_failed_roll_brings_damage_every_round_and_no_hit_points_kills(brawl):
    brawl.keeper.tap("Drowning", characters=[brawl.cultist], exerting=True)
    for dice in ([25], [26, 5], [5], [2]):
        brawl.keeper.tap("A round passes", dice)
    assert brawl.conditions(brawl.cultist) == {"dead"}


def test_an_investigator_with_no_con_on_her_sheet_rolls_against_50(new_game):
    game = new_game(investigators=False)
    game.ann.say(".st hp12")
    game.keeper.say("/damage 7 @Ann")
    game.ann.answer("Roll", [51])
    assert "unconscious" in game.ann.sheet.conditions
