import pytest

from lanthorn import Refusal
from lanthorn.play.checks.commands import AskRoll, RollCheck
from lanthorn.play.checks.opposing import RollOpposed
from lanthorn.play.clock import EndSession
from lanthorn.play.prompts import Answer, Cancel
from lanthorn.play.seventh.development import BeginDevelopment, Develop, Tick


def ticks(person, character=None):
    return sorted(person.view["marks"][character or person.character]["skills"])


def test_a_success_ticks_a_skill_once_and_a_failure_does_not(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.ann.do(RollCheck("Listen"), [6])
    game.ann.do(RollCheck("Stealth"), [80])
    game.ann.answer("Let it stand")
    assert ticks(game.ann) == ["Listen"]


def test_a_pushed_success_ticks(game):
    game.ann.do(RollCheck("Listen"), [80])
    game.ann.answer("Push", [20])
    assert ticks(game.ann) == ["Listen"]


def test_a_bonus_die_earns_no_tick_but_a_penalty_die_does(game):
    game.ann.do(RollCheck("Listen", bonus=1), [15, 25])
    game.ann.do(RollCheck("Stealth", bonus=-1), [15, 25])
    assert ticks(game.ann) == ["Stealth"]


def test_a_bought_success_earns_no_tick_but_one_that_luck_only_improved_keeps_it(game):
    game.ann.do(RollCheck("Listen"), [47])
    game.ann.answer("Spend 2 Luck")
    game.ann.do(RollCheck("Stealth"), [24])
    game.ann.answer("Spend 2 Luck")
    assert ticks(game.ann) == ["Stealth"]


@pytest.mark.parametrize("trait", ["Credit Rating", "Cthulhu Mythos", "INT", "Luck", "Sanity"])
def test_some_things_never_tick(game, trait):
    game.ann.do(RollCheck(trait), [1])
    game.keeper.do(BeginDevelopment())
    assert game.ann.prompts == []
    assert game.bob.log[-1] == "Development phase. No ticks for Ada Marsh and Sal Brandt."


def test_only_the_winner_of_an_opposed_roll_ticks(new_game):
    game = new_game(luck_spending=False)
    game.keeper.do(RollOpposed("Stealth", game.bob.character, game.ann.character, dice=(5, 40)))
    assert (ticks(game.ann), ticks(game.bob)) == (["Stealth"], [])


@pytest.mark.parametrize("secrecy", ["blind", "secret"])
def test_a_hidden_success_shows_its_tick_to_the_player_only_in_the_phase(game, secrecy):
    before = game.ann.view["sheets"]
    game.keeper.do(RollCheck("Listen", game.ann.character, secrecy), [5])
    assert game.ann.view["sheets"] == before
    assert ticks(game.keeper, game.ann.character) == ["Listen"]
    with pytest.raises(Refusal, match="has no ticks"):
        game.ann.do(Develop())
    game.keeper.tap("Development phase")
    game.ann.answer("Roll to improve", [46, 7])
    assert game.ann.sheet.skills["Listen"] == 52


def test_the_phase_waits_for_each_player_through_a_restart_and_an_undo(game):
    game.keeper.do(AskRoll("Stealth"))
    game.ann.answer("Roll", [5])
    game.bob.answer("Roll", [5])
    game.ann.do(RollCheck("Listen"), [5])
    game.keeper.tap("Development phase")
    game.restart()
    assert ticks(game.ann) == []
    game.ann.answer("Roll to improve", [46, 4, 45])
    assert game.ann.log[-1] == (
        "Ada Marsh rolls for development: Listen (rolled 46) [46, 4] = 49, +4 from 45; "
        "Stealth (rolled 45) = 45, no change"
    )
    assert "rolls for development" not in game.bob.knowledge
    game.undo()
    assert game.ann.sheet.skills["Listen"] == 45
    assert game.ann.options == game.bob.options == ["Roll to improve"]


def test_the_keeper_answers_for_a_player_with_real_dice(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.keeper.do(BeginDevelopment())
    game.keeper.do(Answer(game.ann.prompts[0]["id"], "roll", dice=(90, 10)))
    assert game.ann.sheet.skills["Listen"] == 55


def test_the_keeper_can_roll_for_everyone_at_once(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.bob.do(RollCheck("Law"), [5])
    game.keeper.do(BeginDevelopment(at_once=True), [99, 1, 99, 2])
    assert (game.ann.sheet.skills["Listen"], game.bob.sheet.skills["Law"]) == (46, 32)


def test_a_dismissed_roll_gives_the_ticks_back(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.keeper.do(BeginDevelopment())
    game.keeper.do(Cancel(game.ann.prompts[0]["id"]))
    assert ticks(game.ann) == ["Listen"]


@pytest.mark.parametrize(("dice", "after"), [([95], 98), ([96, 10], 108)])
def test_over_95_always_improves_and_a_skill_may_pass_100(game, dice, after):
    game.set(game.ann.character, Listen=98)
    game.ann.do(Develop(("listen",)), dice)
    assert game.ann.sheet.skills["Listen"] == after


@pytest.mark.parametrize(("mythos", "sanity"), [(0, 59), (45, 54)])
def test_reaching_90_gives_sanity_up_to_the_maximum(game, mythos, sanity):
    game.set(game.ann.character, Listen=85, Cthulhu_Mythos=mythos)
    game.ann.do(Develop(("Listen",)), [86, 5, 4, 5])
    assert game.ann.sheet.san == sanity


def test_developing_one_skill_uses_up_its_roll_in_the_phase(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.ann.do(RollCheck("Stealth"), [5])
    game.keeper.do(BeginDevelopment())
    game.ann.do(Develop(("Listen",)), [3])
    assert game.ann.prompts[0]["detail"].startswith("Ticked: Stealth.")
    game.ann.do(Develop(), [3])
    assert game.ann.prompts == []


def test_a_typed_line_can_give_the_value_from_a_paper_sheet(game):
    game.ann.say(".en Swim 55", [56, 4])
    assert game.ann.sheet.skills["Swim"] == 59


def test_credit_rating_develops_only_if_the_keeper_overrules(game):
    with pytest.raises(Refusal, match="Credit Rating does not improve"):
        game.ann.do(Develop(("Credit Rating",)))
    game.keeper.do(Develop(("Credit Rating",), game.ann.character, overrule=True), [50, 3])
    assert game.ann.sheet.skills["Credit Rating"] == 23


def test_the_keeper_ticks_and_unticks_by_hand(game):
    game.keeper.tap("Tick or untick", on=game.ann.character, skill="occult")
    assert ticks(game.ann) == ["Occult"]
    game.keeper.do(Tick("Occult", game.ann.character, on=False))
    assert ticks(game.ann) == []


@pytest.mark.parametrize("any_game", ["basic", "seventh", "hack"], indirect=True)
def test_luck_recovers_after_a_session_up_to_99(any_game):
    any_game.set(any_game.ann.character, Luck=95)
    any_game.keeper.do(EndSession())
    any_game.ann.answer("Roll for Luck", [96, 10])
    any_game.bob.answer("Roll for Luck", [50])
    assert (any_game.ann.sheet.luck, any_game.bob.sheet.luck) == (99, 50)


def test_luck_that_cannot_be_spent_does_not_recover(new_game):
    game = new_game(luck_spending=False)
    game.keeper.do(EndSession())
    assert game.keeper.prompts == []


def test_the_end_of_a_session_tells_of_ticks_and_offers_the_keeper_development(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.bob.do(RollCheck("Stealth", secrecy="blind"), [5])
    game.keeper.do(EndSession())
    assert game.ann.log[-1] == "Ada Marsh has ticks for the next development phase: Listen."
    assert not any("ticks" in line for line in game.bob.log)
    game.keeper.answer("Keep the ticks")
    assert ticks(game.ann) == ["Listen"]

    game.keeper.do(EndSession())
    game.keeper.do(EndSession())
    assert game.keeper.options.count("Begin the development phase") == 1
    game.keeper.answer("Begin the development phase")
    assert "Roll to improve" in game.ann.options and "Roll to improve" in game.bob.options


def test_the_offer_of_development_goes_with_the_ticks(game):
    game.ann.do(RollCheck("Listen"), [5])
    game.keeper.do(EndSession())
    game.keeper.do(BeginDevelopment())
    assert "Begin the development phase" not in game.keeper.options
