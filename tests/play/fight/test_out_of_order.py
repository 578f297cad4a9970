"""People leave a prompt open and play on."""

import pytest

from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.clock import PassTime
from lanthorn.play.endings import EndStory
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.rounds import NextRound
from lanthorn.play.fight.turns import TakeTurn
from lanthorn.play.hack.buying import Buy
from lanthorn.play.harm.hazards import EndSuffocation, Suffocate
from lanthorn.play.harm.healing import Heal
from lanthorn.play.harm.treatment import Treat
from lanthorn.play.harm.wounds import DealWound
from lanthorn.play.odds.feature import ReadOdds
from lanthorn.refusal import Refusal


def refused(person, command, words):
    with pytest.raises(Refusal, match=words):
        person.do(command)


def titles(person):
    return [prompt["title"] for prompt in person.prompts]


@pytest.fixture
def dying(brawl):
    """Ada has Luck to spend, and owes a roll for her life."""
    brawl.game.set(brawl.ada, Luck=50)
    brawl.damage(brawl.ada, 12)
    brawl.keeper.do(NextRound())
    brawl.keeper.do(NextRound())
    return brawl


@pytest.mark.parametrize(("choice", "luck", "state"), [("Spend 10", 40, "dying"), ("Let it stand", 50, "dead")])
def test_the_dying_pay_or_die_before_first_aid_can_save_them(dying, choice, luck, state):
    refused(dying.bob, Treat(dying.ada), "Ada Marsh has a roll to settle first")
    dying.ann.answer("Roll", [60])
    refused(dying.bob, Treat(dying.ada), "Ada Marsh has a roll to settle first")
    assert dying.ann.options[0] == "Spend 10 Luck"
    dying.ann.answer(choice)
    assert (dying.ann.sheet.luck, state in dying.conditions(dying.ada)) == (luck, True)


def test_a_roll_for_life_holds_up_the_round_and_the_clock_and_is_made_if_the_keeper_will_not_wait(dying):
    refused(dying.keeper, NextRound(), "Ada Marsh has to settle “Roll CON” first")
    refused(dying.keeper, PassTime(), "Ada Marsh has to settle “Roll CON” first")
    dying.keeper.do(NextRound(overrule=True), [20])
    assert titles(dying.ann) == ["Roll CON"]
    dying.keeper.do(NextRound(overrule=True), [60])
    assert ("dead" in dying.conditions(dying.ada), dying.ann.prompts) == (True, [])


def test_a_round_that_waits_for_a_roll_for_life_ends_when_it_is_made(dying):
    dying.start()
    dying.bob.do(TakeTurn())
    dying.keeper.do(TakeTurn(character=dying.cultist))
    assert (dying.fight["round"], dying.fight["unanswered"]) == (1, True)
    dying.ann.answer("Roll", [20])
    assert (dying.fight["round"], titles(dying.ann)) == (2, ["Roll CON"])


def test_the_end_of_the_story_lets_a_failed_roll_for_life_stand_and_calls_off_requests(dying):
    dying.ann.answer("Roll", [60])
    dying.keeper.do(AskRoll("Listen"))
    dying.keeper.do(EndStory(overrule=True))
    assert ("dead" in dying.conditions(dying.ada), dying.keeper.prompts) == (True, [])


def test_first_aid_is_not_tried_afresh_while_a_failure_is_open_and_the_healer_hears_what_it_did(brawl):
    brawl.damage(brawl.ada, 4)
    brawl.bob.do(Treat(brawl.ada), [60])
    refused(brawl.bob, Treat(brawl.ada), "has to settle “First Aid came up 60” first")
    refused(brawl.ann, Treat(brawl.ada), "Sal Brandt has a roll to settle first")
    brawl.bob.answer("Push", [40])
    assert brawl.bob.log[-1] == "Ada Marsh regains 1 hit point."
    assert not brawl.told("regains")


