import pytest

from lanthorn import Refusal
from lanthorn.play.characters.details import SetCondition
from lanthorn.play.clock import PassTime
from lanthorn.play.sanity.rewards import AwardSanity, Sleep, TeachMythos
from lanthorn.play.sanity.rolls import AskSanity, RollSanity
from lanthorn.play.sanity.treatment import BeginCare, BeginTherapy
from lanthorn.play.seventh.development import BeginDevelopment

A_MONTH = PassTime(1, "month")


def afflict(game, insanity):
    game.set(game.ann.character, SAN=50)
    game.keeper.do(SetCondition(character=game.ann.character, condition=insanity))


def test_therapy_restores_sanity_month_by_month(any_game):
    game = any_game
    game.set(game.ann.character, SAN=50)
    game.keeper.tap("Begin therapy", on=game.ann.character, skill=60)
    game.keeper.do(PassTime(3, "week"))
    assert "The month is up in 7 days" in game.ann.knowledge
    game.keeper.do(PassTime(9, "week"), [60, 3, 61, 20, 1])
    assert game.ann.sheet.san == 54


def test_a_therapist_s_fumble_sets_the_patient_back_and_ends_it(game):
    game.set(game.ann.character, SAN=50)
    game.keeper.do(BeginTherapy(game.ann.character, game.bob.character))
    game.keeper.do(PassTime(2, "month"), [100, 4])
    assert game.ann.sheet.san == 46
    assert game.ann.log[-1] == "Ada Marsh leaves therapy."


def test_nobody_is_their_own_therapist(any_game):
    with pytest.raises(Refusal, match="their own therapist"):
        any_game.keeper.do(BeginTherapy(any_game.ann.character, any_game.ann.character))


def test_in_the_hack_another_investigator_is_a_therapist_only_if_the_keeper_allows(new_game):
    game = new_game("hack")
    therapy = BeginTherapy(game.ann.character, game.bob.character)
    with pytest.raises(Refusal, match="seen the same things"):
        game.keeper.do(therapy)
    game.keeper.do(therapy.but(overrule=True))
    assert game.ann.log[-1] == "Ada Marsh enters therapy."


def test_a_hidden_therapist_stays_hidden(game):
    game.keeper.do(BeginTherapy(game.ann.character, game.npc("Dr Quill", shown=False, Psychoanalysis=70)))
    game.keeper.do(A_MONTH, [70, 2])
    assert "Quill" not in game.ann.knowledge


@pytest.mark.parametrize(
    ("care", "dice", "san", "cured"),
    [
        ("private", [95, 2, 52], 52, True),
        ("private", [95, 2, 53], 52, False),
        ("institution", [50, 1, 10], 51, True),
        ("institution", [51], 50, False),
        ("private", [96, 4], 46, False),
    ],
)
def test_a_month_of_care_may_cure_indefinite_insanity(game, care, dice, san, cured):
    afflict(game, "indefinite insanity")
    game.keeper.do(BeginCare(game.ann.character, care))
    game.keeper.do(A_MONTH, dice)
    assert (game.ann.sheet.san, not game.ann.sheet.conditions) == (san, cured)


def test_the_keeper_can_end_an_insanity_at_the_close_of_a_chapter(any_game):
    afflict(any_game, "indefinite insanity")
    any_game.keeper.tap("End the insanity", on=any_game.ann.character)
    assert any_game.ann.sheet.conditions == ()


def test_only_a_safe_night_s_sleep_ends_temporary_insanity(any_game):
    afflict(any_game, "temporary insanity")
    any_game.keeper.do(Sleep(safe=False))
    assert any_game.ann.sheet.conditions == ("temporary insanity",)
    any_game.keeper.do(Sleep())
    assert any_game.ann.sheet.conditions == ()


def test_the_keeper_says_when_a_day_ends(game):
    game.set(game.ann.character, SAN=30)
    game.ann.do(RollSanity("0/4"), [80])
    game.keeper.do(Sleep(safe=False))
    game.ann.do(RollSanity("0/4"), [80])
    assert game.ann.sheet.conditions == ()


def test_an_award_passes_starting_sanity_but_not_the_ceiling(any_game):
    game = any_game
    game.set(game.ann.character, SAN=95)
    game.set(game.bob.character, SAN=90)
    game.keeper.do(TeachMythos("10", (game.bob.character,)))
    assert game.bob.sheet.san == 89
    game.keeper.do(AwardSanity("1d6"), [3, 6])
    assert (game.ann.sheet.san, game.bob.sheet.san) == (98, 89)


def test_self_help_through_the_key_connection_has_a_bonus_die_and_cures(game):
    afflict(game, "indefinite insanity")
    game.ann.tap("Self-help", [82, 42, 5], key=True)
    assert (game.ann.sheet.san, game.ann.sheet.conditions) == (55, ())
    with pytest.raises(Refusal, match="within the week"):
        game.ann.tap("Self-help")


def test_failed_self_help_costs_one_and_spoils_the_entry(game):
    game.set(game.ann.character, SAN=50)
    game.ann.tap("Self-help", [51], entry="Beliefs")
    assert game.ann.sheet.san == 49
    assert "spoiled" in game.ann.sheet.backstory["Beliefs"]


@pytest.mark.parametrize("secrecy", ["public", "blind"])
def test_a_failed_reality_check_costs_one_and_so_brings_a_bout(game, secrecy):
    afflict(game, "temporary insanity")
    game.ann.tap("Reality check", [50], secrecy=secrecy)
    assert (game.ann.sheet.san, game.keeper.prompts) == (50, [])
    game.ann.tap("Reality check", [51], secrecy=secrecy)
    assert game.ann.sheet.san == 49
    assert "Play it out" in game.keeper.options
    assert ("bout of madness" in game.ann.log[-1]) == (secrecy == "public")


def test_development_takes_a_point_off_being_used_to_a_creature(game):
    sighting = AskSanity("0/3", (game.ann.character,), creature="Ghoul", dice=(90,))
    game.set(game.ann.character, SAN=50)
    game.keeper.do(sighting)
    game.keeper.do(BeginDevelopment())
    game.keeper.do(sighting)
    assert game.ann.sheet.san == 46


def test_the_bout_from_one_month_s_setback_does_not_ward_off_the_next(new_game):
    game = new_game()
    game.set(game.ann.character, SAN=50)
    game.ann.say(".sc 10/10", [5])
    game.keeper.tap("Begin care", on=game.ann.character)
    game.keeper.do(PassTime(2, "month"), [99, 4, 99, 3])
    assert game.ann.sheet.san == 33
