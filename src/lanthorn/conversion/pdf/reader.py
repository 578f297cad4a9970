"""A whole PDF, in two passes: first what is drawn on every page, and then what that makes on each."""

import re
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path

import pypdfium2
from PIL import ImageStat

from lanthorn.conversion.document import Document, Doubt, Progress
from lanthorn.conversion.pdf.bookmarks import read_bookmarks
from lanthorn.conversion.pdf.continuations import rejoined
from lanthorn.conversion.pdf.flow import flow
from lanthorn.conversion.pdf.geometry import Rect
from lanthorn.conversion.pdf.headers_and_footers import remove_headers_and_footers
from lanthorn.conversion.pdf.headings import parts_of_book
from lanthorn.conversion.pdf.opening import open_pdf
from lanthorn.conversion.pdf.page import PageContent, hide_text, read_page
from lanthorn.conversion.pdf.paragraphs import ColumnLine, FinishedPart, passages
from lanthorn.conversion.pdf.regions import RegionFinder
from lanthorn.conversion.pdf.rendering import draw
from lanthorn.conversion.pdf.typography import Typography, body_style, typography_of
from lanthorn.language import _
from lanthorn.pictures import Picture, write_picture
from lanthorn.refusal import Refusal

_PAGES_AT_ONCE = 25
"""pdfium keeps all that it has read until the file is closed, so a long book is opened afresh this often."""
_LARGEST_SIDE = 2_000
_FINEST = 3.2
"""Pixels to a point: 230 to the inch. Pictures are most of the time that an illustrated book takes."""
_ILLEGIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ue000-\uefff\ufffd]")
_FIRST_PASS = 0.5
_BARE = 50
"""Paper, however it is textured, has no two shades that differ by this much."""
_LONGEST_WATERMARK = 120

_DAMAGED = _("The file is damaged here, and nothing could be read.")
_GARBLED = _("The letters here are drawn in a way that cannot be read back, so only the original shows them.")
_PICTURED = _("There is only a picture here. If it holds text, read that from the original.")
_SLANTED = _("Some text here is set at a slant, and was left out. Cut it from the original as a picture.")


def read_pdf(file: Path, progress: Progress) -> Document:
    with open_pdf(file) as pdf:
        count, bookmarks = len(pdf), read_bookmarks(pdf)
    pages, doubts = [], {}
    for pdf, number in _in_turn(file, count):
        page, doubts[number] = _read(pdf, number)
        pages.append(page)
        progress(_FIRST_PASS * number / count)
    _require_text(pages, doubts)
    remove_headers_and_footers(pages, body_style(pages).size)
    _require_text(pages, doubts)
    typography = typography_of(pages)
    entries: list[ColumnLine | FinishedPart] = []
    for pdf, number in _in_turn(file, count):
        entries += _entries(pdf, pages[number - 1], typography)
        if doubts[number] and doubts[number] != doubts.get(number - 1):
            entries.append(FinishedPart(number, _doubt(doubts, number)))
        progress(_FIRST_PASS + (1 - _FIRST_PASS) * number / count)
    title, parts = parts_of_book(rejoined(passages(entries, typography), typography.spelling), bookmarks)
    return Document(parts, title, count)


def _in_turn(file: Path, count: int) -> Iterator[tuple[pypdfium2.PdfDocument, int]]:
    for first in range(1, count + 1, _PAGES_AT_ONCE):
        with open_pdf(file) as pdf:
            yield from ((pdf, number) for number in range(first, min(count + 1, first + _PAGES_AT_ONCE)))


def _read(pdf: pypdfium2.PdfDocument, number: int) -> tuple[PageContent, str]:
    """A page, and any reason to doubt it."""
    try:
        with closing(pdf[number - 1]) as loaded:
            page = read_page(loaded, number)
    except pypdfium2.PdfiumError:
        return PageContent(number, Rect(0, 0, 1, 1)), _DAMAGED
    text = "".join(line.text for line in page.lines)
    if len(_ILLEGIBLE.findall(text)) > 0.2 * len(text):
        page.lines = []
        return page, _GARBLED
    scanned = not text and number > 1 and sum(image.rect.area for image in page.images) > 0.8 * page.rect.area
    return page, _PICTURED if scanned else _SLANTED if page.askew > _LONGEST_WATERMARK else ""


def _doubt(doubts: dict[int, str], first: int) -> Doubt:
    """One for a whole run of pages."""
    _same, run = next(groupby(range(first, len(doubts) + 1), key=doubts.get))
    if (last := max(run)) == first:
        return Doubt(_("Page {page}: {doubt}", page=first, doubt=doubts[first]))
    return Doubt(_("Pages {first} to {last}: {doubt}", first=first, last=last, doubt=doubts[first]))


def _require_text(pages: list[PageContent], doubts: dict[int, str]) -> None:
    letters = sum(len(line.text) for page in pages for line in page.lines)
    pictured = sum(bool(page.images) for page in pages)
    if letters > 20 * pictured:
        return
    if _GARBLED in doubts.values():
        cause = _(
            "Its letters are drawn in a way that cannot be read back. Run it through text recognition (OCR) first."
        )
        raise Refusal(cause, "no-text")
    if _DAMAGED in doubts.values():
        raise Refusal(_("It is damaged, and none of its text can be read. Download it again."), "bad-module")
    raise Refusal(
        _("It has no text: it is a scan, or only pictures. Run it through text recognition (OCR) first."), "no-text"
    )


def _entries(
    pdf: pypdfium2.PdfDocument, page: PageContent, typography: Typography
) -> Iterator[ColumnLine | FinishedPart]:
    regions = RegionFinder(page, typography, partial(_photograph, pdf, page))
    items = regions.items()
    margin = min((item.rect.left for item in items), default=0)
    return flow(items, page.number, page.rect.right - min(margin, 0.1 * page.rect.width), regions.edges, typography)


def _photograph(
    pdf: pypdfium2.PdfDocument, page: PageContent, rect: Rect, scale: float, with_text: bool
) -> Picture | None:
    """As it is seen, since an image alone lacks its mask, its crop and the labels that lie over it."""
    width, height = page.rect.width, page.rect.height
    box = (rect.left / width, rect.top / height, rect.right / width, rect.bottom / height)
    with closing(pdf[page.number - 1]) as loaded:
        if not with_text:
            hide_text(loaded)
        side = min(_LARGEST_SIDE, round(min(scale, _FINEST) * max(rect.width, rect.height)))
        image = draw(loaded, box, side, page.turn)
    if max(lightest - darkest for darkest, lightest in ImageStat.Stat(image.reduce(3)).extrema) < _BARE:
        return None
    return write_picture(image.rotate(page.turn, expand=True) if page.downwards else image, quickly=True)
