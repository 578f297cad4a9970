import pytest

from lanthorn import Refusal
from lanthorn.play.checks.commands import RollCheck
from lanthorn.play.clock import PassTime
from lanthorn.play.sanity.bouts import RollBout
from lanthorn.play.sanity.phobias_and_manias import RollPhobiaOrMania
from lanthorn.play.sanity.rolls import AskSanity, RollSanity
from lanthorn.play.seats.commands import SetLanguage
from lanthorn.rules.sheet import PHOBIAS_AND_MANIAS


@pytest.fixture
def game(game):
    game.set(game.ann.character, SAN=50, INT=70)
    game.set(game.bob.character, SAN=60, INT=50)
    return game


def go_mad(game):
    """Ada loses 5, understands, and is insane for 7 hours."""
    game.ann.do(RollSanity("1/1d6"), [80, 5, 30, 7])


@pytest.mark.parametrize("secrecy", ["public", "shared", "blind"])
@pytest.mark.parametrize(("dice", "left"), [([50], 49), ([80, 4], 46), ([100, 90], 44)])
def test_success_failure_and_fumble_each_cost_their_own_however_secret(game, secrecy, dice, left):
    game.ann.do(RollSanity("1/1d6", secrecy=secrecy), dice)
    assert game.ann.sheet.san == left


def test_a_blind_roll_takes_its_loss_and_shows_the_player_no_dice(game):
    game.keeper.do(AskSanity("0/1D6", (game.ann.character,), secrecy="blind"))
    game.ann.answer("Roll", [80, 4])
    assert game.ann.sheet.san == 46
    assert game.ann.log[-1] == "Ada Marsh rolls Sanity blind. Only the Keeper sees the result."
    assert game.keeper.log[-1] == "Ada Marsh loses 4 Sanity, leaving 46: 1D6 = 4"
    assert "Sal Brandt" in game.bob.log[-1]


def test_the_party_is_asked_at_once_and_five_lost_asks_for_int(game):
    game.keeper.tap("Sanity roll", loss="1/1d6", source="the well")
    game.bob.answer("Roll", [20])
    game.ann.answer("Roll", [80, 5])
    assert (game.ann.sheet.san, game.bob.sheet.san) == (45, 59)
    assert [each["title"] for each in game.ann.prompts] == ["Roll INT"]
    game.ann.answer("Roll", [71])
    assert game.ann.log[-1] == "Ada Marsh’s mind refuses to take it in, and holds."
    assert game.ann.sheet.conditions == ()
    assert game.ann.prompts == []


def test_real_dice_run_the_whole_flow_in_one_command(game):
    game.keeper.do(AskSanity("1/1d6", (game.ann.character,), mythos=True, dice=(80, 5, 30, 7, 9, 3, 1)))
    assert game.ann.sheet.conditions == ("temporary insanity",)
    assert game.ann.sheet.skills["Cthulhu Mythos"] == 5
    assert "Ada Marsh’s bout, for 3 rounds: It gets in." in game.bob.log[-2]
    assert game.ann.sheet.backstory["Phobias and manias"].startswith("Mirrors (phobia).")


def test_a_failed_roll_lets_the_keeper_dictate_an_involuntary_action(game):
    game.ann.do(RollSanity("0/1"), [80])
    assert game.ann.prompts == []
    game.keeper.answer("Say what", text="she drops the lantern.")
    assert game.bob.log[-1] == "Ada Marsh cannot help it: she drops the lantern."
    game.ann.do(RollSanity("1/1"), [20])
    assert game.keeper.prompts == []


def test_a_fifth_in_one_day_is_indefinite_insanity_with_no_int_roll(game):
    game.ann.do(RollSanity("0/4"), [80])
    game.ann.do(RollSanity("0/4"), [80])
    assert "8 of 10 lost today" in game.keeper.knowledge
    game.ann.do(RollSanity("0/2"), [80])
    assert game.ann.sheet.conditions == ("indefinite insanity",)
    assert "Play it out" in game.keeper.options


def test_a_new_day_starts_a_new_total(game):
    game.ann.do(RollSanity("0/4"), [80])
    game.ann.do(RollSanity("0/4"), [80])
    game.keeper.do(PassTime(1, "day"))
    game.ann.do(RollSanity("0/4"), [80])
    assert game.ann.sheet.conditions == ()
    assert "4 of 8 lost today" in game.keeper.knowledge


def test_nothing_is_lost_during_a_bout_and_one_point_after_it_brings_another(game):
    go_mad(game)
    game.keeper.answer("Play it out", [7, 4])
    game.ann.do(RollSanity("0/1d6"), [80, 6])
    assert game.ann.sheet.san == 45
    assert "none is lost during a bout" in game.ann.log[-1]
    game.keeper.answer("End the bout")
    game.ann.do(RollSanity("1/1d6"), [20])
    assert game.ann.log[-1] == "A bout of madness takes Ada Marsh. The Keeper is in control."


