"""The outline that a PDF's maker gave it."""

import re
import unicodedata
from collections import defaultdict
from typing import NamedTuple

import pypdfium2

from lanthorn.conversion.pdf.paragraphs import PdfParagraph

_MOST = 5_000


class Bookmark(NamedTuple):
    title: str
    level: int
    page: int


def read_bookmarks(pdf: pypdfium2.PdfDocument) -> list[Bookmark]:
    found = []
    for bookmark, _ in zip(pdf.get_toc(), range(_MOST), strict=False):
        target = bookmark.get_dest()
        try:
            title = " ".join(bookmark.get_title().split())
        except UnicodeError:
            continue
        if target and (index := target.get_index()) is not None and _letters(title):
            found.append(Bookmark(title, bookmark.level + 1, index + 1))
    return found


def matched(bookmarks: list[Bookmark], passages: list[PdfParagraph]) -> dict[PdfParagraph, Bookmark]:
    """The passages that bookmarks name. Either may have a number or a few words that the other lacks."""
    by_page = defaultdict(list)
    for passage in passages:
        if len(passage.lines) <= 4:
            by_page[passage.page].append((passage, _letters(passage.text)))
    found: dict[PdfParagraph, Bookmark] = {}
    for bookmark in bookmarks:
        title = _letters(bookmark.title)
        near = [each for page in (bookmark.page, bookmark.page + 1) for each in by_page[page] if each[0] not in found]
        alike = [(passage, text) for passage, text in near if _names(title, text, passage)]
        if alike:
            best = min(alike, key=lambda each: (each[1] != title, each[0].page, -each[0].style.size))
            found[best[0]] = bookmark
    return found


def _names(title: str, text: str, passage: PdfParagraph) -> bool:
    short, long = sorted((title, text), key=len)
    stands_out = passage.style != passage.typography.body
    return short == long or (stands_out and 2 * len(short) >= len(long) and short in long)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())
