"""Turns of phrase that many lines share."""

from lanthorn.language import _, joined, plural, unstopped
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
    "regular": _("Regular", context="difficulty"),
    "hard": _("Hard", context="difficulty"),
    "extreme": _("Extreme", context="difficulty"),
    "critical": _("Critical", context="difficulty"),
}


def extra_dice(bonus: int) -> str:
    if bonus > 0:
        return plural("{count} bonus die", "{count} bonus dice", bonus)
    return plural("{count} penalty die", "{count} penalty dice", -bonus) if bonus else ""


def with_reason(sentence: str, reason: str) -> str:
    """“Ada loses 3 Sanity · the thing in the well”, or the sentence as it is."""
    return joined(" · ", (unstopped(sentence), reason)) if reason else sentence
