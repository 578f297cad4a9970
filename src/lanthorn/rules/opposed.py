"""Who wins an opposed roll."""

from typing import Literal

from lanthorn.rules.grading import Outcome
from lanthorn.rules.levels import RANK

Verdict = Literal["first", "second", "impasse", "neither"]
SWAPPED: dict[Verdict, Verdict] = {"first": "second", "second": "first"}


def oppose(first: Outcome, second: Outcome) -> Verdict:
    """The better level wins, then the higher value. Winning takes a success, so two failures leave no winner."""
    if not RANK[first.level] and not RANK[second.level]:
        return "neither"
    one, other = (RANK[first.level], first.value), (RANK[second.level], second.value)
    if one == other:
        return "impasse"
    return "first" if one > other else "second"
