"""Rectangles on a page, in points from its top left corner."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return max(0, self.width) * max(0, self.height)

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def within(self, other: "Rect") -> "Rect":
        """What the two share. Its width or height is negative by the gap, if they are apart."""
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def touches(self, other: "Rect", slack: float = 0) -> bool:
        return (
            self.left - slack <= other.right
            and other.left - slack <= self.right
            and self.top - slack <= other.bottom
            and other.top - slack <= self.bottom
        )

    def holds(self, other: "Rect", slack: float = 3) -> bool:
        """Whether the other lies inside, from side to side and for the most part from top to bottom."""
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack / 3 <= other.middle <= self.bottom + slack / 3


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def clusters(things: Iterable[T], rect_of: Callable[[T], Rect], slack: float) -> list[list[T]]:
    """Things in groups, no two of whose outlines come within `slack` of each other."""
    groups: list[tuple[Rect, list[T]]] = []
    for thing in sorted(things, key=lambda thing: -rect_of(thing).area):
        outline, members = rect_of(thing), [thing]
        while near := [group for group in groups if group[0].touches(outline, slack)]:
            groups = [group for group in groups if not group[0].touches(outline, slack)]
            outline = around([outline, *(rect for rect, _ in near)])
            members, *others = sorted([members, *(each for _, each in near)], key=len, reverse=True)
            members.extend(thing for other in others for thing in other)
        groups.append((outline, members))
    return [members for _, members in groups]


def distinct(values: Iterable[float], slack: float) -> list[float]:
    """In order, with those that lie within `slack` of the one before left out."""
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > slack:
            kept.append(value)
    return kept
