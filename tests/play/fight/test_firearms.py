import pytest

from lanthorn import Refusal
from lanthorn.dice import Dice
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.guns import Reload, Unjam
from lanthorn.play.fight.reasons import terms_in_words
from lanthorn.play.fight.weapon_editing import WriteWeapon
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.fight.modifiers import Situation, modifiers_of
from lanthorn.rules.fight.weapons import WEAPONS
from lanthorn.rules.sheet import Sheet

REVOLVER, SHOTGUN, TOMMY = ".32 revolver", "12-gauge shotgun", ".45 submachine gun"
LISTED = {each.name: each for each in WEAPONS}
PERSON = Sheet("Person", characteristics={"DEX": 60}, move=8)


@pytest.fixture
def brawl(new_brawl):
    """Under the Basic Rules, where an extra die is a whole d100 and so is easy to script."""
    brawl = new_brawl("basic")
    brawl.game.set(brawl.cultist, HP_max=200, HP=200)
    for weapon in (REVOLVER, SHOTGUN, TOMMY):
        brawl.arm(brawl.ada, weapon)
    return brawl


@pytest.mark.parametrize(
    ("situation", "target", "bonus", "difficulty"),
    [
        ({"yards": 4}, {}, 1, "regular"),
        ({"yards": 5}, {}, 0, "regular"),
        ({"yards": 16}, {}, 0, "hard"),
        ({"yards": 60}, {}, 0, "extreme"),
        ({"aimed": True, "yards": 1}, {"build": 4}, 2, "regular"),
        ({"running": True}, {}, -1, "regular"),
        ({"running": True}, {"move": 7}, 0, "regular"),
        ({}, {"build": -2, "conditions": ("prone",)}, -2, "regular"),
        ({"yards": 1}, {"conditions": ("prone",)}, 1, "regular"),
        ({"dived": True, "cover": True, "in_melee": True}, {}, -2, "hard"),
        ({"loading": True, "shots": 2, "cover": True, "yards": 60}, {}, -2, "critical"),
    ],
)
def test_the_dice_of_a_shot_follow_from_the_situation(situation, target, bonus, difficulty):
    terms = modifiers_of(PERSON, LISTED[REVOLVER], PERSON.but(**target), Situation(**situation))
    assert (terms.bonus, terms.difficulty, terms.impossible) == (bonus, difficulty, None)


def test_each_thing_that_bears_on_a_shot_is_named_with_its_dice():
    situation = Situation(16, off_guard=True, aimed=True, running=True, in_melee=True, loading=True, volleys_fired=1)
    shooter, target = PERSON.with_conditions("prone"), PERSON.but(build=-2)
    assert terms_in_words(modifiers_of(shooter, LISTED[TOMMY].but(ranges=(8,)), target, situation)) == (
        "Hard, 2 penalty dice: long range, aimed +1, firing prone +1, surprise +1, fast target −1, small target −1, "
        "into a melee −1, loaded in haste −1, later volley −1"
    )


def test_two_handgun_shots_take_one_penalty_die_each(brawl, secrecy):
    brawl.ada_attacks(REVOLVER, [20, 40, 3, 30, 80], shots=2, secrecy=secrecy)
    assert sum("1 penalty die; several shots −1" in line for line in brawl.keeper.log) == 2
    assert (brawl.hp(brawl.cultist), brawl.rounds_in(brawl.ada, REVOLVER)) == (197, 4)


@pytest.mark.parametrize(("dice", "damage"), [([5, 3], 3), ([1, 3], 11)])
def test_at_very_long_range_only_a_critical_impales(brawl, dice, damage):
    with pytest.raises(Refusal, match="out of range"):
        brawl.ada_attacks(REVOLVER, yards=61)
    brawl.ada_attacks(REVOLVER, dice, yards=60)
    assert brawl.hp(brawl.cultist) == 200 - damage


def test_an_extreme_shotgun_blast_shows_24_and_takes_24(brawl, secrecy):
    brawl.game.set(brawl.cultist, HP_max=30, HP=30)
    brawl.ada_attacks(SHOTGUN, [5, 30], secrecy=secrecy)
    assert brawl.told("= 24")
    assert brawl.hp(brawl.cultist) == 6


