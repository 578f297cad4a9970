"""The Hack's optional harm, and the stress that violence brings."""

import pytest

from lanthorn import Refusal
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.hack.stress import Stress
from lanthorn.play.harm.treatment import Treat
from lanthorn.play.harm.wounds import DealWound, Wounds
from lanthorn.rules.fight.weapons import is_lethal
from lanthorn.rules.sheet import Weapon


@pytest.fixture
def brawl(new_brawl):
    brawl = new_brawl("hack", harm="wounds")
    brawl.game.set(brawl.ada, Fortitude=42)
    return brawl


def harm(brawl, character):
    """In wounds, a bruise being half of one."""
    return (brawl.game.state.get(Wounds, character) or Wounds("")).harm / 2


def wound(brawl, times):
    for _ in range(times):
        brawl.keeper.do(DealWound((brawl.ada,)))


@pytest.mark.parametrize(("fortitude", "wounds"), [(42, 4), (27, 2), (9, 1)])
def test_she_endures_as_many_wounds_as_the_tens_of_her_fortitude(brawl, fortitude, wounds):
    brawl.game.set(brawl.ada, Fortitude=fortitude)
    wound(brawl, wounds - 1)
    for expected in ({"dying"}, {"dead"}):
        assert brawl.conditions(brawl.ada) != expected
        wound(brawl, 1)
        assert brawl.conditions(brawl.ada) == expected


def test_a_bonus_die_for_an_npc_who_does_not_roll_is_a_penalty_die_for_the_defence(brawl):
    brawl.cultist_attacks(bonus=1)
    brawl.ann.answer("Dodge", [10, 80])
    assert harm(brawl, brawl.ada) == 0.5


def test_nobody_dies_of_a_sheet_that_has_no_fortitude_yet(brawl):
    cy = brawl.game.join("Cy")
    cy.say(".st san60")
    brawl.keeper.say("/damage 7 @Cy")
    assert (harm(brawl, cy.character), cy.sheet.conditions) == (1, ())
    assert "Set Fortitude" in cy.knowledge


def test_two_bruises_are_a_wound_by_any_way_in(brawl, secrecy):
    brawl.keeper.tap("Deal harm", characters=[brawl.ada], harm="bruise", secrecy=secrecy)
    brawl.ann.tap("Take harm", harm="bruise")
    assert brawl.ann.log[-1] == "Ada Marsh takes a bruise, and has 1 wound."
    brawl.ann.say(".st hp-7")
    brawl.keeper.say("/damage 2 @Ada")
    brawl.tap_in_module("3", secrecy=secrecy)
    assert (harm(brawl, brawl.ada), brawl.hp(brawl.ada)) == (3.5, 12)


@pytest.mark.parametrize(("weapon", "taken"), [("Unarmed", 0.5), ("Small knife", 1)])
@pytest.mark.parametrize("skill", ["Dodge", "Toughness"])
def test_an_attacked_investigator_only_rolls_a_defence(brawl, secrecy, skill, weapon, taken):
    brawl.arm(brawl.cultist, "Small knife")
    for face, expected in ((30, 0), (80, taken)):
        brawl.cultist_attacks(weapon, secrecy=secrecy, overrule=True)
        brawl.ann.answer(skill, [face])
        assert harm(brawl, brawl.ada) == expected


def test_a_shot_is_dodged_only_with_cover_and_in_the_open_the_shooter_rolls(brawl, secrecy):
    brawl.arm(brawl.cultist, ".38 revolver")
    brawl.cultist_attacks(".38 revolver", [40], secrecy=secrecy)
    assert harm(brawl, brawl.ada) == 1
    brawl.move(brawl.ann, brawl.ada, "Take cover")
    brawl.cultist_attacks(".38 revolver", secrecy=secrecy, overrule=True)
    assert brawl.ann.options == ["Dodge", "No defence"]
    assert brawl.rounds_in(brawl.cultist, ".38 revolver") == 4


@pytest.mark.parametrize(("dice", "taken"), [([80], 0), ([40, 25], 0), ([40, 26], 1)])
def test_an_investigator_must_hit_and_then_an_npc_defends_with_half_its_con(brawl, dice, taken):
    brawl.game.set(brawl.cultist, Dodge=10)
    brawl.ann.do(Attack(brawl.cultist, "Unarmed", lethal=True), dice)
    assert harm(brawl, brawl.cultist) == taken
    assert brawl.keeper.view["sheets"][brawl.cultist]["panels"][0]["summary"] == f"{taken} of 4 wounds"


