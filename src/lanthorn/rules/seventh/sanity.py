"""What a loss of Sanity does to a mind in the 7th edition."""

from typing import Literal

from lanthorn.rules.mind.insanity import Insanity, Toll

SHOCK = 5
"""So much lost to one source calls for an INT roll."""


def loss_taken(rolled: int, san: int, *, in_bout: bool = False, hardened: bool = False, room: int | None = None) -> int:
    """How much of a rolled loss comes off. `room` is what this kind of creature can still take."""
    if in_bout:
        return 0
    amount = rolled // 2 if hardened else rolled
    return max(0, min(amount, san, san if room is None else room))


def day_limit(day_start: int) -> int:
    """The loss in one day that brings indefinite insanity: a fifth of the Sanity that the day began with."""
    return max(1, day_start // 5)


def toll(lost: int, left: int, day_lost: int, day_start: int, insanity: Insanity | None) -> Toll | Literal["shock"]:
    """What follows a loss, which `left` and `day_lost` already count.

    A shock calls for an INT roll. To pass it is to understand, and brings temporary insanity.
    """
    if left == 0:
        return "permanent insanity"
    if lost == 0:
        return None
    if day_lost >= day_limit(day_start) and insanity != "indefinite insanity":
        return "indefinite insanity"
    if insanity:
        return "bout"
    return "shock" if lost >= SHOCK else None
