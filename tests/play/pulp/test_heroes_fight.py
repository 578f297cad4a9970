import pytest

from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import NextRound, StartFight
from lanthorn.play.fight.state import guns_of, turns_left, whose_turn
from lanthorn.play.fight.surprise import Ambush
from lanthorn.play.fight.turns import AdjustFighter
from lanthorn.play.odds.feature import ReadOdds
from lanthorn.play.pulp.opponents import SetRank
from lanthorn.refusal import Refusal
from lanthorn.table import Character


@pytest.fixture
def thug(pulp):
    """In a fight with Sal, who goes first. He does not respond, and has 20 hit points."""
    thug = pulp.npc("Thug", CON=100, SIZ=100, STR=20)
    pulp.keeper.do(StartFight((pulp.bob.character, thug), party=False))
    pulp.keeper.do(AdjustFighter(thug, stance="none"))
    return thug


def arm(pulp, character, *names):
    for name in names:
        pulp.keeper.press({"command": {"type": "take-weapon", "name": name, "character": character}})


def test_two_weapons_each_take_a_penalty_die_and_fumble_from_96(pulp, thug):
    arm(pulp, pulp.bob.character, "Small knife", "Small club")
    pulp.bob.do(Attack(thug, "Small knife", second="Small club"), [20, 40, 2, 1])
    assert "two weapons −1" in " ".join(pulp.bob.log)
    pulp.bob.answer("Attack Thug", [16, 96])
    assert pulp.bob.options == ["Spend 10 Luck", "Let it stand"]
    pulp.bob.answer("Let it stand")
    assert (pulp.sheet(thug).hp, pulp.bob.log[-1]) == (17, "Sal Brandt misses Thug.")


def test_the_odds_know_of_two_weapons(pulp, thug):
    arm(pulp, pulp.bob.character, "Small knife", "Small club")
    attack = Attack(thug, "Small knife", pulp.bob.character)
    figures = [pulp.keeper.ask(ReadOdds(each)).odds.figure for each in (attack, attack.but(second="Small club"))]
    assert [figure.split()[0] for figure in figures] == ["99%", "90%"]  # Five of ten units, by 19 of 100 tens.


def test_a_gun_and_a_knife_are_no_pair(pulp, thug):
    arm(pulp, pulp.bob.character, "Small knife")
    with pytest.raises(Refusal, match="two guns, or two melee"):
        pulp.bob.do(Attack(thug, "Small knife", second=".38 revolver"))


def test_ten_luck_cancels_a_fumble_and_its_punishment(pulp, thug):
    pulp.bob.do(Attack(thug, "Unarmed"), [100])
    pulp.bob.answer("Spend 10 Luck", [2, 1])
    assert (pulp.sheet(thug).hp, pulp.bob.sheet.luck, pulp.keeper.prompts) == (17, 40, [])


def test_a_fumble_that_is_cancelled_in_an_exchange_cannot_be_bought_up_as_well(pulp, thug):
    pulp.set(pulp.bob.character, Luck=99)
    pulp.keeper.do(AdjustFighter(thug, stance="dodge"))
    pulp.bob.do(Attack(thug, "Unarmed"), [100, 90])
    pulp.bob.answer("Spend 10 Luck")
    assert not pulp.keeper.prompts


@pytest.mark.parametrize(("answer", "jammed"), [("Spend 10 Luck", False), ("Let it stand", True)])
def test_ten_luck_cancels_a_malfunction(pulp, thug, answer, jammed):
    pulp.bob.do(Attack(thug), [100])
    pulp.bob.answer(answer)
    assert guns_of(pulp.state, pulp.state.find(Character, pulp.bob.character)).gun(".38 revolver").jammed == jammed


def test_a_malfunction_on_a_roll_that_would_hit_is_cancelled_into_a_hit(pulp, thug):
    gun = {"type": "write-weapon", "name": "Junk", "skill": "Handgun", "damage": "4", "ranges": "20", "malfunction": 40}
    pulp.bob.press({"command": gun})
    pulp.bob.do(Attack(thug, "Junk"), [50])
    pulp.bob.answer("Spend 10 Luck")
    assert pulp.sheet(thug).hp == 16


def test_rapid_fire_waives_the_penalty_and_says_so(pulp, thug):
    pulp.bob.do(Attack(thug, shots=2), [40, 1, 40, 1])
    assert "several shots −1; Rapid Fire +1" in " ".join(pulp.bob.log)


