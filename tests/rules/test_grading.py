from itertools import product

import pytest

from lanthorn import Refusal
from lanthorn.dice import Dice
from lanthorn.rules.grading import Grading
from lanthorn.rules.levels import DIFFICULTIES, LEVELS
from lanthorn.rules.luck import purchases
from lanthorn.rules.opposed import oppose
from lanthorn.rules.presets import GRADINGS

BASIC, SEVENTH = GRADINGS["basic"], GRADINGS["seventh"]
ROLLS = range(1, 101)


def scripted(*faces):
    script = iter(faces)
    return Dice(chance=lambda sides: next(script))


@pytest.mark.parametrize("preset", GRADINGS)
def test_every_roll_against_every_value_has_the_level_that_the_rules_give(preset):
    for roll, value, (difficulty, part) in product(ROLLS, range(131), {"regular": 1, "hard": 2, "extreme": 5}.items()):
        fumbles = roll == 100 or (roll >= 96 and (preset == "basic" or value < 50 * part))
        bands = [roll == 1, not fumbles and roll * 5 <= value, not fumbles and roll * 2 <= value]
        bands += [not fumbles and roll <= value, not fumbles, True]
        outcome = GRADINGS[preset].check(Dice([roll]), value, difficulty)
        assert outcome.level == LEVELS[bands.index(True)]
        assert outcome.passed == (roll == 1 or (not fumbles and roll * part <= value))


@pytest.mark.parametrize(("roll", "level"), [(12, "extreme"), (13, "hard"), (31, "hard"), (32, "regular")])
def test_hard_and_extreme_are_not_swapped(roll, level):
    assert SEVENTH.level(roll, 63) == level


@pytest.mark.parametrize("bonus", [-2, -1, 1, 2])
def test_extra_tens_dice_share_the_units_die(bonus):
    for units, *tens in product(range(10), *[range(10)] * (abs(bonus) + 1)):
        results = [ten * 10 + units or 100 for ten in tens]
        roll, thrown = SEVENTH.throw(scripted(results[0], *(ten * 10 + 5 for ten in tens[1:])), bonus)
        assert list(thrown) == results
        assert roll == sorted(results)[0 if bonus > 0 else -1]


def test_whole_extra_rolls_keep_the_lowest_or_the_highest():
    for pair in product(ROLLS, ROLLS):
        assert [BASIC.throw(scripted(*pair), bonus)[0] for bonus in (1, -1)] == sorted(pair)


@pytest.mark.parametrize(("faces", "best", "worst"), [((100, 70), 70, 100), ((4, 74), 4, 74), ((20, 60), 20, 60)])
def test_double_zero_with_zero_is_a_hundred(faces, best, worst):
    assert (SEVENTH.throw(Dice(faces), 1)[0], SEVENTH.throw(Dice(faces), -1)[0]) == (best, worst)


def test_typed_candidates_must_share_their_units_die():
    with pytest.raises(Refusal, match="same digit"):
        SEVENTH.throw(Dice([92, 73]), 1)


def test_no_more_than_two_extra_dice_are_thrown():
    assert len(BASIC.throw(Dice(), -5)[1]) == 3


@pytest.mark.parametrize(
    ("ranges", "value", "roll", "level"),
    [
        ("skilled", 50, 5, "critical"),
        ("skilled", 49, 5, "extreme"),
        ("five-within-skill", 3, 4, "failure"),
        ("five-within-skill", 98, 97, "regular"),
        ("five", 99, 96, "fumble"),
        ("tenths", 25, 2, "critical"),
        ("tenths", 25, 97, "failure"),
        ("tenths", 25, 98, "fumble"),
        ("two", 60, 99, "fumble"),
        ("two", 20, 2, "critical"),
        ("three", 20, 3, "critical"),
        ("three", 20, 97, "failure"),
        ("three", 99, 98, "fumble"),
        ("doubles", 50, 44, "critical"),
        ("doubles", 50, 55, "fumble"),
        ("doubles", 50, 5, "regular"),
    ],
)
def test_house_ranges(ranges, value, roll, level):
    assert Grading(ranges, "tens").level(roll, value) == level


@pytest.mark.parametrize(("mine", "theirs"), [(60, 40), (40, 60), (50, 50)])
def test_every_pair_of_opposed_rolls(mine, theirs):
    for one, other in product(ROLLS, ROLLS):
        first, second = BASIC.check(Dice([one]), mine), BASIC.check(Dice([other]), theirs)
        if not first.passed and not second.passed:
            expected = "neither"
        elif first.level != second.level:
            expected = "first" if LEVELS.index(first.level) < LEVELS.index(second.level) else "second"
        else:
            expected = "impasse" if mine == theirs else "first" if mine > theirs else "second"
        assert oppose(first, second) == expected


def test_luck_buys_each_better_level_at_its_lowest_price():
    offers = purchases(SEVENTH, SEVENTH.check(Dice([61]), 55))
    assert [(offer.cost, offer.outcome.level) for offer in offers] == [(6, "regular"), (34, "hard"), (50, "extreme")]


@pytest.mark.parametrize("grading", [BASIC, SEVENTH])
def test_whatever_luck_buys_passes_and_a_fumble_stands(grading):
    for roll, value, difficulty in product(ROLLS, (0, 1, 4, 9, 50, 97, 120, 250), DIFFICULTIES):
        outcome = grading.check(Dice([roll]), value, difficulty)
        for offer in purchases(grading, outcome):
            assert outcome.level not in ("fumble", "critical")
            assert offer.outcome.passed
            assert offer.outcome.level != "critical"
            assert offer.outcome.roll == roll - offer.cost > 0
