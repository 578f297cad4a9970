"""Odds as the page draws them: one quiet figure, which opens into small bar charts."""

from fractions import Fraction
from typing import Literal

from lanthorn.odds.formatting import percent
from lanthorn.value import Value

Tone = Literal["good", "bad", "plain"]


class OddsBar(Value):
    label: str
    chance: float
    percent: str
    tone: Tone


class OddsChart(Value):
    title: str
    bars: list[OddsBar]


class Odds(Value):
    figure: str
    charts: list[OddsChart]
    note: str = ""


def bar(label: str, chance: Fraction, tone: Tone = "plain") -> OddsBar:
    return OddsBar(label, round(float(chance), 4), percent(chance), tone)
