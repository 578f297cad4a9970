"""Telling a table of contents, which the outline makes needless."""

import re

from lanthorn.conversion.document import Table, text_of

_TITLE = re.compile(
    r"(?:table of )?contents|目\s*[录錄次]|sommaire|table des matières|inhalt(?:sverzeichnis)?|índice", re.I
)
_LEADER = re.compile(r"(?:[.·…‥] ?){5}\s*(?:\d{1,3}|[ivx]{1,5})\Z")


def is_contents_title(heading: str) -> bool:
    return bool(_TITLE.fullmatch(heading))


def is_contents_entry(line: str) -> bool:
    return bool(_LEADER.search(line[-24:]))


def is_contents_table(table: Table) -> bool:
    """Titles, each with a page number that is no lower than the last."""
    rows = [[text_of(cell) for cell in row if cell] for row in table.rows]
    if sum(is_contents_entry(" ".join(row)) for row in rows) * 2 > len(rows):
        return True
    if len(rows) < 6 or not all(len(row) in (2, 3) and row[-1].isdecimal() and len(row[-2]) > 3 for row in rows):
        return False
    pages = [int(row[-1][:9]) for row in rows]
    return pages == sorted(pages) and pages[0] < pages[-1]
