import pytest

from lanthorn import Refusal
from lanthorn.play.clock import PassTime
from lanthorn.play.fight.rounds import EndFight, StartFight
from lanthorn.play.hack.breaking_points import CallBreakingPoint
from lanthorn.play.hack.relief import SeekRelief
from lanthorn.play.hack.stress import GiveStress, stress_of
from lanthorn.play.hack.threats import Threaten
from lanthorn.play.sanity.rolls import AskSanity, RollSanity
from lanthorn.table import Character

openly_and_blind = pytest.mark.parametrize("secrecy", ["public", "blind"])


@pytest.fixture
def game(new_game):
    game = new_game("hack", empathy=True)
    game.set(game.ann.character, SAN=60)
    return game


def give(game, *dice):
    for die in dice:
        game.keeper.do(GiveStress(die, (game.ann.character,)))


def pool(person):
    state = person.game.state
    return stress_of(state, state.find(Character, person.character)).pool


def panel(person):
    return next(each for each in person.view["sheets"][person.character]["panels"] if each["title"] == "Stress")


def test_stress_is_noted_unrolled_for_one_or_for_all(game):
    give(game, 6)
    game.keeper.tap("Give stress", die=2, source="gunfire")
    assert (pool(game.ann), pool(game.bob), game.ann.sheet.san) == ((2, 6), (2,), 60)
    assert game.ann.log[-1] == "Ada Marsh and Sal Brandt each take d2 stress · gunfire"
    assert panel(game.ann)["dice"] == [2, 6]


def test_one_line_for_all_names_no_npc_to_the_players(game):
    game.keeper.do(GiveStress(4, (game.ann.character, game.npc("The Lodger", shown=False))))
    assert game.ann.log[-1] == "Ada Marsh takes d4 stress."
    assert "The Lodger" not in game.ann.knowledge


def test_the_dead_take_no_stress_and_are_asked_for_no_sanity_roll(game):
    game.keeper.do(AskSanity("1/1D8", (game.ann.character,)))
    assert game.keeper.prompts[0]["title"] == "Roll Sanity, taking d8 stress"
    ada = game.ann.character
    game.keeper.say("/damage 99 @Ada")
    assert game.ann.prompts == game.keeper.prompts == []
    with pytest.raises(Refusal, match="out of the story"):
        game.keeper.do(GiveStress(4, (ada,)))
    game.undo()
    assert game.ann.options == ["Roll"]


def test_a_sheet_with_no_sanity_yet_holds_stress_and_is_given_no_odds(game):
    cy = game.join("Cy")
    cy.say(".st dodge40")
    game.keeper.say("/stress d6 @Cy")
    assert (panel(cy)["dice"], panel(cy).get("meter")) == ([6], None)


def test_there_is_no_d7_of_stress(game):
    with pytest.raises(Refusal, match="Choose d2, d4"):
        give(game, 7)


@openly_and_blind
def test_a_tense_story_s_whole_pile_is_rolled_at_once_smallest_first(game, secrecy):
    give(game, 8, 4, 6, 8, 4)
    assert panel(game.ann)["lines"][0] == "A breaking point now costs 5 to 30 Sanity."
    assert [each["label"] for each in panel(game.ann)["meter"]] == ["2% temporary insanity", "98% indefinite insanity"]
    game.keeper.do(CallBreakingPoint((game.ann.character,), "a death at home", secrecy, dice=(1, 2, 5, 7, 8)))
    assert (game.ann.sheet.san, pool(game.ann), game.ann.sheet.conditions) == (37, (), ("indefinite insanity",))
    assert ("2d4 + d6 + 2d8 [1, 2, 5, 7, 8] = 23" in " ".join(game.ann.log)) == (secrecy == "public")


@openly_and_blind
def test_a_passed_sanity_roll_still_takes_its_die(game, secrecy):
    game.ann.do(RollSanity("d6", secrecy=secrecy), [60])
    assert (game.ann.sheet.san, pool(game.ann)) == (60, (6,))


