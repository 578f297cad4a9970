"""Telling a picture from the paper that text is printed on, and finding its caption."""

import re
from collections.abc import Iterator
from itertools import combinations

from lanthorn.conversion.pdf.geometry import Rect, around, clusters
from lanthorn.conversion.pdf.lines import PdfLine
from lanthorn.conversion.pdf.page import PlacedImage
from lanthorn.conversion.pdf.rows import as_one, rows_of
from lanthorn.conversion.pdf.styles import LetterStyle
from lanthorn.scenario.vocabulary import card_labelled

_SMALLEST = 48
"""In points, for its shorter side. Icons and dividers are smaller."""
_FEWEST_PIXELS = 64 * 64
_CAPTION = re.compile(r"(?:fig(?:ure)?\b|map\b|plan\b|[图圖図]\s*\d|[▲△↑])", re.I)


def could_be_a_picture(rect: Rect) -> bool:
    short, long = sorted((rect.width, rect.height))
    return short >= _SMALLEST and long < 6 * short


def pictures_among(images: list[PlacedImage]) -> Iterator[tuple[Rect, float]]:
    """Where each stands, and how many pixels it has to a point."""
    for tiles in _tiled(images):
        rect = around(tile.rect for tile in tiles)
        if could_be_a_picture(rect) and sum(tile.pixels[0] * tile.pixels[1] for tile in tiles) >= _FEWEST_PIXELS:
            yield rect, max(1.5, *(max(tile.pixels) / max(tile.rect.width, tile.rect.height) for tile in tiles))


def _tiled(images: list[PlacedImage]) -> Iterator[list[PlacedImage]]:
    """Images that make one picture: tiles edge to edge, or layers. Those that only overlap a little are several."""
    for group in clusters(images, lambda image: image.rect, 0.3):
        if any(_are_one(one.rect, other.rect) for one, other in combinations(group[:20], 2)):
            yield group
        else:
            yield from ([image] for image in group)


def _are_one(one: Rect, other: Rect) -> bool:
    shared = one.within(other)
    return -0.5 < min(shared.width, shared.height) < 1.5 or shared.area > min(one.area, other.area) / 2


def caption_of(picture: Rect, lines: list[PdfLine], body: LetterStyle) -> list[PdfLine]:
    """A label such as "Handout 2" on it, or the line or two under it that are set apart from the text."""
    if label := next((line for line in lines if picture.touches(line.rect) and card_labelled(line.text)), None):
        return [label]
    level = [line for line in lines if line.rect.within(picture).width > 0]
    under = [line for line in level if -2 < line.rect.top - picture.bottom < 4 * line.rect.height]
    rows = [as_one(row) for row in rows_of(under)]
    if not rows or rows[0].rect.top - picture.bottom > 2.2 * body.size or rows[0].style.size > body.size + 0.5:
        return []
    first = rows[0]
    unlike = first.style.size < body.size - 0.4 or first.style.italic
    centred = abs(first.rect.centre - picture.centre) < body.size and first.rect.width < picture.width - 2 * body.size
    caption = [row for row in rows if row.style == first.style] if unlike else [first]
    if len(caption) > 2 or not (centred or unlike or _CAPTION.match(first.text)):
        return []
    return [line for line in under if around(row.rect for row in caption).holds(line.rect)]
