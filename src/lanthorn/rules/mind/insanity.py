"""The degrees of insanity, and what the Mythos teaches by them."""

from typing import Literal

from lanthorn.rules.sheet import Sheet

Insanity = Literal["temporary insanity", "indefinite insanity", "permanent insanity"]
Toll = Insanity | Literal["bout"] | None
"""What a loss does to a mind: a new insanity, one more bout of an old one, or nothing."""

INSANITIES: tuple[Insanity, ...] = ("permanent insanity", "indefinite insanity", "temporary insanity")
"""Gravest first."""

TEMPORARY_HOURS = "1D10"


def insanity_of(sheet: Sheet) -> Insanity | None:
    return next((each for each in INSANITIES if each in sheet.conditions), None)


def mythos_insight(earlier_times: int) -> int:
    """The Cthulhu Mythos that is gained by going insane because of it."""
    return 1 if earlier_times else 5