def test_a_shotgun_loses_dice_with_range_and_armour_comes_off_each(brawl):
    brawl.game.set(brawl.cultist, Armour=2)
    brawl.ada_attacks(SHOTGUN, [45, 1, 6], yards=20)
    assert brawl.hp(brawl.cultist) == 196
    assert DamageDice(LISTED[SHOTGUN], "0", 2, extreme=True).roll(Dice()).dealt == 16


def test_diving_for_cover_gives_a_penalty_die_and_costs_the_next_turn(brawl):
    brawl.arm(brawl.cultist, REVOLVER)
    brawl.cultist_attacks(REVOLVER)
    brawl.ann.answer("Dive for cover", [40, 20, 80])
    assert brawl.hp(brawl.ada) == 12
    assert brawl.fight["now"] == brawl.sal


def test_a_dive_after_acting_costs_the_turn_of_the_next_round(brawl):
    brawl.arm(brawl.cultist, REVOLVER)
    brawl.ada_attacks(REVOLVER, [80])
    brawl.move(brawl.bob, brawl.sal, "End the turn")
    brawl.cultist_attacks(REVOLVER)
    brawl.ann.answer("Dive for cover", [80, 80])
    assert (brawl.fight["round"], brawl.ann.view["fighters"][brawl.ada]["turns"]) == (2, 0)


def test_aim_gives_a_bonus_die_unless_the_shooter_is_hurt_meanwhile(brawl):
    brawl.start()
    brawl.move(brawl.ann, brawl.ada, "Aim")
    brawl.keeper.tap("Next round")
    brawl.ada_attacks(REVOLVER, [80, 40, 3])
    brawl.keeper.tap("Next round")
    brawl.move(brawl.ann, brawl.ada, "Aim")
    brawl.damage(brawl.ada, 1)
    brawl.keeper.tap("Next round")
    brawl.ada_attacks(REVOLVER, [80])
    assert brawl.hp(brawl.cultist) == 197


def test_a_shot_into_a_melee_takes_a_penalty_die(brawl):
    brawl.bob.do(Attack(brawl.cultist, "Unarmed"), [80, 80])
    brawl.ada_attacks(REVOLVER, [20, 80])
    assert brawl.told("into a melee −1")


def test_each_volley_is_harder_and_each_bullet_does_its_own_damage(brawl, secrecy):
    brawl.ada_attacks(TOMMY, [40, 1, 2, 5, 9, 1, 1, 1, 1, 1, 80, 80, 80], bullets=12, secrecy=secrecy)
    assert brawl.hp(brawl.cultist) == 200 - (3 + 4) - (3 * 3 + 2 * 15)
    assert brawl.rounds_in(brawl.ada, TOMMY) == 8


@pytest.mark.parametrize(("stops", "dice", "left"), [(True, [97], 15), (False, [97, 80, 80], 10)])
def test_a_fumble_stops_automatic_fire_unless_the_keeper_says_otherwise(brawl, stops, dice, left):
    brawl.ann.do(WriteWeapon("Drum gun", "SMG", "1", ranges="20", capacity=20, automatic=True))
    brawl.ada_attacks("Drum gun", dice, bullets=10, fumble_stops=stops)
    assert brawl.rounds_in(brawl.ada, "Drum gun") == left


def test_no_more_is_fired_than_is_loaded(brawl, secrecy):
    brawl.ann.do(WriteWeapon("Drum gun", "SMG", "1", ranges="20", capacity=20, loaded=12, automatic=True))
    sweep = Attack(
        brawl.cultist, "Drum gun", brawl.ada, bullets=5, others=(brawl.game.npc("Dog"),), gap=3, secrecy=secrecy
    )
    with pytest.raises(Refusal, match="takes 13 bullets, and Drum gun has 12 left"):
        brawl.ann.do(sweep)
    brawl.keeper.do(sweep.but(overrule=True), [80, 80, 80])
    assert brawl.told("attacking Dog with 4 bullets")
    assert brawl.rounds_in(brawl.ada, "Drum gun") == 0