@openly_and_blind
@pytest.mark.parametrize(
    ("faces", "conditions"),
    [
        ([1, 3], ()),
        ([1, 4, 2], ("temporary insanity",)),
        ([4, 5, 2], ("temporary insanity",)),
        ([4, 6], ("indefinite insanity",)),
    ],
)
def test_a_failed_roll_adds_its_die_and_breaks_at_five_and_ten(game, secrecy, faces, conditions):
    give(game, 4)
    game.ann.do(RollSanity("d6", secrecy=secrecy), [61, *faces])
    assert (game.ann.sheet.san, pool(game.ann), game.ann.sheet.conditions) == (60 - sum(faces[:2]), (), conditions)
    assert ("Play it out" if conditions else "Roll one") in game.keeper.options


def test_a_fumble_counts_the_new_die_in_full_and_rolls_the_rest(game):
    give(game, 8)
    game.ann.do(RollSanity("d2"), [100, 1])
    assert game.ann.sheet.san == 57


def test_a_plain_sanity_check_that_fails_lets_the_keeper_call_a_breaking_point(game):
    give(game, 4)
    game.ann.say(".ra sanity", [60])
    assert game.keeper.options == []
    game.ann.say(".ra sanity", [61])
    assert game.ann.options == []
    game.keeper.answer("Call a breaking point", [3])
    assert (pool(game.ann), game.ann.sheet.san) == ((), 57)


def test_an_empty_pool_costs_nothing(game):
    game.keeper.do(CallBreakingPoint((game.ann.character,)))
    assert (game.ann.sheet.san, game.keeper.prompts) == (60, [])


def test_a_bout_is_no_shelter_but_the_keeper_may_give_just_the_die(game):
    game.ann.do(RollSanity("d6"), [61, 5, 3])
    game.keeper.do(AskSanity("d4", (game.ann.character,)))
    game.keeper.answer("Give the die with no roll")
    game.ann.do(RollSanity("d2"), [61, 1, 1])
    assert game.ann.sheet.san == 53
    assert game.ann.log[-1].startswith("A bout of madness takes")


@pytest.mark.parametrize(("loss", "die"), [("0/1", 2), ("0/1D3", 4), ("1/1D6", 6), ("1/1D6+1", 8), ("1D10/1D100", 20)])
def test_a_published_loss_suggests_the_smallest_die_that_covers_it(game, loss, die):
    game.ann.do(RollSanity(loss), [20])
    assert pool(game.ann) == (die,)


def test_a_request_warns_of_the_risk_and_the_keeper_can_change_its_die(game):
    game.keeper.do(AskSanity("1/1D6", (game.ann.character,)))
    assert game.ann.prompts[0]["detail"].endswith("Failing costs 1 to 6 Sanity: 33% temporary insanity.")
    assert game.ann.options == ["Roll"]
    game.keeper.answer("Change the die", number=4)
    game.ann.answer("Roll", [20])
    assert pool(game.ann) == (4,)


def test_sorrow_makes_the_die_smaller_and_teaches_the_mythos(game):
    game.keeper.do(AskSanity("d8", (game.ann.character,), pitiable=True))
    game.ann.answer("Roll with empathy", [20], text="the builders of the city")
    assert (pool(game.ann), game.ann.sheet.skills["Cthulhu Mythos"]) == ((6,), 1)
    assert game.ann.sheet.backstory["Grieves for"] == "the builders of the city"


def test_empathy_is_off_unless_the_table_chooses_it(new_game):
    with pytest.raises(Refusal, match="Empathy is not in play"):
        new_game("hack").keeper.do(AskSanity("d8", pitiable=True))


@openly_and_blind
@pytest.mark.parametrize(("before", "after"), [(4, 2), (8, 6), (20, 12)])
def test_relief_makes_one_die_a_step_smaller(game, secrecy, before, after):
    give(game, before, before)
    game.ann.do(SeekRelief(before, secrecy=secrecy), [60])
    assert (pool(game.ann), game.ann.sheet.san) == ((after, before), 60)


