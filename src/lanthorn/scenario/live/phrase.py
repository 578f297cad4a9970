"""A stretch of text that does something."""

from typing import NamedTuple

from lanthorn.scenario.model import Behaviour


class Phrase(NamedTuple):
    start: int
    end: int
    does: Behaviour