def test_stabilising_again_costs_stress_after_the_failure_was_let_stand(new_brawl):
    brawl = new_brawl("hack", harm="wounds")
    brawl.game.set(brawl.ada, Fortitude=10)
    brawl.keeper.do(DealWound((brawl.ada,)))
    brawl.bob.do(Treat(brawl.ada), [60])
    brawl.bob.answer("Let it stand")
    brawl.bob.do(Treat(brawl.ada), [40])
    assert brawl.told("trying First Aid again") and brawl.told("is stabilised")


def test_a_roll_without_air_lapses_with_the_first_breath(brawl):
    brawl.keeper.do(Suffocate((brawl.ada,)))
    brawl.keeper.do(NextRound())
    assert titles(brawl.ann) == ["Roll CON"]
    brawl.keeper.do(EndSuffocation(brawl.ada))
    brawl.keeper.do(Suffocate((brawl.ada,)))
    assert brawl.ann.prompts == []


@pytest.mark.parametrize(("choice", "conditions"), [("Found air", set()), ("Dies", {"dead"})])
def test_a_day_without_air_is_put_to_the_keeper(brawl, choice, conditions):
    brawl.keeper.do(Suffocate((brawl.ada,)))
    brawl.keeper.do(PassTime(1, "day"))
    assert titles(brawl.keeper) == ["Ada Marsh still has no air"]
    brawl.keeper.answer(choice)
    assert (brawl.conditions(brawl.ada), brawl.keeper.prompts) == (conditions, [])


def test_half_the_hit_points_close_a_major_wound_however_they_come_and_its_weekly_roll_lapses(brawl):
    brawl.damage(brawl.ada, 8)
    brawl.ann.answer("Roll", [20])
    brawl.keeper.do(PassTime(1, "week"))
    assert titles(brawl.ann) == ["Roll CON"]
    brawl.keeper.do(Heal("2", (brawl.ada,)))
    assert (brawl.conditions(brawl.ada), brawl.ann.prompts) == (set(), [])


def test_a_failed_week_closes_no_wound(brawl):
    brawl.damage(brawl.ada, 6)
    brawl.ann.answer("Roll", [20])
    brawl.keeper.do(PassTime(1, "week"))
    brawl.ann.answer("Roll", [100])
    assert brawl.conditions(brawl.ada) == {"major wound"}


def test_the_keeper_is_asked_about_an_npc_who_lies_dying_of_wounds_while_time_passes(new_brawl):
    brawl = new_brawl("hack", harm="wounds")
    while "dying" not in brawl.conditions(brawl.cultist):
        brawl.keeper.do(DealWound((brawl.cultist,)))
    brawl.keeper.do(PassTime(2, "month"))
    assert titles(brawl.keeper) == ["Cultist is dying"]


def test_the_keeper_is_asked_about_a_stabilised_npc_who_is_left_to_lie(brawl):
    brawl.damage(brawl.cultist, 12)
    brawl.bob.do(Treat(brawl.cultist), [40])
    brawl.keeper.do(PassTime(2, "month"), [20, 80])
    assert titles(brawl.keeper) == ["Cultist is still dying"]
    brawl.keeper.answer("Reaches medical care")
    assert (brawl.hp(brawl.cultist), brawl.conditions(brawl.cultist)) == (1, {"major wound"})


def test_the_fallen_do_nothing_and_are_asked_nothing_but_can_still_be_lucky(brawl):
    brawl.keeper.do(AskRoll("Listen", (brawl.ada,)))
    brawl.damage(brawl.ada, 12)
    assert brawl.ann.prompts == []
    assert "Give First Aid" not in [each["label"] for each in brawl.ann.view["moves"][brawl.ada]["actions"]]
    refused(brawl.ann, RollCheck("Climb"), "is dying")
    refused(brawl.ann, Attack(brawl.cultist), "is dying")
    refused(brawl.keeper, AskRoll("Listen", (brawl.ada,)), "is dying")
    brawl.ann.do(RollCheck("Luck"), [50])
    brawl.keeper.do(AskRoll("Listen"))
    assert (titles(brawl.ann), titles(brawl.bob)) == ([], ["Roll Listen"])


