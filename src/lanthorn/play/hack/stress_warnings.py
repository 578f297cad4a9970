"""Warning a player of what their stress dice could do."""

from fractions import Fraction
from functools import lru_cache

from lanthorn.language import _, listed, term
from lanthorn.odds.formatting import percent
from lanthorn.odds.stress import MOST_COUNTED, stress_totals
from lanthorn.rules.hack.stress import Pool, madness_from
from lanthorn.rules.sanity.insanity import Insanity, Madness
from lanthorn.table import MeterBand

_BANDS: dict[Madness, MeterBand] = {
    None: MeterBand(_("no insanity"), 0, "calm"),
    "bout": MeterBand(_("another bout"), 0, "warning"),
    "temporary insanity": MeterBand(term("temporary insanity"), 0, "warning"),
    "indefinite insanity": MeterBand(term("indefinite insanity"), 0, "danger"),
    "permanent insanity": MeterBand(term("permanent insanity"), 0, "doom"),
}


def stake(pool: Pool) -> str:
    return _("Failing costs {least} to {most} Sanity.", least=len(pool), most=sum(pool))


@lru_cache(maxsize=1024)
def dangers(pool: Pool, san: int, insanity: Insanity | None) -> tuple[MeterBand, ...]:
    """The exact chance of each thing that rolling a pool could do to a mind, mildest first."""
    if not pool:
        return ()
    if len(pool) > MOST_COUNTED:
        return (MeterBand(_("indefinite insanity or worse"), 100, "doom"),)
    chances = stress_totals(pool).map(lambda total: madness_from(total, san, insanity)).chances(_BANDS)
    return tuple(_band(band, chances[each]) for each, band in _BANDS.items() if chances[each])


def _band(band: MeterBand, chance: Fraction) -> MeterBand:
    label = _("{chance} {outcome}", chance=percent(chance), outcome=band.label)
    return band.but(label=label, percent=round(float(chance) * 100, 1))


def warning(pool: Pool, san: int, insanity: Insanity | None) -> str:
    """As in “Failing costs 2 to 10 Sanity: 71% temporary insanity and 4% indefinite insanity.”"""
    least, most = len(pool), sum(pool)
    if feared := listed(band.label for band in dangers(pool, san, insanity) if band.tone != "calm"):
        return _("Failing costs {least} to {most} Sanity: {dangers}.", least=least, most=most, dangers=feared)
    return _("Failing costs {least} to {most} Sanity, too little for insanity.", least=least, most=most)
