import pytest

from lanthorn import Refusal
from lanthorn.play.checks import CheckTarget
from lanthorn.play.checks.commands import AskRoll, GroupLuck, RollCheck
from lanthorn.play.formulas import RollDice
from lanthorn.play.prompts import Answer, Cancel
from lanthorn.table.log import log_page


def test_a_check_shows_everyone_its_roll_target_and_level(any_game):
    any_game.ann.do(RollCheck("library use"), [25])
    assert any_game.bob.log[-1] == "Ada Marsh rolls: Library Use 60 = 25, Hard success"


def test_a_success_short_of_the_difficulty_is_not_enough(game):
    game.ann.do(RollCheck("Library Use", difficulty="hard"), [45])
    assert game.ann.log[-1].endswith("(Hard, needs 30) = 45, Regular success, not enough")
    assert game.ann.options == ["Spend 15 Luck", "Spend 33 Luck", "Push the roll", "Let it stand"]


def test_the_presets_differ_in_fumbles_and_in_bonus_dice(new_game):
    basic, seventh = new_game("basic"), new_game("seventh")
    for each in (basic, seventh):
        each.ann.do(RollCheck("Fast Talk"), [97])
        each.ann.do(RollCheck("Fast Talk", bonus=1), [92, 35])
    assert [line.split(" = ")[1] for line in basic.bob.log[-2:]] == ["97, Fumble", "35, Hard success"]
    assert [line.split(" = ")[1] for line in seventh.bob.log[-2:]] == ["97, Failure", "32, Hard success"]


def test_luck_buys_a_success_even_after_a_restart(any_game):
    any_game.set(any_game.ann.character, Brawl=55, Luck=40)
    any_game.ann.do(RollCheck("Brawl"), [61])
    any_game.restart()
    assert any_game.ann.options == ["Spend 6 Luck", "Spend 34 Luck", "Let it stand"]
    any_game.ann.answer("Spend 6 Luck")
    assert any_game.ann.sheet.luck == 34
    assert any_game.bob.log[-1] == "Ada Marsh spends 6 Luck, leaving 34: Fighting (Brawl) 55 = 55, Regular success"


def test_an_offer_is_checked_again_when_it_is_answered(game):
    game.ann.do(RollCheck("Listen"), [55])
    stale = game.ann.prompts[0]["actions"][0]
    game.set(game.ann.character, Luck=3)
    with pytest.raises(Refusal, match="no longer open"):
        game.ann.press(stale)


@pytest.mark.parametrize(
    ("trait", "roll"), [("Luck", 30), ("Luck", 61), ("Sanity", 51), ("Listen", 100), ("Listen", 1)]
)
def test_luck_and_sanity_rolls_fumbles_and_criticals_stand(game, trait, roll):
    game.ann.do(RollCheck(trait), [roll])
    assert game.ann.options == []


def test_luck_spending_can_be_turned_off(new_game):
    game = new_game(luck_spending=False)
    game.ann.do(RollCheck("Listen"), [46])
    assert game.ann.options == ["Push the roll", "Let it stand"]


def test_a_failed_push_is_final_and_the_keeper_owes_a_consequence(game):
    game.ann.do(RollCheck("Listen"), [70])
    game.ann.answer("Push", [46])
    assert game.ann.options == []
    assert "(pushed) = 46, Failure" in game.bob.log[-1]
    assert game.keeper.prompts[0]["title"] == "Ada Marsh is owed a consequence"


def test_an_offer_lapses_at_the_next_roll(game):
    game.ann.do(RollCheck("Listen"), [70])
    game.ann.do(RollCheck("Luck"), [70])
    assert game.ann.prompts == []


@pytest.mark.parametrize(("roll", "debt"), [(1, "reward"), (100, "punishment")])
def test_the_keeper_is_reminded_of_a_debt_and_can_record_it(any_game, roll, debt):
    any_game.ann.do(RollCheck("Stealth"), [roll])
    assert any_game.ann.prompts == []
    any_game.keeper.answer(f"Record the {debt}", text="The door gives.")
    assert any_game.bob.log[-1].startswith(f"The {debt} for Ada Marsh’s")
    assert any_game.bob.log[-1].endswith("Stealth roll: The door gives.")


