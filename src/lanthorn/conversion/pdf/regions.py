"""Finding what is set apart on a page: pictures, ruled tables and boxes."""

from collections.abc import Callable, Iterator

from lanthorn.conversion.document import Box, DocumentTable, Illustration, text_of
from lanthorn.conversion.joining import joined, length
from lanthorn.conversion.pdf.columns import Inset, Item
from lanthorn.conversion.pdf.figures import caption_of, could_be_a_picture, pictures_among
from lanthorn.conversion.pdf.flow import flow
from lanthorn.conversion.pdf.geometry import Rect, around, clusters
from lanthorn.conversion.pdf.headings import parts_of_box
from lanthorn.conversion.pdf.lines import PdfLine
from lanthorn.conversion.pdf.page import PageContent, Shape
from lanthorn.conversion.pdf.paragraphs import passages
from lanthorn.conversion.pdf.rows import as_one, rows_of, with_bullets, with_drop_capitals, with_underlines
from lanthorn.conversion.pdf.tables import banded_tables, ruled_table
from lanthorn.conversion.pdf.typography import Typography
from lanthorn.pictures import Picture

Photograph = Callable[[Rect, float, bool], Picture | None]
"""Draws a part of the page: at so many pixels to a point, and with or without its text. None if it is bare."""

_WHOLE_PAGE = 0.62
"""A tint or a frame that takes this share of the page is the page's own."""
_DRAWING_SCALE = 3


