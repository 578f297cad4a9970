from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanthorn import Refusal
from lanthorn.dice import Dice, parse_formula


def total(text, *faces, damage_bonus=None):
    dice = Dice(faces)
    rolled = parse_formula(text, damage_bonus).roll(dice)
    dice.finish()
    assert len(rolled.dice) == len(faces)
    return rolled.total


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2d6+1", (3, 4), 8),
        ("d2", (2,), 2),
        ("d%", (100,), 100),
        ("(2D6 + 6) × 5", (1, 2), 45),
        ("３ｄ６＊５", (1, 1, 2), 20),
        ("4d6kh3", (1, 6, 3, 3), 12),
        ("3d8kl", (5, 2, 7), 2),
        ("1d8/3", (8,), 2),
        ("1d4/-3", (4,), -2),
        ("10--1d4", (3,), 13),
        ("2+3*1d4", (4,), 14),
    ],
)
def test_a_formula_gives_its_total(text, faces, expected):
    assert total(text, *faces) == expected


def test_half_a_damage_bonus_halves_only_the_bonus_and_rounds_down():
    assert total("1D8+DB/2", 6, damage_bonus="0") == 6
    assert total("1D8+DB/2", 6, damage_bonus="-1") == 5
    assert total("1D8+DB/2", 6, 3, damage_bonus="+1D4") == 7


def test_the_bounds_are_those_of_every_possible_roll():
    totals = [total("2d4kh1*3-1d6/2", *faces) for faces in product(range(1, 5), range(1, 5), range(1, 7))]
    formula = parse_formula("2d4kh1*3-1d6/2")
    assert (formula.minimum, formula.maximum) == (min(totals), max(totals))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "Give a number"),
        ("2d6+", "stops too soon"),
        ("2d6)", "does not belong"),
        ("0d6", "at least one die"),
        ("2d6kh3", "cannot keep 3"),
        ("1d6/(1d2-1)", "divide by zero"),
        ("600d6+401d6", "1,000 dice"),
        ("1000001", "1,000,000"),
        ("(" * 33 + "1" + ")" * 33, "32 deep"),
        ("1000000*" * 3 + "1", "A total may"),
        ("1d4+db", "damage bonus"),
    ],
)
def test_a_bad_formula_is_refused_with_its_cause(text, words):
    with pytest.raises(Refusal, match=words):
        parse_formula(text)


def test_the_longest_sum_is_worked_out():
    assert total("1+" * 1999 + "1") == 2000


def test_impossible_and_spare_faces_are_refused():
    with pytest.raises(Refusal, match="d6 cannot show 7"):
        total("1d6", 7)
    with pytest.raises(Refusal, match="Left over: 5"):
        total("1d6", 2, 5)


def test_dice_after_the_typed_ones_are_rolled():
    assert parse_formula("2d6").roll(Dice([1], chance=lambda sides: sides)).total == 7


@given(st.text("0123456789dDkhl%+-*/() b", max_size=16) | st.text(max_size=20))
def test_any_text_gives_a_total_within_bounds_or_a_refusal(text):
    try:
        formula = parse_formula(text, "+1D4")
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert formula.minimum <= formula.roll(Dice(chance=lambda sides: sides // 2 + 1)).total <= formula.maximum
