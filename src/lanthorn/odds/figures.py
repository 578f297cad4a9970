"""Chances as people read them."""

from fractions import Fraction

from lanthorn.odds.spread import Spread


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that."""
    step = Fraction(1, 10**places)
    if 0 < chance * 100 < step:
        return f"<{float(step):.{places}f}%"
    if 100 - step < chance * 100 < 100:
        return f">{float(100 - step):.{places}f}%"
    return f"{float(chance * 100):.{places}f}%"


def bands(totals: Spread[int], most: int) -> dict[str, Fraction]:
    """Totals for a chart of at most `most` bars: one each where they fit, and else in ranges of equal width."""
    ordered = sorted(totals.ways)
    if len(ordered) <= most:
        return {str(total): chance for total, chance in totals.chances(ordered).items()}
    low, high = ordered[0], ordered[-1]
    width = -((low - high - 1) // most)
    chances = totals.map(lambda total: total - (total - low) % width).chances(range(low, high + 1, width))
    return {_range(start, min(high, start + width - 1)): chance for start, chance in chances.items()}


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}{' to ' if low < 0 else '–'}{high}"
