"""A stretch of text that does something."""

from typing import NamedTuple

from lanthorn.scenario.behaviours import Behaviour


class Phrase(NamedTuple):
    start: int
    end: int
    does: Behaviour
