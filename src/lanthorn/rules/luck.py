"""What spending Luck can buy."""

from functools import lru_cache

from lanthorn.rules.grading import Grading, Outcome
from lanthorn.rules.levels import DIFFICULTIES, RANK, needed
from lanthorn.value import Value


class Purchase(Value):
    cost: int
    outcome: Outcome
    gain: str = ""
    """What it buys, if not a better level."""


@lru_cache(maxsize=4096)
def purchases(grading: Grading, outcome: Outcome) -> tuple[Purchase, ...]:
    """Each better level that would pass, at its lowest price. Criticals cannot be bought, and fumbles stand."""
    if outcome.level == "fumble":
        return ()
    offers = []
    for level in DIFFICULTIES[DIFFICULTIES.index(outcome.difficulty) : -1]:
        roll = needed(outcome.value, level)
        while roll > 0 and grading.level(roll, outcome.value, outcome.difficulty) == "fumble":
            roll = min(roll, 100) - 1
        if RANK[level] > RANK[outcome.level] and 0 < roll < outcome.roll:
            offers.append(Purchase(outcome.roll - roll, outcome.but(roll=roll, level=level)))
    # With a very low skill two levels cost the same, and only the better is worth offering.
    return tuple({offer.cost: offer for offer in offers}.values())