def test_time_ends_a_summarised_bout_and_then_the_insanity(game):
    go_mad(game)
    game.keeper.answer("Summarise it", [10, 3, 1])
    assert "Counting (mania)" in game.ann.sheet.backstory["Phobias and manias"]
    game.keeper.do(PassTime(2))
    assert "for 1 hour more" in game.keeper.prompts[0]["detail"]
    game.keeper.do(PassTime(4))
    assert game.ann.log[-1] == "Ada Marsh’s bout is over."
    assert game.ann.sheet.conditions == ("temporary insanity",)
    game.keeper.do(PassTime(1))
    assert game.ann.sheet.conditions == ()


def test_the_keeper_can_choose_a_bout_and_blame_the_mythos_afterwards(game):
    go_mad(game)
    game.keeper.answer("Choose its form", [2], number=5)
    assert "Play dead" in game.ann.log[-1]
    game.keeper.answer("The Mythos did this")
    assert game.ann.sheet.skills["Cthulhu Mythos"] == 5
    assert game.keeper.options == ["End the bout"]


def test_a_player_rolls_a_bout_that_is_due_and_otherwise_only_consults_the_table(game):
    game.ann.do(RollBout(), [7, 2])
    assert game.bob.log[-1].startswith("Bout 7, for 2 rounds: Out.")
    assert game.keeper.prompts == []
    go_mad(game)
    game.ann.do(RollBout(summarised=True), [1, 2])
    assert game.bob.log[-1].startswith("Ada Marsh’s bout, for 2 hours: End of the line.")


def test_the_mythos_teaches_five_and_then_one_and_lowers_the_ceiling(game):
    game.set(game.ann.character, SAN=99, Cthulhu_Mythos=1)
    game.keeper.do(AskSanity("5/5", (game.ann.character,), mythos=True, dice=(20, 30, 1)))
    assert (game.ann.sheet.skills["Cthulhu Mythos"], game.ann.sheet.san) == (6, 93)
    game.keeper.do(PassTime(1, "day"))
    game.keeper.do(AskSanity("5/5", (game.ann.character,), mythos=True, dice=(20, 30, 1)))
    assert game.ann.sheet.skills["Cthulhu Mythos"] == 7


def test_facing_a_phobia_while_insane_costs_a_penalty_die_except_in_a_fight(game):
    go_mad(game)
    game.keeper.answer("Play it out", [9, 1, 3])
    game.keeper.answer("End the bout")
    game.ann.tap("Face a phobia")
    game.ann.do(RollCheck("Library Use"), [12, 42])
    assert "(1 penalty die; phobia) [12, 42] = 42" in game.ann.log[-1]
    game.ann.do(RollCheck("Dodge"), [12])
    game.ann.tap("Flee")
    game.ann.do(RollCheck("Library Use"), [12])


def test_a_phobia_is_written_into_the_backstory_in_its_players_language(game):
    game.ann.do(SetLanguage("en-XA"))
    game.keeper.do(RollPhobiaOrMania("phobia", game.ann.character), [1])
    assert "⟦Mirrors⟧" in game.ann.sheet.backstory[PHOBIAS_AND_MANIAS]
    assert "gains a phobia: Mirrors." in game.keeper.log[-1]


def test_a_kind_of_creature_takes_no_more_than_its_largest_loss(game):
    for name in ("Ghoul", "ghoul"):
        game.keeper.do(AskSanity("0/1D6", (game.ann.character,), creature=name))
        game.ann.answer("Roll", [80, 4])
    assert game.ann.sheet.san == 44
    assert "getting used to the sight" in game.ann.log[-1]
    assert "6 lost to the sight of: Ghoul" in game.keeper.knowledge
    assert "ghoul" not in game.ann.knowledge.lower()


def test_a_hardened_mind_loses_half_for_good(new_game):
    game = new_game(hardening=True)
    game.set(game.ann.character, SAN=40, Cthulhu_Mythos=41)
    game.ann.do(RollSanity("0/1d6"), [80, 5])
    assert game.ann.sheet.san == 38
    game.set(game.ann.character, SAN=55)
    game.ann.do(RollSanity("0/1d6"), [80, 4])
    assert game.ann.sheet.san == 53


def test_a_stated_sanity_corrects_the_sheet_or_stands_in_for_one(game):
    game.ann.do(RollSanity("0/1d6", value=70), [71, 2])
    assert game.ann.sheet.san == 68
    game.keeper.do(RollSanity("0/1d6", value=70), [71, 2])
    assert game.bob.log[-1] == "Keeper rolls · Sanity lost: 1D6 = 2"


@pytest.mark.parametrize("loss", ["", "1/", "1/2/3", "a/b", "0/-1d6"])
def test_a_loss_that_cannot_be_read_is_refused_before_anyone_is_asked(game, loss):
    with pytest.raises(Refusal):
        game.keeper.do(AskSanity(loss))
    assert game.ann.prompts == []
