"""Warning a player of what their stress dice could do."""

from functools import lru_cache

from lanthorn.narration import listed
from lanthorn.odds.figures import percent
from lanthorn.odds.stress import MOST_COUNTED, stress_totals
from lanthorn.rules.hack.stress import Pool, toll
from lanthorn.rules.mind.insanity import Insanity, Toll
from lanthorn.table import Band

_BANDS: dict[Toll, Band] = {
    None: Band("no insanity", 0, "calm"),
    "bout": Band("another bout", 0, "warning"),
    "temporary insanity": Band("temporary insanity", 0, "warning"),
    "indefinite insanity": Band("indefinite insanity", 0, "danger"),
    "permanent insanity": Band("permanent insanity", 0, "doom"),
}


def stake(pool: Pool) -> str:
    return f"{len(pool)} to {sum(pool)} Sanity"


@lru_cache(maxsize=1024)
def dangers(pool: Pool, san: int, insanity: Insanity | None) -> tuple[Band, ...]:
    """The exact chance of each thing that rolling a pool could do to a mind, mildest first."""
    if not pool:
        return ()
    if len(pool) > MOST_COUNTED:
        return (Band("indefinite insanity or worse", 100, "doom"),)
    chances = stress_totals(pool).map(lambda total: toll(total, san, insanity)).chances(_BANDS)
    return tuple(
        band.but(label=f"{percent(chances[each])} {band.label}", percent=round(float(chances[each]) * 100, 1))
        for each, band in _BANDS.items()
        if chances[each]
    )


def warning(pool: Pool, san: int, insanity: Insanity | None) -> str:
    """As in “2 to 10 Sanity: 71% temporary insanity and 4% indefinite insanity”."""
    feared = listed(band.label for band in dangers(pool, san, insanity) if band.tone != "calm")
    return f"{stake(pool)}: {feared}" if feared else f"{stake(pool)}, too little for insanity"