@pytest.mark.parametrize("skill", ["First Aid", "Medicine"])
def test_of_three_wounds_from_a_shoggoth_only_one_becomes_a_bruise(brawl, secrecy, skill):
    brawl.start()
    wound(brawl, 3)
    with pytest.raises(Refusal, match="once the fight is over"):
        brawl.ann.do(Treat(brawl.ada, skill))
    brawl.keeper.tap("End the fight")
    assert brawl.ann.log[-1] == "Ada Marsh can now be treated once, with First Aid or Medicine."
    brawl.bob.do(Treat(brawl.ada, skill, secrecy=secrecy), [30])
    assert harm(brawl, brawl.ada) == 2.5
    with pytest.raises(Refusal, match="once is all that helps"):
        brawl.ann.do(Treat(brawl.ada))


def test_the_keeper_may_allow_failed_first_aid_another_try(brawl):
    brawl.keeper.do(DealWound((brawl.ada,), "bruise"))
    brawl.bob.do(Treat(brawl.ada), [80])
    assert brawl.bob.options == []
    brawl.keeper.answer("Allow another try", [30])
    assert (harm(brawl, brawl.ada), brawl.game.state.find(Stress, brawl.sal).pool) == (0, (2,))


def test_the_dying_are_stabilised_and_out_of_play_until_care_comes(brawl):
    wound(brawl, 4)
    brawl.bob.do(Treat(brawl.ada, "Medicine"), [30])
    assert (harm(brawl, brawl.ada), brawl.bob.log[-1]) == (4, "Ada Marsh is stabilised, but still needs a doctor.")
    with pytest.raises(Refusal, match="no state to act"):
        brawl.ada_attacks()
    brawl.keeper.answer("d8 stress")
    with pytest.raises(Refusal, match="is dying, and in no state to act"):
        brawl.ann.say("/relief d8")
    assert brawl.ann.options == []
    brawl.keeper.answer("Reaches medical care")
    brawl.keeper.do(PassTime(3, "week"))
    assert (harm(brawl, brawl.ada), brawl.conditions(brawl.ada)) == (2, set())


def test_the_dying_cannot_take_over_their_own_first_aid(brawl):
    wound(brawl, 4)
    brawl.bob.do(Treat(brawl.ada), [80])
    brawl.bob.answer("Let another try")
    assert brawl.ann.options == []


def test_care_is_overdue_once_time_passes_and_death_leaves_no_question_open(brawl):
    wound(brawl, 4)
    brawl.keeper.do(PassTime())
    assert [each["title"] for each in brawl.keeper.prompts if each["pressing"]] == ["Ada Marsh is dying"]
    wound(brawl, 1)
    assert brawl.keeper.prompts == []


def test_without_care_she_dies_but_has_last_words(brawl):
    wound(brawl, 4)
    brawl.keeper.answer("No care comes")
    brawl.ann.answer("Speak", text="Burn the book.")
    assert brawl.conditions(brawl.ada) == {"dead"}
    assert brawl.bob.log[-1] == "Ada Marsh’s last words: Burn the book."


@pytest.mark.parametrize(("kind", "blows"), [("hit-points", 1), ("wounds", 5)])
def test_the_keeper_is_offered_a_d8_for_a_critical_wound_and_a_d2_or_d6_for_the_fight(new_brawl, kind, blows):
    brawl = new_brawl("hack", harm=kind)
    brawl.start()
    for _ in range(blows):
        brawl.damage(brawl.ada, 6)
    brawl.keeper.answer("d8 stress")
    brawl.keeper.tap("End the fight")
    assert {"d2 stress", "d6 stress"} <= set(brawl.keeper.options)
    brawl.keeper.answer("d6 stress")
    assert [brawl.game.state.find(Stress, each).pool for each in (brawl.ada, brawl.sal)] == [(6, 8), (6,)]


@pytest.mark.parametrize(
    ("name", "damage", "lethal"),
    [
        ("Brawl", "1D3+1D4", False),
        ("Unarmed", "1D6+DB", False),
        ("斗殴", "1D4", False),
        ("Kick", "1D6+DB", False),
        ("Fighting", "1d3 + 1d4", False),
        ("Fighting", "1D6+DB", True),
        ("Small club", "1D6+DB", True),
        ("Maw", "1D30", True),
    ],
)
def test_fists_bruise_whatever_their_dice(name, damage, lethal):
    assert is_lethal(Weapon(name, "Fighting (Brawl)", damage)) == lethal


def test_a_new_bruise_does_not_put_off_the_healing_of_older_wounds(brawl):
    wound(brawl, 1)
    brawl.keeper.do(PassTime(6, "day"))
    brawl.keeper.do(DealWound((brawl.ada,), "bruise"))
    brawl.keeper.do(PassTime(1, "day"))
    assert harm(brawl, brawl.ada) == 1