def test_fleeing_gives_no_second_turn(brawl):
    brawl.start()
    brawl.ann.do(TakeTurn("flee"))
    refused(brawl.ann, Attack(brawl.cultist), "no turn left")
    refused(brawl.ann, Treat(brawl.sal), "no turn left")
    brawl.keeper.do(NextRound())
    brawl.ada_attacks(dice=[90, 90])
    assert brawl.fight["now"] == brawl.sal


def test_a_roll_to_stay_conscious_comes_before_fighting_on_and_lapses_with_time(brawl):
    brawl.start()
    brawl.damage(brawl.ada, 6)
    refused(brawl.ann, Attack(brawl.cultist), "has to settle “Roll CON” first")
    brawl.cultist_attacks()
    with pytest.raises(Refusal, match="has to settle “Roll CON” first"):
        brawl.ann.answer("Dodge")
    brawl.keeper.do(PassTime(2, "day"))
    assert brawl.ann.prompts == []


def test_failed_medicine_is_pushed_once_and_then_waits_an_hour(brawl):
    brawl.damage(brawl.ada, 4)
    brawl.bob.do(Treat(brawl.ada, "Medicine"), [60])
    brawl.bob.answer("Let it stand")
    brawl.bob.do(Treat(brawl.ada, "Medicine"), [60])
    refused(brawl.bob, Treat(brawl.ada, "Medicine"), "tried, and pushed")
    brawl.keeper.do(PassTime(1))
    brawl.bob.do(Treat(brawl.ada, "Medicine"), [40, 2])
    assert brawl.bob.log[-1] == "Ada Marsh regains 2 hit points."


def test_treatment_shows_its_odds(brawl):
    brawl.damage(brawl.ada, 4)
    brawl.keeper.do(PassTime(1, "day"))
    odds = [brawl.bob.ask(ReadOdds(Treat(brawl.ada, each))).odds.figure for each in ("First Aid", "Medicine")]
    assert odds == ["50% to pass", "25% to pass"]


def test_the_dying_buy_nothing_and_a_debt_offer_ends_with_the_story(new_brawl):
    brawl = new_brawl("hack")
    brawl.damage(brawl.ada, 12)
    refused(brawl.ann, Buy("a yacht"), "is dying")
    brawl.bob.do(Buy("a yacht"), [95])
    brawl.bob.answer("Let it stand")
    assert "Sal Brandt cannot afford a yacht" in titles(brawl.keeper)
    brawl.keeper.do(EndStory(overrule=True))
    assert brawl.keeper.prompts == []


@pytest.fixture
def last_turn(brawl):
    brawl.start()
    brawl.ann.do(TakeTurn())
    brawl.bob.do(TakeTurn())
    return brawl


def test_a_round_that_waits_for_an_answer_ends_when_the_question_lapses(last_turn):
    last_turn.cultist_attacks()
    assert (last_turn.fight["round"], last_turn.fight["unanswered"]) == (1, True)
    last_turn.damage(last_turn.cultist, 30)
    assert (last_turn.fight["round"], last_turn.ann.prompts) == (2, [])


def test_a_fumble_that_ends_a_round_is_still_put_to_the_keeper(last_turn):
    last_turn.cultist_attacks()
    last_turn.ann.answer("Dodge", [100, 90])
    assert (last_turn.fight["round"], titles(last_turn.keeper)) == (2, ["Ada Marsh is owed a punishment"])


def test_the_sheet_of_the_fallen_offers_only_what_can_still_be_rolled(brawl):
    brawl.damage(brawl.ada, 12)
    sheet = brawl.ann.view["sheets"][brawl.ada]
    scores = (*sheet["vitals"], *sheet["characteristics"], *sheet["skills"])
    assert {each["name"] for each in scores if each.get("rolls", True)} == {"Luck", "CON", "SIZ", "POW"}
    assert [each.view["arms"][brawl.ada]["usable"] for each in (brawl.ann, brawl.keeper)] == [False, True]
