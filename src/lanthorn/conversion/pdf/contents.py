"""Telling a table of contents, which the outline makes needless."""

import re
from itertools import pairwise

from lanthorn.conversion.document import DocumentTable, text_of
from lanthorn.conversion.pdf.lines import PdfLine

_TITLE = re.compile(
    r"(?:table of )?contents|目\s*[录錄次]|sommaire|table des matières|inhalt(?:sverzeichnis)?|índice", re.I
)
_DOTS = re.compile(r"(?:[.·…‥] ?){5,}")
_LEADER = re.compile(rf"{_DOTS.pattern}\s*(\d{{1,3}})\Z")


def is_contents_title(heading: str) -> bool:
    return bool(_TITLE.fullmatch(heading))


def without_contents(lines: list[PdfLine]) -> list[PdfLine]:
    """Skills are listed with dots before their numbers too, but those numbers do not rise."""
    entries = {line: int(found[1]) for line in lines if (found := _LEADER.search(line.text[-24:]))}
    return [line for line in lines if line not in entries] if _rise([*entries.values()]) else lines


def is_contents_table(table: DocumentTable) -> bool:
    *titles, numbers = (" ".join(map(text_of, column)) for column in zip(*table.rows, strict=True))
    pages = [int(number) for number in re.findall(r"\b\d{1,3}\b", numbers)]
    led = len(_DOTS.findall(" ".join([*titles, numbers]))) * 2 > len(pages)
    bare = len(titles) in (1, 2) and len(pages) == len(numbers.split()) >= 6 and len(titles[-1]) > 6 * len(pages)
    return _rise(pages) and (led or bare)


def _rise(pages: list[int]) -> bool:
    falls = sum(after < before for before, after in pairwise(pages))
    return len(pages) > 1 and falls <= len(pages) // 10
