"""Which parts of a map the players may see."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta

from lanthorn.value import Value

EXTENT = 10_000
"""A map is this many steps wide and this many high, whatever the size and shape of its picture."""
MAX_AREAS = 300
MAX_CORNERS = 60

Step = Annotated[int, Meta(ge=0, le=EXTENT)]
Outline = Annotated[tuple[tuple[Step, Step], ...], Meta(min_length=3, max_length=MAX_CORNERS)]

WHOLE_MAP: Outline = ((0, 0), (EXTENT, 0), (EXTENT, EXTENT), (0, EXTENT))


class CoverArea(Value):
    outline: Outline
    covered: bool
    seats: tuple[str, ...] | None = None
    """Those that it holds for, if it was drawn for one group of a split party."""

    def holds(self, x: int, y: int) -> bool:
        """A point is inside if a ray from it crosses the outline an odd number of times."""
        x, y = min(x, EXTENT - 1), min(y, EXTENT - 1)  # The far edges of the map belong to it.
        edges = zip(self.outline, (*self.outline[1:], self.outline[0]), strict=True)
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges
        )
        return crossings % 2 == 1


class MapCover(Value):
    covered: bool = False
    """Of the map as a whole, before any area."""
    areas: tuple[CoverArea, ...] = ()
    """Each overrides those before it."""

    @property
    def is_clear(self) -> bool:
        return not self.covered and not any(area.covered for area in self.areas)

    def for_seats(self, seats: Collection[str]) -> "MapCover":
        """Without what was drawn for other groups, and without a trace of who it was drawn for."""
        if all(area.seats is None for area in self.areas):
            return self
        cover = MapCover(self.covered)
        for area in self.areas:
            if area.seats is None or any(seat in area.seats for seat in seats):
                whole = area.outline == WHOLE_MAP
                cover = MapCover(area.covered) if whole else cover.but(areas=(*cover.areas, area.but(seats=None)))
        return cover

    def hides(self, x: int, y: int) -> bool:
        return next((area.covered for area in reversed(self.areas) if area.holds(x, y)), self.covered)
