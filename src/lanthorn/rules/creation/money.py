"""What a Credit Rating comes to in dollars."""

from lanthorn.language import _
from lanthorn.rules.sheet import Era
from lanthorn.value import Value

_MODERN_PRICES = 20


class Wealth(Value):
    standard: str
    cash: str
    assets: str
    spending: str


def means(credit: int, era: Era) -> Wealth:
    standard, *sums = _in_the_twenties(credit)
    return Wealth(standard, *(_dollars(each * (_MODERN_PRICES if era == "modern" else 1)) for each in sums))


def _in_the_twenties(credit: int) -> tuple[str, float, float, float]:
    if credit < 1:
        return _("Penniless", context="standard of living"), 0.5, 0, 0.5
    if credit < 10:
        return _("Poor", context="standard of living"), credit, credit * 10, 2
    if credit < 50:
        return _("Average", context="standard of living"), credit * 2, credit * 50, 10
    if credit < 90:
        return _("Wealthy", context="standard of living"), credit * 5, credit * 500, 50
    if credit < 99:
        return _("Rich", context="standard of living"), credit * 20, credit * 2_000, 250
    return _("Super rich", context="standard of living"), 50_000, 5_000_000, 5_000


def _dollars(amount: float) -> str:
    if not amount:
        return _("None", context="money")
    return _("${amount:,.2f}", amount=amount) if amount % 1 else _("${amount:,}", amount=round(amount))
