"""Warning a player of what their stress dice could do."""

from fractions import Fraction
from functools import lru_cache

from lanthorn.narration import listed
from lanthorn.odds.totals import pool_totals
from lanthorn.rules.hack.stress import Pool, toll
from lanthorn.rules.mind.insanity import INSANITIES, Insanity

_MOST_COUNTED = 40
"""A sheet is drawn often, and a larger pool than this holds no suspense."""


@lru_cache(maxsize=1024)
def risk(pool: Pool, san: int, insanity: Insanity | None) -> str:
    """What rolling a pool would cost, as in “2 to 10 Sanity: a 4% chance of indefinite insanity, and…”."""
    cost = f"{len(pool)} to {sum(pool)} Sanity"
    if len(pool) > _MOST_COUNTED:
        return f"{cost}: indefinite insanity or worse"
    chances = pool_totals(pool).map(lambda total: toll(total, san, insanity)).chances((*INSANITIES[::-1], "bout"))
    dangers = [
        f"{_percent(chance)} {'another bout' if outcome == 'bout' else outcome}"
        for outcome, chance in chances.items()
        if chance
    ]
    return f"{cost}: {listed(dangers)}" if dangers else f"{cost}, too little for insanity"


def _percent(chance: Fraction) -> str:
    """Never rounded to a promise."""
    return "certain" if chance == 1 else "under 1%" if chance < 0.01 else f"{min(99, round(chance * 100))}%"