def test_relief_never_takes_a_die_away(game):
    give(game, 2)
    with pytest.raises(Refusal, match="as small as stress gets"):
        game.ann.do(SeekRelief(2))
    with pytest.raises(Refusal, match="no d6 of stress, only d2"):
        game.ann.do(SeekRelief(6))


def test_relief_waits_until_the_fight_is_over(game):
    give(game, 6)
    game.keeper.do(StartFight())
    with pytest.raises(Refusal, match="middle of a fight"):
        game.ann.say("/relief d6")
    game.keeper.do(EndFight())
    game.ann.say("/relief d6", [20])
    assert pool(game.ann) == (4,)


def test_failed_relief_is_no_breaking_point_and_offers_no_second_chance(game):
    give(game, 6)
    game.ann.do(SeekRelief(6), [61])
    assert (pool(game.ann), game.ann.sheet.san, game.ann.prompts) == ((6,), 60, [])


@pytest.mark.parametrize(
    "renewal",
    [
        lambda game: give(game, 2),
        lambda game: game.keeper.do(PassTime(1, "week")),
        lambda game: game.keeper.tap("Allow relief again", on=game.ann.character),
    ],
    ids=["new danger", "a long time", "the Keeper's word"],
)
def test_relief_works_once_until_it_is_renewed(game, renewal):
    give(game, 6)
    game.ann.tap("Seek relief", [61])
    game.keeper.do(PassTime(6, "day"))
    with pytest.raises(Refusal, match="sought relief already"):
        game.ann.do(SeekRelief(6))
    renewal(game)
    game.ann.tap("Seek relief", [20])
    assert pool(game.ann)[-1] == 4


def test_an_incredible_experience_is_worth_two_steps(game):
    give(game, 8)
    game.ann.tap("Seek relief", [20], form="the opera")
    game.keeper.answer("Yes: d6 to d4")
    assert pool(game.ann) == (4,)
    assert "Favoured relief: the opera." in panel(game.ann)["lines"]


def test_a_fumble_may_worsen_the_die_or_sour_the_source(game):
    give(game, 8)
    game.ann.do(SeekRelief(8, form="Gin"), [100])
    game.keeper.answer("Worsen it")
    assert pool(game.ann) == (10,)
    game.undo()
    game.keeper.answer("Sour the source")
    give(game, 2)
    with pytest.raises(Refusal, match="gone sour"):
        game.ann.do(SeekRelief(8, form="gin"))


@pytest.mark.parametrize(("roll", "stress"), [(51, ()), (50, (2,)), (11, (2,)), (10, (4,))])
def test_a_threat_gives_a_d2_or_on_an_extreme_success_a_d4(game, roll, stress):
    game.keeper.tap("Threaten", [roll], on=game.npc("Thug", Intimidate=50))
    assert pool(game.ann) == pool(game.bob) == stress


def test_a_threat_counts_once_in_a_scene_and_does_not_name_a_hidden_npc(game):
    threat = Threaten(game.npc("Caller", shown=False), (game.ann.character,), die=4)
    game.keeper.do(threat)
    with pytest.raises(Refusal, match="in this scene already"):
        game.keeper.do(threat)
    game.keeper.do(PassTime(1))
    game.keeper.do(threat)
    assert pool(game.ann) == (4, 4)
    assert "Caller" not in game.ann.knowledge


def test_a_table_that_hides_odds_still_says_what_is_at_stake(new_game):
    game = new_game("hack", show_odds=False)
    give(game, 8)
    game.keeper.do(AskSanity("d4", (game.ann.character,)))
    assert game.ann.prompts[0]["detail"].endswith("Failing costs 2 to 12 Sanity.")
    assert "meter" not in panel(game.ann)


def test_relief_waits_for_a_sanity_roll_and_for_the_end_of_a_bout(game):
    give(game, 6)
    game.keeper.do(AskSanity("d6", (game.ann.character,)))
    with pytest.raises(Refusal, match="has to settle “Roll Sanity"):
        game.ann.do(SeekRelief(6))
    game.ann.answer("Roll", [90, 3, 3, 1])
    give(game, 6)
    with pytest.raises(Refusal, match="in a bout"):
        game.ann.do(SeekRelief(6))
