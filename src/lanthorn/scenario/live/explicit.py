"""Rolls that are spelt out, as Foundry writes them: `@coc7.check[name:Listen,difficulty:hard]{the words shown}`."""

import re
from collections.abc import Callable, Iterator

from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import standard_name
from lanthorn.scenario.behaviours import (
    Behaviour,
    LiveCheck,
    LiveDamage,
    LiveDice,
    LiveHealing,
    LiveMythos,
    LiveReward,
    LiveSanity,
)
from lanthorn.scenario.live.phrase import LivePhrase, formula

_WRITTEN = re.compile(r"@coc7\.(\w{1,20})\[([^\[\]]{0,300})\](?:\{([^{}]*)\})?", re.I)
_DIFFICULTIES: dict[str, Difficulty] = {
    **dict.fromkeys(("hard", "+", "2"), "hard"),
    **dict.fromkeys(("extreme", "++", "3"), "extreme"),
}
_DICE: dict[str, Callable[[str], Behaviour]] = {
    "damage": LiveDamage,
    "reward": LiveReward,
    "healing": LiveHealing,
    "mythos": LiveMythos,
    "roll": LiveDice,
}


def find_explicit(text: str) -> Iterator[LivePhrase]:
    """One that cannot be rolled does nothing, but still shows as its words."""
    for found in _WRITTEN.finditer(text):
        pairs = (pair.partition(":") for pair in found[2].split(","))
        terms = {key.strip().lower(): value.strip() for key, _, value in pairs}
        does = _behaviour(found[1].lower(), terms)
        yield LivePhrase(
            *found.span(), does, slice(*found.span(3)) if found[3] else _label(does) or terms.get("name", "")
        )


def without_markup(text: str) -> str:
    """Just the words, for where there can be no button."""
    return _WRITTEN.sub(lambda found: found[3] or "", text)


def _behaviour(kind: str, terms: dict[str, str]) -> Behaviour | None:
    if kind == "check" and (name := terms.get("name")):
        extra = re.fullmatch(r"[+-]?[0-2]", terms.get("bonus") or terms.get("poolmodifier", ""))
        difficulty = _DIFFICULTIES.get(terms.get("difficulty", "").lower(), "regular")
        return LiveCheck(standard_name(name) or name, difficulty, bonus=int(extra[0]) if extra else 0)
    if kind == "sanloss" and (failure := formula(terms.get("sanmax", ""))):
        return LiveSanity(formula(terms.get("sanmin", "")) or "0", failure)
    if kind in _DICE and (dice := formula(terms.get("dice", ""))):
        return _DICE[kind](dice)
    return None


def _label(does: Behaviour | None) -> str:
    match does:
        case LiveCheck(trait, difficulty):
            return trait if difficulty == "regular" else f"{difficulty.title()} {trait}"
        case LiveSanity(success, failure):
            return f"SAN {success}/{failure}"  # plain: a module's notation
        case LiveDamage(dice) | LiveReward(dice) | LiveHealing(dice) | LiveMythos(dice) | LiveDice(dice):
            return dice
    return ""
