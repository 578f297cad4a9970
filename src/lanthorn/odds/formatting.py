"""Chances as people read them."""

from fractions import Fraction

from lanthorn.language import _
from lanthorn.odds.distribution import Distribution


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    (ways, out_of), steps = chance.as_integer_ratio(), 100 * 10**places
    if 0 < ways * steps < out_of:
        return f"<{100 / steps:.{places}f}%"
    if 0 < (out_of - ways) * steps < out_of:
        return f">{100 - 100 / steps:.{places}f}%"
    return f"{100 * ways / out_of:.{places}f}%"


def bands(totals: Distribution[int], most: int) -> dict[str, Fraction]:
    """Totals for a chart of at most `most` bars: one each where they fit, and else in ranges of equal width."""
    ordered = sorted(totals.ways)
    if len(ordered) <= most:
        return {str(total): chance for total, chance in totals.chances(ordered).items()}
    low, high = ordered[0], ordered[-1]
    width = -((low - high - 1) // most)
    chances = totals.map(lambda total: total - (total - low) % width).chances(range(low, high + 1, width))
    return {_range(start, min(high, start + width - 1)): chance for start, chance in chances.items()}


def _range(low: int, high: int) -> str:
    if low == high:
        return str(low)
    return _("{low} to {high}", low=low, high=high) if low < 0 else f"{low}–{high}"