class RegionFinder:
    """Takes the things on one page, and leaves its running text with insets among it."""

    def __init__(self, page: PageContent, typography: Typography, photograph: Photograph) -> None:
        self._page = page
        self._typography = typography
        self._photograph = photograph
        lines = with_drop_capitals(page.lines, typography.spelling)
        marks = [shape.rect for shape in page.shapes]
        self._items: list[Item] = [*with_bullets(with_underlines(lines, marks), marks)]
        self._shapes = [
            each for each in page.shapes if each.rect.area < 0.9 * page.rect.area and not self._is_backdrop(each.rect)
        ]
        self.edges = [shape.rect for shape in self._shapes if shape.kind != "stroke" and shape.rect.width > 20]

    def items(self) -> list[Item]:
        papers = list(self._take_images())
        shapes = [*self._shapes, *(Shape("panel", rect) for rect in papers)]
        for group in clusters(shapes, lambda shape: shape.rect, 2.5):
            self._take_shapes(group)
        for lines, table in banded_tables(self._lines(), self.edges, self._typography.spelling):
            self._replace(list(lines), Inset(around(line.rect for line in lines), table))
        return self._items

    def _is_backdrop(self, rect: Rect) -> bool:
        return rect.area > _WHOLE_PAGE * self._page.rect.area and self._is_written_on(rect)

    def _take_images(self) -> Iterator[Rect]:
        """Gives those that are paper for a box, and takes the rest as pictures."""
        pictures = []
        for image in self._page.images:
            if self._is_backdrop(image.rect):
                continue
            if self._is_paper(image.rect):
                yield image.rect
            elif not image.ornament:
                pictures.append(image)
        for rect, scale in pictures_among(pictures):
            self._take_picture(rect, scale)
            self._shapes = [shape for shape in self._shapes if not rect.grown(4).holds(shape.rect)]

    def _is_paper(self, rect: Rect) -> bool:
        """Text fills the paper of a box. On a picture it only strays over an edge."""
        return self._is_written_on(rect) and around(line.rect for line in self._lines_in(rect)).area > 0.3 * rect.area

    def _take_shapes(self, shapes: list[Shape]) -> None:
        rect = around(shape.rect for shape in shapes)
        if min(rect.width, rect.height) < 8:
            self._take_barred(rect)
        elif self._is_drawing(shapes, rect):
            self._take_picture(rect.grown(2), _DRAWING_SCALE)
        else:
            for inner in _nested(shapes, rect):
                self._take_shapes(inner)
                shapes = [shape for shape in shapes if shape not in inner]
            lines, rules = self._lines_in(rect), [shape.rect for shape in shapes if shape.kind == "rule"]
            if lines and (table := ruled_table(lines, rules, self._typography.spelling)):
                self._replace(list(lines), Inset(rect, table))
            elif lines and _encloses(shapes, lines) and not self._is_backdrop(rect):
                self._take_box(rect)

    def _is_drawing(self, shapes: list[Shape], rect: Rect) -> bool:
        strokes = sum(shape.kind == "stroke" for shape in shapes)
        bare = sum(line.rect.area for line in self._lines_in(rect)) < 0.05 * rect.area
        drawn = strokes >= 6 or (len(shapes) >= 30 and bare)
        return drawn and could_be_a_picture(rect.grown(-15)) and not self._is_written_on(rect)

    def _take_barred(self, bar: Rect) -> None:
        """A rule down the left of a passage sets it apart. One between two columns is as near to both."""
        level = [line.rect for line in self._lines() if bar.top < line.rect.middle < bar.bottom]
        marked = [rect for rect in level if 0 < rect.left - bar.right < 2.5 * rect.height]
        if len(marked) < 2 or bar.height > 0.6 * self._page.rect.height:
            return
        room = min(rect.left for rect in marked) - bar.right
        if not any(0 <= bar.left - rect.right < 1.5 * room for rect in level):
            self._take_box(around([bar, *marked]))

    def _take_box(self, rect: Rect) -> None:
        inside = [item for item in self._items if rect.holds(item.rect)]
        padding = min((item.rect.left for item in inside), default=0) - rect.left
        entries = flow(inside, self._page.number, rect.right - padding, self.edges, self._typography)
        if parts := parts_of_box(passages(entries, self._typography)):
            only_a_frame = len(parts) == 1 and isinstance(parts[0], DocumentTable | Illustration | Box)
            self._replace(inside, Inset(rect, parts[0] if only_a_frame else Box(parts)))

    def _take_picture(self, rect: Rect, scale: float) -> None:
        """Labels stay in the picture. Running text that wraps into its corners is left out of it."""
        touching = [line for line in self._lines() if line.rect.within(rect).area > 0.1 * line.rect.area]
        wrapped = any(map(self._is_prose, touching))
        if picture := self._photograph(rect, scale, not wrapped):
            caption = caption_of(rect, self._lines(), self._typography.body)
            words = text_of(joined((as_one(row).runs for row in rows_of(caption)), self._typography.spelling))
            # Large words on a picture are the book's title, or a chapter's.
            labels = [line for line in self._lines_in(rect) if line.rect.height < 1.6 * self._typography.body.size]
            self._replace([*caption, *([] if wrapped else labels)], Inset(rect, Illustration(picture, words)))

    def _is_written_on(self, rect: Rect) -> bool:
        """Whether there is text to read on it, and not just the labels of a map."""
        lines = self._lines_in(rect)
        prose = sum(map(self._is_prose, lines))
        return prose >= 3 or sum(line.rect.area for line in lines) > 0.14 * rect.area

    def _is_prose(self, line: PdfLine) -> bool:
        return length(line.text) > 32 and line.rect.height < 1.3 * self._typography.body.size

    def _lines(self) -> list[PdfLine]:
        return [item for item in self._items if isinstance(item, PdfLine)]

    def _lines_in(self, rect: Rect) -> list[PdfLine]:
        return [line for line in self._lines() if rect.holds(line.rect)]

    def _replace(self, items: list[Item], inset: Inset) -> None:
        gone = set(items)
        self._items = [*(item for item in self._items if item not in gone), inset]


def _nested(shapes: list[Shape], rect: Rect) -> list[list[Shape]]:
    """The groups that lie loose inside the others, as a table does in a box."""
    inside = rect.grown(-3)
    inner = {shape: None for shape in shapes if inside.within(shape.rect) == shape.rect}
    walls = [shape.rect for shape in shapes if shape not in inner and shape.kind == "rule"]
    groups = clusters(inner, lambda shape: shape.rect, 2.5)
    return [group for group in groups if not any(map(around(each.rect for each in group).grown(2).touches, walls))]


def _encloses(shapes: list[Shape], lines: list[PdfLine]) -> bool:
    """A banner behind a heading is no box, and nor is a band behind the row of a table."""
    rows = rows_of(lines)
    upright = any(kind == "rule" and rect.height > 8 for kind, rect in shapes)
    if not (upright or any(kind != "rule" for kind, _ in shapes)):
        return False
    if len(rows) == 1:
        return len(rows[0]) == 1 and rows[0][0].text[-1] in '.!?。！？”"' and length(rows[0][0].text) > 24
    return (
        upright
        or len(rows) > 4
        or (all(len(row) == 1 for row in rows) and rows[0][0].rect.left < rows[-1][0].rect.right)
    )
