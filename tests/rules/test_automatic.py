import pytest

from lanthorn import Refusal
from lanthorn.dice import Dice
from lanthorn.rules.presets import GRADINGS
from lanthorn.rules.seventh.automatic import fire, ladder, read_volley, volley_size

SEVENTH = GRADINGS["seventh"]


def fired(faces, skill, bullets, **how):
    dice = Dice(faces, chance=lambda sides: pytest.fail("More dice were rolled than scripted."))
    result = fire(SEVENTH, dice, skill, bullets, **how)
    dice.finish()
    return result


def test_a_volley_is_a_tenth_of_the_skill_and_at_least_three():
    assert [volley_size(skill) for skill in (0, 39, 40, 75)] == [3, 3, 4, 7]
    assert volley_size(75, chosen=4) == 4


@pytest.mark.parametrize("chosen", [0, 2, 8])
def test_a_volley_that_the_skill_does_not_allow_is_refused(chosen):
    with pytest.raises(Refusal, match="3 to 7 bullets"):
        volley_size(75, chosen)


def test_penalty_dice_beyond_two_raise_the_difficulty_until_the_shot_is_impossible():
    rungs = [(2, "regular"), (-2, "regular"), (-2, "hard"), (-2, "extreme"), (-2, "critical"), None]
    assert [ladder(bonus) for bonus in (3, -2, -3, -4, -5, -6)] == rungs
    assert ladder(-3, "hard") == (-2, "extreme")


@pytest.mark.parametrize(
    ("roll", "difficulty", "bullets", "hits", "impales"),
    [
        (71, "regular", 7, 0, 0),
        (70, "regular", 7, 3, 0),
        (14, "regular", 7, 4, 3),
        (14, "hard", 7, 4, 3),
        (14, "extreme", 7, 3, 0),
        (1, "critical", 7, 3, 0),
        (70, "regular", 1, 1, 0),
        (14, "regular", 1, 0, 1),
    ],
)
def test_half_a_volley_hits_or_all_of_it_with_half_impaling(roll, difficulty, bullets, hits, impales):
    volley = read_volley(SEVENTH.check(Dice([roll]), 70, difficulty), bullets)
    assert (volley.bullets, volley.hits, volley.impales) == (bullets, hits, impales)


def test_each_volley_takes_another_penalty_die_and_the_last_is_what_is_left():
    result = fired([10, 40, 20, 35, 15, 55], skill=60, bullets=14)
    assert [(volley.outcome.bonus, volley.bullets) for volley in result.volleys] == [(0, 6), (-1, 6), (-2, 2)]
    assert (result.hits, result.impales, result.bullets_left, result.ending) == (7, 3, 0, "empty")


def test_a_malfunction_ends_the_fire_and_spends_nothing_even_on_a_roll_that_would_hit():
    result = fired([91], skill=95, bullets=20, malfunction=90)
    assert (result.hits, result.bullets_left, result.ending) == (0, 20, "malfunction")


def test_a_fumble_ends_the_fire_unless_the_keeper_lets_it_go_on():
    assert fired([97], skill=40, bullets=8).bullets_left == 4
    assert fired([97, 30, 20], skill=40, bullets=8, fumble_stops=False).hits == 2


def test_the_shooter_may_stop_before_the_rolls_get_hard():
    result = fired([80, 80, 80], skill=50, bullets=30, bonus=-2, hardest="regular")
    assert (result.bullets_left, result.ending) == (25, "too hard")
