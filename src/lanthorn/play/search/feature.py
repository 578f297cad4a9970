"""The search itself."""

from lanthorn.play.search.around import ReadAround
from lanthorn.table import Feature


class Searching(Feature):
    accepts = (ReadAround,)
