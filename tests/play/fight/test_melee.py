import pytest

from lanthorn import Refusal
from lanthorn.play.fight.attacks import Attack, PreviewAttack
from lanthorn.play.fight.surprise import Ambush
from lanthorn.play.fight.turns import AdjustFighter, TakeTurn
from lanthorn.play.fight.weapon_editing import WriteWeapon

HARD, REGULAR, FAILURE = 20, 40, 80


@pytest.mark.parametrize(
    ("response", "defence", "attack", "hurt"),
    [
        ("Dodge", REGULAR, HARD, "ada"),
        ("Dodge", REGULAR, REGULAR, None),
        ("Dodge", HARD, REGULAR, None),
        ("Dodge", FAILURE, FAILURE, None),
        ("Fight back", REGULAR, HARD, "ada"),
        ("Fight back", REGULAR, REGULAR, "ada"),
        ("Fight back", HARD, REGULAR, "cultist"),
        ("Fight back", FAILURE, FAILURE, None),
    ],
)
def test_the_levels_decide_a_melee_and_the_response_decides_a_tie(brawl, secrecy, response, defence, attack, hurt):
    brawl.cultist_attacks(secrecy=secrecy)
    brawl.ann.answer(response, [defence, attack, *([2] if hurt else [])])
    assert (brawl.hp(brawl.ada), brawl.hp(brawl.cultist)) == (12 - 2 * (hurt == "ada"), 12 - 2 * (hurt == "cultist"))
    assert brawl.told(f"= {attack},", brawl.bob) == (secrecy == "public")


def test_luck_can_be_spent_in_melee(brawl):
    brawl.game.set(brawl.ada, Brawl=55, Luck=40)
    brawl.ada_attacks(dice=[61, FAILURE])
    brawl.ann.answer("Spend 6 Luck", [3])
    assert (brawl.ann.sheet.luck, brawl.hp(brawl.cultist)) == (34, 9)


def test_an_impale_is_the_maximum_and_one_more_roll_without_the_bonus(brawl, secrecy):
    brawl.game.set(brawl.ada, DB="1d4")
    brawl.game.set(brawl.cultist, HP_max=30, HP=30)
    brawl.ann.do(WriteWeapon("Blade", damage="1d6+1+db", impales=True))
    brawl.ada_attacks("Blade", [5, FAILURE, 2], secrecy=secrecy)
    assert brawl.hp(brawl.cultist) == 30 - 14


def test_fighting_back_never_does_extreme_damage(brawl, secrecy):
    brawl.arm(brawl.ada, "Large club")
    brawl.cultist_attacks(secrecy=secrecy)
    brawl.ann.answer("Fight back", [5, REGULAR, 3])
    assert brawl.hp(brawl.cultist) == 9


@pytest.mark.parametrize(("dice", "left"), [([75, 2], 10), ([100], 12)])
def test_a_blow_that_meets_no_response_misses_only_on_a_fumble(brawl, secrecy, dice, left):
    brawl.game.set(brawl.cultist, Brawl=40)
    brawl.cultist_attacks(secrecy=secrecy)
    brawl.ann.answer("No response", dice)
    assert brawl.hp(brawl.ada) == left


@pytest.mark.parametrize(("bonus", "damage"), [("0", 6), ("-1", 5), ("3", 7)])
def test_half_a_damage_bonus_is_rounded_down_and_halves_nothing_else(brawl, secrecy, bonus, damage):
    brawl.game.set(brawl.ada, DB=bonus, Throw=50)
    brawl.game.set(brawl.cultist, HP_max=30, HP=30)
    brawl.ann.do(WriteWeapon("Spear", "Throw", "1D8 + half DB"))
    brawl.ada_attacks("Spear", [REGULAR, FAILURE, 6], secrecy=secrecy)
    assert brawl.hp(brawl.cultist) == 30 - damage


def test_a_thrown_weapon_is_fought_only_at_arms_length_and_always_has_to_hit(brawl):
    brawl.arm(brawl.cultist, "Thrown rock")
    brawl.cultist_attacks("Thrown rock", yards=8)
    assert brawl.ann.options == ["Dodge", "No response"]
    brawl.ann.answer("No response", [FAILURE])
    brawl.cultist_attacks("Thrown rock", yards=2, overrule=True)
    assert "Fight back" in brawl.ann.options
    assert brawl.hp(brawl.ada) == 12


