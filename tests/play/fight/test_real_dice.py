import pytest

from lanthorn.play.fight.attacks import Attack
from lanthorn.refusal import Refusal


@pytest.fixture
def brawl(new_brawl):
    brawl = new_brawl(typed_dice=True)
    brawl.game.set(brawl.ada, Luck=40)
    brawl.arm(brawl.ada, ".38 revolver")
    brawl.start()
    return brawl


def titles(person):
    return [each["title"] for each in person.prompts if each["pressing"]]


def test_a_shot_that_luck_made_a_hit_asks_for_its_damage(brawl):
    brawl.ann.do(Attack(brawl.cultist, ".38 revolver", dice=(55,)))
    brawl.game.restart()
    brawl.ann.answer("Spend 5 Luck")
    assert titles(brawl.ann) == ["Roll damage to Cultist"]
    brawl.ann.press({"command": brawl.ann.prompts[-1]["actions"][0]["command"] | {"dice": [4]}})
    assert brawl.hp(brawl.cultist) == 8


def test_so_does_a_blow(brawl):
    brawl.ann.do(Attack(brawl.cultist, "Unarmed", dice=(55,)), [90])
    brawl.ann.answer("Spend 5 Luck")
    assert titles(brawl.ann) == ["Roll damage to Cultist"]


def test_a_miss_that_is_let_stand_asks_for_the_next_shot(brawl):
    brawl.ann.do(Attack(brawl.cultist, ".38 revolver", shots=2, dice=(55, 15)))
    brawl.ann.answer("Let it stand")
    assert titles(brawl.ann) == ["Roll Firearms (Handgun)"]


def test_whoever_let_the_table_roll_the_hit_is_not_asked(brawl):
    brawl.ada_attacks(".38 revolver", [55])
    brawl.ann.answer("Spend 5 Luck", [4])
    assert brawl.hp(brawl.cultist) == 8


def test_the_shot_at_a_second_target_is_asked_for_after_they_have_dived(brawl):
    brawl.ann.do(Attack(brawl.cultist, ".38 revolver", shots=2, others=(brawl.sal,), dice=(95, 95)))
    brawl.bob.answer("Dive", [90])
    assert titles(brawl.ann) == ["Roll Firearms (Handgun)"]


@pytest.mark.parametrize(("weapon", "choice"), [(".38 revolver", "Dive"), ("Unarmed", "Dodge")])
def test_a_die_typed_for_an_attack_waits_until_the_target_has_chosen(brawl, weapon, choice):
    brawl.arm(brawl.cultist, ".38 revolver")
    brawl.keeper.do(Attack(brawl.sal, weapon, brawl.cultist, dice=(37,), overrule=True))
    assert not brawl.told("37")
    brawl.game.restart()
    brawl.bob.answer(choice, [90])
    assert brawl.told("37")
    brawl.keeper.answer("Roll damage", [3])
    assert brawl.hp(brawl.sal) == 9


def test_a_kept_die_serves_for_one_shot(brawl):
    brawl.ann.do(Attack(brawl.sal, ".38 revolver", shots=2, dice=(95,)))
    brawl.bob.answer("Dive", [90, 10])
    assert titles(brawl.ann) == ["Roll Firearms (Handgun)"]


def test_damage_cannot_be_typed_before_the_target_has_chosen(brawl):
    with pytest.raises(Refusal, match="Left over: 4"):
        brawl.ann.do(Attack(brawl.sal, ".38 revolver", dice=(37, 4)))
