"""A stretch of text that does something."""

from typing import NamedTuple

from lanthorn.scenario.model import Action


class Phrase(NamedTuple):
    start: int
    end: int
    does: Action
