"""The degrees of insanity, and what the Mythos teaches by them."""

from typing import Literal

from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import MYTHOS

Insanity = Literal["temporary insanity", "indefinite insanity", "permanent insanity"]
Madness = Insanity | Literal["bout"] | None
"""What a loss does to a mind: a new insanity, one more bout of an old one, or nothing."""

INSANITIES: tuple[Insanity, ...] = ("permanent insanity", "indefinite insanity", "temporary insanity")
"""Gravest first."""

TEMPORARY_HOURS = "1D10"


def insanity_of(sheet: Sheet) -> Insanity | None:
    return next((each for each in INSANITIES if each in sheet.conditions), None)


def gone_insane(sheet: Sheet, insanity: Insanity) -> Sheet:
    """A new insanity takes the place of any other."""
    return sheet.without_conditions(*INSANITIES).with_conditions(insanity)


def mythos_of(sheet: Sheet) -> int:
    return sheet.skills.get(MYTHOS, 0)


def with_more_mythos(sheet: Sheet, points: int) -> Sheet:
    """With Cthulhu Mythos raised, to 99 at most, and Sanity held to the ceiling that it sets."""
    known = mythos_of(sheet)
    wiser = sheet.but(skills=sheet.skills | {MYTHOS: max(known, min(99, known + points))})
    return wiser.but(san=wiser.san and min(wiser.san, layout_of(wiser).max_san(wiser)))


def mythos_from_insanity(earlier_times: int) -> int:
    """The Cthulhu Mythos that is gained by going insane because of it."""
    return 1 if earlier_times else 5
