"""Putting the things on a page in reading order.

Gutters are found by geometry. The order in which the lines were drawn then tells columns, which are drawn one after
the other, from the cells of a table, which are drawn row by row.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from lanthorn.conversion.document import Part
from lanthorn.conversion.pdf.geometry import Rect, around
from lanthorn.conversion.pdf.lines import PdfLine

_NARROWEST_GUTTER = 6
_GUTTERS_TRIED = 4
_DEEPEST = 8


@dataclass(eq=False)
class Inset:
    """A box, a table or a picture: something that is placed whole, and that the text may flow round."""

    rect: Rect
    part: Part


Item = PdfLine | Inset
Strip = list[Item]
"""What stands side by side, with clear space above and below."""


class Column(NamedTuple):
    items: list[Item]
    limit: float
    """How far to the right its lines could have reached."""


def columns(items: list[Item], limit: float, margins: frozenset[int], depth: int = 0) -> Iterator[Column]:
    """`margins` are where the book's columns usually begin."""
    for gutter in _gutters(items, margins) if depth < _DEEPEST else ():
        tiers = list(_tiers(items, gutter))
        if not any(divided for divided, _ in tiers):
            continue
        for divided, tier in tiers:
            if not divided:
                yield from columns(tier, limit, margins, depth + 1)
                continue
            left, right, across = _sides(tier, gutter)
            yield from columns(left, min(each.rect.left for each in right) - 2 * _NARROWEST_GUTTER, margins, depth + 1)
            yield from columns(right, limit, margins, depth + 1)
            yield from columns(across, limit, margins, depth + 1)
        return
    if items:
        yield Column(items, limit)


def _strips(items: Sequence[Item]) -> list[Strip]:
    strips: list[Strip] = []
    bottom = float("-inf")
    for item in sorted(items, key=lambda item: item.rect.top):
        if item.rect.top >= bottom - 1:
            strips.append([])
        strips[-1].append(item)
        bottom = max(bottom, item.rect.bottom)
    return strips


def gaps(rects: Sequence[Rect], narrowest: float) -> list[tuple[float, float]]:
    """The stretches from left to right that none of them covers."""
    ordered = sorted(rects)
    reached = accumulate((rect.right for rect in ordered), max)
    return [(end, rect.left) for end, rect in zip(reached, ordered[1:], strict=False) if rect.left - end >= narrowest]


def _gutters(items: list[Item], margins: frozenset[int]) -> list[int]:
    """Places with something on either side: the book's usual ones, then those where that is so for longest."""
    found = [
        (gap, around(item.rect for item in strip).height)
        for chosen in (items, _lines(items))
        for strip in _strips(chosen)
        for gap in gaps([item.rect for item in strip], _NARROWEST_GUTTER)
    ]
    places = sorted({round(end - _NARROWEST_GUTTER / 2) for (_, end), _ in found})
    heights = {place: sum(height for (start, end), height in found if start < place < end) for place in places}
    usual = {place for place in places if any(0 < margin - place <= _NARROWEST_GUTTER for margin in margins)}
    return sorted(places, key=lambda place: (place not in usual, -heights[place]))[:_GUTTERS_TRIED]


def _tiers(items: list[Item], gutter: float) -> Iterator[tuple[bool, list[Item]]]:
    """From top to bottom, each with whether it is two columns."""
    across = [item for item in items if isinstance(item, Inset) and _crosses(item, gutter)]
    pieces: list[tuple[bool, list[Item]]] = []
    strips = _strips([item for item in items if item not in across])
    for blocked, run in groupby(strips, key=lambda strip: any(_crosses(item, gutter) for item in strip)):
        for group in [list(run)] if blocked else _as_drawn(list(run), gutter):
            pieces.append((not blocked and _are_columns(group, gutter), [item for strip in group for item in strip]))
    for inset in across:
        above = [each for each in pieces if min(item.rect.top for item in each[1]) < inset.rect.top]
        if above:
            above[-1][1].append(inset)
        else:
            pieces.insert(0, (False, [inset]))
    for divided, alike in groupby(pieces, key=lambda piece: piece[0]):
        tiers = [tier for _, tier in alike]
        yield from ((divided, tier) for tier in (tiers if divided else [[item for tier in tiers for item in tier]]))


def _as_drawn(strips: list[Strip], gutter: float) -> Iterator[list[Strip]]:
    """Cut wherever all that is above was drawn first, and a new row or a new pair of columns begins."""
    prose = sum(all(map(_is_wide, _sides(strip, gutter)[:2])) and len(strip) == 2 for strip in strips)
    rows = [_is_row(strip, gutter) for strip in strips]
    if prose >= 8 and prose > 0.6 * len(strips) and sum(rows) >= prose:  # A scanner's program draws straight across.
        yield strips
        return
    start = 0
    for number in range(1, len(strips)):
        above, below = (
            _lines([item for strip in part for item in strip]) for part in (strips[start:number], strips[number:])
        )
        if not (above and below):
            continue
        last, first = max(above, key=lambda line: line.order), min(below, key=lambda line: line.order)
        if last.order < first.order and (rows[number] or first.rect.left < gutter < last.rect.left):
            yield strips[start:number]
            start = number
    yield strips[start:]


def _is_row(strip: Strip, gutter: float) -> bool:
    lines = sorted(_lines(strip), key=lambda line: line.order)
    in_turn = bool(lines) and lines[-1].order - lines[0].order < len(lines)
    return in_turn and lines[0].rect.left < gutter < lines[-1].rect.left


def _are_columns(strips: list[Strip], gutter: float) -> bool:
    items = [item for strip in strips for item in strip]
    left, right, _ = _sides(items, gutter)
    if not (left and right) or not around(each.rect for each in left).top < max(each.rect.bottom for each in right):
        return False
    if any(isinstance(item, Inset) for item in items) or min(len(left), len(right)) >= 6:
        return True
    if _is_row(strips[0], gutter) and len(strips[0]) < 5:
        return False
    one_row = len(gaps([item.rect for item in items], _NARROWEST_GUTTER)) > 1 and len(items) < 12
    return not one_row and _is_wide(left) and len(left) >= (2 if _is_wide(right) else 4)


def _sides(items: Sequence[Item], gutter: float) -> tuple[list[Item], list[Item], list[Item]]:
    return (
        [item for item in items if item.rect.right <= gutter],
        [item for item in items if item.rect.left >= gutter and item.rect.right > gutter],
        [item for item in items if _crosses(item, gutter)],
    )


def _crosses(item: Item, gutter: float) -> bool:
    return item.rect.left < gutter < item.rect.right


def _is_wide(items: list[Item]) -> bool:
    return any(line.rect.width > 10 * line.rect.height for line in _lines(items))


def _lines(items: Sequence[Item]) -> list[PdfLine]:
    return [item for item in items if isinstance(item, PdfLine)]
