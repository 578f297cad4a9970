"""The chances of what a pool of stress dice comes to."""

from functools import lru_cache

from lanthorn.language import _
from lanthorn.odds.distribution import Distribution
from lanthorn.odds.totals import pool_totals
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import Pool

MOST_COUNTED = 40
"""A sheet is drawn often, and a larger pool than this holds no suspense."""


@lru_cache(maxsize=256)
def stress_totals(pool: Pool) -> Distribution[int]:
    if len(pool) > MOST_COUNTED:
        raise Refusal(_("Odds are worked out for {limit} stress dice at most.", limit=MOST_COUNTED), "too-large")
    return pool_totals(pool)
