"""Lanthorn, a self-hosted table for Call of Cthulhu. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from lanthorn.refusal import Refusal

__all__ = ["Check", "CheckOdds", "Refusal", "Roll", "check", "check_odds", "roll", "roll_odds"]

if TYPE_CHECKING:
    from lanthorn.api import Check, CheckOdds, Roll, check, check_odds, roll, roll_odds
else:
    # Every command starts by importing this package, and most never need the API.

    def __getattr__(name: str) -> object:
        if name in __all__:
            return getattr(import_module("lanthorn.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
