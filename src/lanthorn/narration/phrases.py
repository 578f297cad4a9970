"""Turns of phrase that many lines share."""

from collections.abc import Iterable

from lanthorn.rules.levels import Level

LEVEL_NAMES: dict[Level, str] = {
    "critical": "Critical success",
    "extreme": "Extreme success",
    "hard": "Hard success",
    "regular": "Regular success",
    "failure": "Failure",
    "fumble": "Fumble",
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def extra_dice(bonus: int) -> str:
    kind = "bonus" if bonus > 0 else "penalty"
    return counted(abs(bonus), f"{kind} die", f"{kind} dice") if bonus else ""


def because(source: str) -> str:
    """The end of a line that may have a reason."""
    return f" · {source}" if source else "."
