"""A month of care for indefinite insanity, and of psychotherapy."""

from typing import Literal

Care = Literal["private", "institution"]
Progress = Literal["better", "same", "worse"]

MONTHLY_GAIN, SETBACK = "1D3", "1D6"

_HELPS_UP_TO: dict[Care, int] = {"private": 95, "institution": 50}
_HARMS_FROM = 96


def progress(care: Care, roll: int) -> Progress:
    """What a month's d100 comes to."""
    return "worse" if roll >= _HARMS_FROM else "better" if roll <= _HELPS_UP_TO[care] else "same"