def test_a_heavy_hitter_is_offered_another_die_once_the_blow_has_hit(pulp, thug, give):
    give(pulp.bob.character, "Heavy Hitter")
    pulp.bob.do(Attack(thug, "Unarmed"), [40])
    pulp.bob.answer("Heavy Hitter: 10 Luck", [3, 2, 1])
    assert (pulp.sheet(thug).hp, pulp.bob.sheet.luck) == (14, 40)


def test_rapid_attack_buys_one_more_blow_and_no_more(pulp, thug, give):
    give(pulp.bob.character, "Rapid Attack")
    pulp.bob.do(Attack(thug, "Unarmed"), [40, 1, 1])
    pulp.bob.answer("Attack Thug: 10 Luck", [40, 1, 1])
    assert (pulp.sheet(thug).hp, pulp.bob.sheet.luck, pulp.bob.prompts) == (16, 40, [])


def test_another_attack_is_not_offered_until_the_first_is_over(pulp, thug):
    pulp.keeper.do(SetRank(thug, "villain"))
    pulp.keeper.do(Attack(pulp.bob.character, character=thug))
    assert [each["kind"] for each in pulp.keeper.prompts] == ["respond"]
    pulp.bob.answer("Dodge", [10, 90])
    assert pulp.keeper.options == ["Attack Sal Brandt: 10 Luck", "Hold back"]


def test_the_offer_of_another_attack_lapses_when_the_next_fighter_attacks(pulp, thug, give):
    give(pulp.bob.character, "Rapid Attack")
    pulp.bob.do(Attack(thug, "Unarmed"), [40, 1, 1])
    pulp.keeper.do(Attack(pulp.bob.character, character=thug))
    assert [each["kind"] for each in pulp.bob.prompts] == ["respond"]


def test_a_villain_buys_a_second_attack_and_a_better_roll(pulp, thug):
    pulp.keeper.do(SetRank(thug, "villain"))
    arm(pulp, thug, ".32 revolver")
    pulp.keeper.do(Attack(pulp.bob.character, ".32 revolver", thug))
    pulp.bob.answer("Stay put", [25])
    pulp.keeper.answer("Spend 5 Luck", [3])
    pulp.keeper.answer("Attack Sal Brandt: 10 Luck")
    assert (pulp.sheet(thug).luck, pulp.bob.sheet.hp, pulp.bob.options) == (35, 21, ["Dive for cover", "Stay put"])
    assert "Luck" not in " ".join(pulp.bob.log)


def test_fleet_footed_is_offered_to_the_outnumbered(pulp, thug, give):
    give(pulp.bob.character, "Fleet Footed")
    pulp.set(pulp.bob.character, Dodge=90)
    other = pulp.npc("Brute")
    pulp.keeper.do(Attack(pulp.bob.character, character=thug))
    pulp.bob.answer("Dodge", [10, 90])
    pulp.keeper.do(Attack(pulp.bob.character, character=other))
    pulp.bob.answer("Fleet Footed: 10 Luck")
    pulp.bob.answer("Dodge", [10, 90])
    assert pulp.bob.sheet.luck == 40


def test_the_nimble_dive_for_nothing(pulp, thug, give):
    give(pulp.bob.character, "Nimble")
    arm(pulp, thug, ".32 revolver")
    pulp.keeper.do(Attack(pulp.bob.character, ".32 revolver", thug))
    pulp.bob.answer("Dive for cover", [10, 90, 80])
    assert turns_left(pulp.state, pulp.state.find(Character, pulp.bob.character)) == 1


def test_a_quick_draw_goes_first_and_the_alert_are_not_surprised(pulp, thug, give):
    pulp.set(thug, DEX=100)
    give(pulp.bob.character, "Quick Draw", "Alert")
    pulp.keeper.do(NextRound())
    pulp.keeper.do(Ambush((pulp.bob.character,)))
    assert whose_turn(pulp.state).name == "Sal Brandt"
    assert pulp.keeper.log[-1] == "Sal Brandt notices in time · Alert"


def test_endurance_helps_a_speed_roll(pulp, give):
    give(pulp.ann.character, "Endurance")
    pulp.npc("Ghoul")
    pulp.keeper.say("/chase @Ada from @Ghoul", [50])
    assert "Endurance" in pulp.ann.prompts[0]["detail"]