def test_the_keeper_asks_everyone_and_answers_for_the_absent(any_game):
    any_game.keeper.tap("Ask for a roll", trait="Stealth")
    assert [prompt["chooser"] for prompt in any_game.keeper.prompts] == ["Ann", "Bob"]
    any_game.ann.answer("Roll", [5])
    any_game.keeper.answer("Roll", [9])
    assert any_game.ann.log[-1] == "Sal Brandt rolls: Stealth 45 = 9, Extreme success"


def test_a_player_cannot_answer_for_another(game):
    game.keeper.do(AskRoll("Listen", (game.ann.character,)))
    assert game.bob.prompts == []
    with pytest.raises(Refusal, match="answered already"):
        game.bob.do(Answer(game.ann.prompts[0]["id"], "roll"))
    game.keeper.do(Cancel(game.ann.prompts[0]["id"]))
    assert game.ann.prompts == []


def test_a_blind_roll_tells_only_the_keeper_and_offers_nothing(game):
    game.keeper.do(AskRoll("Listen", (game.ann.character,), "blind"))
    before = game.bob.knowledge
    game.ann.answer("Roll", [83])
    assert game.keeper.log[-1].endswith("= 83, Failure")
    assert game.ann.log[-1] == "Ada Marsh rolls Listen blind. Only the Keeper sees the result."
    assert game.ann.prompts == []
    assert game.bob.knowledge == before


def test_a_secret_roll_for_an_investigator_changes_nothing_for_her_player(game):
    game.ann.do(RollCheck("Listen"), [70])
    before = game.ann.knowledge
    game.keeper.do(AskRoll("Psychology", secrecy="secret"), [10, 90])
    assert game.ann.knowledge == before


def test_an_npcs_roll_hides_its_skill_and_a_hidden_npcs_roll_is_secret(game):
    game.keeper.do(RollCheck("Stealth", game.npc("Verger", Stealth=77)), [30])
    game.keeper.do(RollCheck("Stealth", game.npc("Lurker", shown=False)), [30])
    assert game.ann.log[-1] == "Verger rolls: Stealth = 30, Hard success"
    assert "Verger rolls: Stealth 77 = 30, Hard success" in game.keeper.log
    rolls = [item for item in log_page(game.history, game.keeper.seat).items if item.line.cards]
    assert [item.retold for item in rolls] == [True, False]


@pytest.mark.parametrize(("need", "verdict"), [("all", "partial success"), ("any", "combined, success")])
def test_a_combined_roll_reads_one_die_against_each_skill(game, need, verdict):
    game.ann.do(RollCheck("Fast Talk", second="Listen", need=need), [50])
    assert f"{verdict}: Fast Talk 70 = 50, Regular success; Listen 45 = 50, Failure" in game.ann.log[-1]
    assert ("Spend 5 Luck" in game.ann.options) == (need == "all")


def test_the_keeper_rolls_against_bare_numbers(game):
    game.keeper.do(RollCheck("", value=60, also=(CheckTarget("", 25),)), [20])
    assert game.ann.log[-1].endswith("60 = 20, Hard success; 25 = 20, Regular success")


def test_group_luck_falls_to_the_unluckiest(any_game):
    any_game.keeper.do(GroupLuck())
    assert (any_game.ann.options, any_game.bob.options) == ([], ["Roll"])


def test_real_dice_are_the_keepers_right_and_the_players_privilege(new_game):
    strict, trusting = new_game(), new_game(typed_dice=True)
    with pytest.raises(Refusal, match="rolls its own dice"):
        strict.ann.do(RollDice("2d6", dice=(3, 4)))
    assert strict.keeper.do(RollDice("2d6", dice=(3, 4))).entries[0].typed
    assert trusting.ann.do(RollDice("2d6", dice=(3,)), [4]).entries[0].typed
    assert not trusting.ann.do(RollDice("1d6"), [4]).entries[0].typed


def test_a_roll_that_would_be_asked_for_takes_a_die_that_is_typed_already(any_game):
    half = (any_game.ann.sheet.hp + 1) // 2
    any_game.keeper.press({"command": {"type": "say", "text": f"/damage {half} @Ada", "dice": [100]}})
    assert "unconscious" in any_game.ann.sheet.conditions
    assert [each["kind"] for each in any_game.ann.prompts] in ([], ["waking-offer"])
