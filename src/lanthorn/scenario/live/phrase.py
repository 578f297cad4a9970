"""A stretch of text that does something."""

from functools import lru_cache
from typing import NamedTuple

from lanthorn.dice import parse_formula
from lanthorn.refusal import Refusal
from lanthorn.scenario.behaviours import Behaviour


class LivePhrase(NamedTuple):
    start: int
    end: int
    does: Behaviour | None
    shown: slice | str | None = None
    """For markup: the part of the text that is shown in its place, or other words."""


@lru_cache(maxsize=1024)
def formula(text: str) -> str:
    """As it is usually written. Empty for what cannot be rolled, as with a damage bonus that is nobody's."""
    try:
        return parse_formula(text).text
    except Refusal:
        return ""


@lru_cache(maxsize=1024)
def most(formula: str) -> int:
    return parse_formula(formula).maximum
