"""The moon on any date, by the short series for its phase angle in Meeus's Astronomical Algorithms."""

from datetime import datetime, timedelta
from math import radians, sin
from typing import Literal

MoonPhase = Literal[
    "new",
    "waxing-crescent",
    "first-quarter",
    "waxing-gibbous",
    "full",
    "waning-gibbous",
    "last-quarter",
    "waning-crescent",
]

_QUARTERS: tuple[MoonPhase, ...] = ("new", "first-quarter", "full", "last-quarter")
_BETWEEN: tuple[MoonPhase, ...] = ("waxing-crescent", "waxing-gibbous", "waning-gibbous", "waning-crescent")
_DEGREES_A_DAY = 12.2
_J2000 = datetime(2000, 1, 1, 12)


def elongation(moment: datetime) -> float:
    """How far the moon has gone round from the sun, in degrees: 0 when it is new, and 180 when it is full."""
    centuries = (moment - _J2000) / timedelta(days=36_525)
    mean = radians(297.8501921 + 445_267.1114034 * centuries)
    suns_anomaly = radians(357.5291092 + 35_999.0502909 * centuries)
    anomaly = radians(134.9633964 + 477_198.8675055 * centuries)
    return (
        297.8501921
        + 445_267.1114034 * centuries
        + 6.289 * sin(anomaly)
        - 2.100 * sin(suns_anomaly)
        + 1.274 * sin(2 * mean - anomaly)
        + 0.658 * sin(2 * mean)
        + 0.214 * sin(2 * anomaly)
        + 0.110 * sin(mean)
    ) % 360


def moon_phase(moment: datetime) -> MoonPhase:
    """A quarter lasts from about a day before its instant to a day after, as it does to the eye."""
    quarter, past = divmod((elongation(moment) + _DEGREES_A_DAY) % 360, 90)
    return (_QUARTERS if past < 2 * _DEGREES_A_DAY else _BETWEEN)[int(quarter)]
