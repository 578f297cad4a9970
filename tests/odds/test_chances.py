from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from lanthorn import Refusal
from lanthorn.dice import Dice, parse_formula
from lanthorn.odds import checks
from lanthorn.odds.distribution import Distribution, certain
from lanthorn.odds.formatting import bands, percent
from lanthorn.odds.totals import pool_totals, totals
from lanthorn.rules.grading import Grading
from lanthorn.rules.levels import DIFFICULTIES
from lanthorn.rules.opposed import oppose
from lanthorn.rules.presets import GRADINGS
from lanthorn.rules.ranges import RANGES

D100 = range(1, 101)
HOUSE_RULES = {ranges: Grading(ranges, "tens") for ranges in RANGES}


def shares(counts):
    return {outcome: Fraction(count, sum(counts.values())) for outcome, count in counts.items()}


@cache
def every_throw(grading, bonus):
    """Each result that counts, by throwing all the dice in every way that they can fall."""
    if grading.extra_dice == "whole" and abs(bonus) == 2:  # A million throws are too slow; the best of three is not.
        keep, counts = min if bonus > 0 else max, Counter()
        for (kept, count), third in product(every_throw(grading, bonus // 2).items(), D100):
            counts[keep(kept, third)] += count
        return counts
    extra = D100 if grading.extra_dice == "whole" else range(10, 101, 10)
    scripts = map(iter, product(D100, *[extra] * abs(bonus)))
    return Counter(grading.throw(Dice(chance=lambda _, faces=faces: next(faces)), bonus)[0] for faces in scripts)


@pytest.mark.parametrize("grading", (GRADINGS | HOUSE_RULES).values(), ids=(GRADINGS | HOUSE_RULES))
@pytest.mark.parametrize("bonus", range(-2, 3))
def test_the_odds_of_a_check_are_those_of_throwing_it_every_way(grading, bonus):
    thrown = every_throw(Grading("basic", grading.extra_dice), bonus)
    for value, difficulty in product((0, 1, 4, 49, 50, 63, 99, 100, 130), DIFFICULTIES):
        counted = Counter()
        for roll, count in thrown.items():
            counted[grading.check(Dice([roll]), value, difficulty).level] += count
        assert shares(checks.levels(grading, value, difficulty, bonus).ways) == shares(counted)


@pytest.mark.parametrize("preset", GRADINGS)
@pytest.mark.parametrize(("first", "second", "bonus"), [(60, 45, 0), (50, 50, 1), (3, 120, -2)])
def test_the_odds_of_an_opposed_roll_are_those_of_every_pair_of_rolls(preset, first, second, bonus):
    grading, counted = GRADINGS[preset], Counter()
    others = [grading.check(Dice([roll]), second) for roll in D100]
    for roll, count in every_throw(grading, bonus).items():
        for other in others:
            counted[oppose(grading.check(Dice([roll]), first), other)] += count
    assert shares(checks.opposed(grading, first, second, bonus).ways) == shares(counted)


def test_a_combined_roll_is_one_roll_and_not_two():
    spread = checks.combined(GRADINGS["seventh"], [60, 25])
    assert spread.chance(lambda levels: not {"failure", "fumble"} & set(levels)) == Fraction(25, 100)
    assert spread.chance(lambda levels: levels == ("failure", "fumble")) == Fraction(4, 100)


@pytest.mark.parametrize(
    ("formula", "sizes"),
    [
        ("7", []),
        ("3d6*5", [6, 6, 6]),
        ("1d4*3+2d6", [4, 6, 6]),
        ("2d6-1d4+1d1", [6, 6, 4, 1]),
        ("(1d6-3)*1d4/1d3", [6, 4, 3]),
        ("1d6/-3+1d2", [6, 2]),
        ("4d6kh3", [6] * 4),
        ("5d4kl2+1d3", [4] * 5 + [3]),
        ("3d8k", [8] * 3),
        ("3d1kh2", [1] * 3),
    ],
)
def test_the_odds_of_a_formula_are_those_of_rolling_it_every_way(formula, sizes):
    parsed = parse_formula(formula)
    counted = Counter(parsed.roll(Dice(faces)).total for faces in product(*(range(1, size + 1) for size in sizes)))
    assert shares(totals(parsed).ways) == shares(counted)


def test_a_pool_of_five_small_stress_dice_reaches_ten_98_times_in_100():
    pool = pool_totals([4, 4, 6, 8, 8])
    assert pool.ways == Counter(map(sum, product(*(range(1, size + 1) for size in (4, 4, 6, 8, 8)))))
    assert percent(pool.chance(lambda total: total >= 10)) == "98%"
    assert pool_totals([]) == certain(0)


@pytest.mark.parametrize(
    ("formula", "limit"), [("1d1000000", "20,000 different"), ("1000d20", "steps"), ("d9999*d9999", "steps")]
)
def test_a_formula_too_large_to_work_out_is_refused_with_the_limit(formula, limit):
    with pytest.raises(Refusal, match=limit):
        totals(parse_formula(formula))


def test_a_second_roll_is_weighted_by_the_first():
    spread = Distribution({"hit": 1, "miss": 3}).then(lambda blow: pool_totals([2] if blow == "hit" else []))
    assert shares(spread.ways) == {0: Fraction(3, 4), 1: Fraction(1, 8), 2: Fraction(1, 8)}


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(1, 3), Fraction(999, 1000), Fraction(1)]
    assert list(map(percent, chances)) == ["0%", "<1%", "33%", ">99%", "100%"]


def test_many_totals_are_charted_in_ranges():
    assert bands(pool_totals([10]), most=3) == {"1–4": Fraction(2, 5), "5–8": Fraction(2, 5), "9–10": Fraction(1, 5)}
