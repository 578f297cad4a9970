"""Taking away what belongs to the page and not to the story: running heads, page numbers, watermarks and ornaments."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from lanthorn.conversion.pdf.geometry import Rect
from lanthorn.conversion.pdf.lines import PdfLine
from lanthorn.conversion.pdf.page import PageContent

_MARGIN = 0.13
"""The share of the page, at its top and at its foot, in which running heads stand."""
_NUMBER = re.compile(r"\d+|^\W*(?:[ivx]+|[IVX]+)\W*$")


def remove_headers_and_footers(pages: list[PageContent], body_size: float) -> None:
    often = 2 if len(pages) < 6 else 3
    unwanted = _running_heads(pages, body_size, often) | _stamps(pages, body_size) | _page_numbers(pages)
    images = _pages_with([(image.pixels, image.weight, _place(image.rect)) for image in page.images] for page in pages)
    anywhere = _pages_with([(image.pixels, image.weight) for image in page.images] for page in pages)
    shapes = _pages_with([_place(shape.rect) for shape in page.shapes] for page in pages)
    for page in pages:
        page.lines = [line for line in page.lines if line not in unwanted]
        page.shapes = [each for each in page.shapes if shapes[_place(each.rect)] < max(3, len(pages) * 0.4)]
        page.images = [
            image._replace(ornament=anywhere[image.pixels, image.weight] >= 3)
            for image in page.images
            if images[image.pixels, image.weight, _place(image.rect)] < max(often, len(pages) * 0.2)
        ]


def _running_heads(pages: list[PageContent], body_size: float, often: int) -> set[PdfLine]:
    """Lines at a height where, from page to page, most of the words repeat. The first lines of the text do not."""
    bands: dict[Hashable, list[tuple[int, PdfLine]]] = defaultdict(list)
    for page in pages:
        for line in page.lines:
            up = page.rect.bottom - line.baseline
            if min(line.baseline, up) < _MARGIN * page.rect.height:
                height = line.baseline if line.baseline < up else -up
                for cell in {round(height / 4 - 0.25), round(height / 4 + 0.25)}:
                    bands[cell, round(line.style.size)].append((page.number, line))
    found = set()
    for band in bands.values():
        counts = Counter(words for _, words in {(number, _words(line)) for number, line in band})
        repeats = [line for _, line in band if counts[_words(line)] > 1]
        if len(repeats) * 2 < len(band) or max(counts.values()) < often:
            continue
        # Chapters open at one height too, and "Chapter 2" is much like "Chapter 3".
        if band[0][1].style.size < 1.3 * body_size or len({number for number, _ in band}) > 0.6 * len(pages):
            found |= {line for _, line in band}
    return found


def _page_numbers(pages: list[PageContent]) -> set[PdfLine]:
    """A number alone at the very foot is one, even in a book too short for anything to repeat."""
    lowest = [(page, max(page.lines, key=lambda line: line.baseline)) for page in pages if page.lines]
    return {line for page, line in lowest if line.text.isdecimal() and line.rect.top > 0.92 * page.rect.height}


def _stamps(pages: list[PageContent], body_size: float) -> set[PdfLine]:
    """Large, pale or marginal words at the same place on most pages. Ready-made sheets repeat their labels too."""
    counts = _pages_with([(_words(line), round(line.baseline / 3)) for line in page.lines] for page in pages)
    return {
        line
        for page in pages
        for line in page.lines
        if counts[_words(line), round(line.baseline / 3)] >= max(3, len(pages) * 0.45)
        if line.rect.height > 2 * body_size or min(line.style.colour) > 140 or not _text_area(page).touches(line.rect)
    }


def _text_area(page: PageContent) -> Rect:
    return page.rect.grown(-_MARGIN / 2 * page.rect.height)


def _pages_with(things_by_page: Iterable[Iterable[Hashable]]) -> Counter[Hashable]:
    return Counter(thing for things in things_by_page for thing in set(things))


def _words(line: PdfLine) -> str:
    return _NUMBER.sub("#", line.text).replace(" ", "")


def _place(rect: Rect) -> tuple[int, ...]:
    return tuple(round(side / 2) for side in rect)