def test_a_malfunction_stands_against_luck_and_takes_rounds_to_clear(new_brawl):
    brawl = new_brawl("seventh")
    brawl.arm(brawl.ada, TOMMY)
    brawl.game.set(brawl.ada, Luck=90, Mechanical_Repair=10)
    brawl.ada_attacks(TOMMY, [96], bullets=10)
    assert (brawl.ann.options, brawl.rounds_in(brawl.ada, TOMMY)) == ([], 20)
    brawl.keeper.tap("Next round")
    with pytest.raises(Refusal, match="jammed"):
        brawl.ada_attacks(TOMMY)
    brawl.ann.do(Unjam(TOMMY), [2])
    brawl.keeper.tap("Next round")
    brawl.ann.do(Unjam(TOMMY), [40])
    assert "jammed" not in brawl.arm_view(brawl.ada, TOMMY)


@pytest.mark.parametrize(("feed", "rounds", "turns"), [("loose", 2, 1), ("magazine", 6, 1), ("belt", 6, 0)])
def test_reloading_takes_as_long_as_the_feed(brawl, feed, rounds, turns):
    brawl.ann.press(brawl.arm_view(brawl.ada, REVOLVER)["changes"][0], loaded=0)
    brawl.start()
    brawl.ann.do(Reload(REVOLVER, feed=feed))
    brawl.keeper.tap("Next round")
    assert (brawl.rounds_in(brawl.ada, REVOLVER), brawl.ann.view["fighters"][brawl.ada]["turns"]) == (rounds, turns)


def test_an_empty_gun_fires_one_hasty_round_and_is_filled_after_the_fight(brawl):
    brawl.ann.press(brawl.arm_view(brawl.ada, REVOLVER)["changes"][0], loaded=0)
    brawl.ada_attacks(REVOLVER, [20, 40, 3])
    assert (brawl.hp(brawl.cultist), brawl.rounds_in(brawl.ada, REVOLVER)) == (197, 0)
    brawl.keeper.tap("End the fight")
    brawl.ann.press(brawl.arm_view(brawl.ada, REVOLVER)["upkeep"])
    assert brawl.rounds_in(brawl.ada, REVOLVER) == 6


def test_weapons_are_added_edited_and_removed_on_a_sheet(brawl):
    brawl.ann.tap("Add a weapon", name=REVOLVER)
    edit, _ = brawl.arm_view(brawl.ada, f"{REVOLVER} 2")["changes"]
    brawl.ann.press(edit, name=" Father’s  pistol", damage="１d8 + 1", ranges="20 yards")
    assert brawl.ann.sheet.weapons[-1] == LISTED[REVOLVER].but(name="Father’s pistol", damage="1D8+1", ranges=(20,))
    brawl.ann.press(brawl.arm_view(brawl.ada, "Father’s pistol")["changes"][1])
    assert [each.name for each in brawl.ann.sheet.weapons] == [REVOLVER, SHOTGUN, TOMMY]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"name": " "}, "a name"),
        ({"name": REVOLVER}, "already"),
        ({"damage": "lots"}, "not damage"),
        ({"damage": "4d6/2d6/1d6", "ranges": "10"}, "three ranges"),
        ({"ranges": "far"}, "one range"),
        ({"skill": "Hangdun"}, "Did you mean"),
    ],
)
def test_a_weapon_that_could_not_be_used_is_refused(brawl, fault, words):
    with pytest.raises(Refusal, match=words):
        brawl.ann.do(WriteWeapon("Gun", damage="1d6").but(**fault))


def test_the_shots_meant_for_somebody_who_has_died_stay_in_the_gun(brawl):
    brawl.game.set(brawl.cultist, HP_max=12, HP=12)
    brawl.ada_attacks(REVOLVER, [5, 5, 8], shots=3)
    assert (brawl.conditions(brawl.cultist), brawl.rounds_in(brawl.ada, REVOLVER)) == ({"dead"}, 5)
