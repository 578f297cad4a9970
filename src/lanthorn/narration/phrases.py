"""Turns of phrase that many lines share."""

from collections.abc import Iterable

from lanthorn.language import _, plural
from lanthorn.rules.levels import Difficulty, Level

LEVEL_NAMES: dict[Level, str] = {
    "critical": _("Critical success"),
    "extreme": _("Extreme success"),
    "hard": _("Hard success"),
    "regular": _("Regular success"),
    "failure": _("Failure"),
    "fumble": _("Fumble"),
}
DIFFICULTY_NAMES: dict[Difficulty, str] = {
    "regular": _("Regular"),
    "hard": _("Hard"),
    "extreme": _("Extreme"),
    "critical": _("Critical"),
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def extra_dice(bonus: int) -> str:
    if bonus > 0:
        return plural("{count} bonus die", "{count} bonus dice", bonus)
    return plural("{count} penalty die", "{count} penalty dice", -bonus) if bonus else ""


def because(source: str) -> str:
    """The end of a line that may have a reason."""
    return f" · {source}" if source else "."
