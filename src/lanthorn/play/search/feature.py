"""All that the search adds to a table."""

from lanthorn.play.search.around import ReadAround
from lanthorn.play.search.finding import Search
from lanthorn.table import Feature


class Searching(Feature):
    accepts = (Search, ReadAround)