def test_an_npc_dodges_what_is_thrown_from_beyond_its_reach(brawl):
    brawl.arm(brawl.ada, "Thrown rock")
    brawl.ada_attacks("Thrown rock", [FAILURE, HARD], yards=8)
    assert (brawl.told("against Ada Marsh: Dodge"), brawl.hp(brawl.ada)) == (True, 12)


def test_whoever_has_responded_is_outnumbered_until_the_round_ends(brawl):
    brawl.ada_attacks(dice=[FAILURE, FAILURE])
    preview = brawl.bob.ask(PreviewAttack(Attack("", "Unarmed"))).targets
    assert preview[brawl.cultist] == "1 bonus die: outnumbered +1"
    brawl.keeper.tap("Next round")
    assert brawl.bob.ask(PreviewAttack(Attack("", "Unarmed"))).targets[brawl.cultist] == ""


def test_a_manoeuvre_gains_its_goal_and_is_harder_against_a_larger_build(new_brawl):
    brawl = new_brawl("basic")
    brawl.game.set(brawl.cultist, Build=3)
    with pytest.raises(Refusal, match="too large"):
        brawl.ada_attacks(goal="knock down")
    brawl.game.set(brawl.cultist, Build=1)
    brawl.ada_attacks(dice=[5, REGULAR, FAILURE], goal="knock down")
    assert (brawl.hp(brawl.cultist), brawl.conditions(brawl.cultist)) == (12, {"prone"})
    assert brawl.told("1 penalty die; larger Build −1")


def test_whoever_is_held_by_a_counter_cannot_flee(brawl):
    brawl.cultist_attacks()
    brawl.ann.answer("Counter with a manoeuvre", [HARD, REGULAR], text="hold")
    brawl.keeper.tap("Next round")
    with pytest.raises(Refusal, match="break free of Ada Marsh"):
        brawl.keeper.do(TakeTurn("flee", brawl.cultist))


def test_the_unaware_get_no_response_to_the_first_attack(brawl):
    brawl.game.set(brawl.cultist, Stealth=60)
    brawl.keeper.do(Ambush((brawl.ada,), "unaware", "Listen", brawl.cultist), [30])
    brawl.ann.answer("Roll", [90])
    brawl.cultist_attacks(dice=[FAILURE, 3])
    assert brawl.hp(brawl.ada) == 9
    brawl.cultist_attacks(overrule=True)
    assert "Dodge" in brawl.ann.options


def test_the_keeper_changes_the_dice_of_one_attack_and_how_an_npc_responds(new_brawl):
    brawl = new_brawl("basic")
    brawl.start()
    brawl.move(brawl.keeper, brawl.ada, "Dice, distance", ruling=1)
    brawl.keeper.do(AdjustFighter(brawl.cultist, stance="ask"))
    brawl.ada_attacks()
    assert brawl.keeper.prompts[0]["detail"] == "Unarmed · 1 bonus die · ruling +1"
    brawl.keeper.answer("Dodge", [FAILURE])
    brawl.ann.answer("Roll", [FAILURE, REGULAR, 2])
    assert brawl.hp(brawl.cultist) == 10
    assert "1 bonus die" not in brawl.keeper.view["fighters"][brawl.ada]["tags"]


def test_armour_comes_off_each_hit_and_the_players_never_learn_how_much(brawl):
    brawl.game.set(brawl.cultist, Armour=2)
    brawl.ada_attacks(dice=[REGULAR, FAILURE, 3])
    assert brawl.hp(brawl.cultist) == 11
    assert brawl.ann.log[-2:] == ["Ada Marsh hits Cultist: 1D3+DB = 3", "Cultist is hurt."]


def test_a_formula_that_a_damage_bonus_spoils_is_refused_only_when_it_is_rolled(brawl):
    brawl.ann.do(WriteWeapon("Oddity", damage="6/(DB+1)"))
    brawl.game.set(brawl.ada, DB=-1)
    with pytest.raises(Refusal, match="divide by zero"):
        brawl.ada_attacks("Oddity", [REGULAR, FAILURE])
