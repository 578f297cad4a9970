"""How long exact odds take, beside icepool on the same questions. Exits 1 if a target is missed.

uv run python benchmarks/odds.py
"""

import sys
from contextlib import suppress
from fractions import Fraction
from timeit import repeat

import icepool

from lanthorn import Refusal, roll_odds
from lanthorn.odds import checks
from lanthorn.odds.totals import pool_totals
from lanthorn.rules.grading import Outcome
from lanthorn.rules.opposed import oppose
from lanthorn.rules.presets import GRADINGS

BASIC, SEVENTH = GRADINGS["basic"], GRADINGS["seventh"]
POOL = [2, 4, 6, 8, 10, 12, 20, 20, 20, 20] * 2
HUGE = ["1000d1000", "1000d6", "600d6", "300d20", "d9999*d9999", "d700*d700", "200d100kh100", "1000d100kh3", "d20000"]


def their_roll(grading, bonus):
    if not bonus:
        return icepool.d100
    if grading.extra_dice == "whole":
        return icepool.d100.lowest(bonus + 1)
    tens = icepool.d10 * 10 - 10
    return (icepool.d10 - 1).map(lambda units: tens.map(lambda ten: ten + units or 100).lowest(bonus + 1))


def their_check(grading, value, bonus):
    return their_roll(grading, bonus).map(lambda roll: grading.level(roll, value))


def their_opposed(grading, first, second, bonus):
    def verdict(one, other):
        return oppose(Outcome(0, one, first), Outcome(0, other, second))

    return icepool.map(verdict, their_check(grading, first, bonus), their_check(grading, second, 0))


def check(grading, bonus):
    return lambda: checks.levels(grading, 60, bonus=bonus), lambda: their_check(grading, 60, bonus)


def opposed(grading, bonus):
    return lambda: checks.opposed(grading, 60, 45, bonus), lambda: their_opposed(grading, 60, 45, bonus)


# The question, our way and icepool's, the most milliseconds, and the least lead over icepool.
QUESTIONS = [
    ("Check", *check(SEVENTH, 0), 1, 20),
    ("Check, 1 bonus die, whole rolls", *check(BASIC, 1), 1, 20),
    ("Check, 2 bonus dice, tens dice", *check(SEVENTH, 2), 1, 20),
    ("Opposed roll", *opposed(SEVENTH, 0), 1, 20),
    ("Opposed roll, 1 bonus die", *opposed(SEVENTH, 1), 1, 20),
    ("20 stress dice", lambda: pool_totals(POOL), lambda: sum(map(icepool.d, POOL)), 50, 0),
]


def milliseconds(work, runs):
    return min(repeat(work, number=1, repeat=runs)) * 1000


def answer_or_refuse(formula):
    with suppress(Refusal):
        roll_odds(formula)


def main():
    met = True
    print(f"{'':34}{'Lanthorn':>12}{'icepool':>12}{'lead':>8}")
    for name, ours, theirs, most, lead in QUESTIONS:
        spread, die = ours(), theirs()
        assert spread.chances(spread.ways) == {key: Fraction(ways, die.denominator()) for key, ways in die.items()}
        our_time, their_time = milliseconds(ours, 200), milliseconds(theirs, 50)
        good = our_time < most and their_time / our_time >= lead
        met &= good
        print(
            f"{name:34}{our_time:9.3f} ms{their_time:9.3f} ms{their_time / our_time:7.0f}x{'' if good else '  missed'}"
        )
    slowest, formula = max((milliseconds(lambda f=formula: answer_or_refuse(f), 3), formula) for formula in HUGE)
    print(f"Slowest huge formula to be answered or refused: {formula}, {slowest:.0f} ms")
    return 0 if met and slowest < 1000 else 1


if __name__ == "__main__":
    sys.exit(main())
