"""The lines of a column, baseline by baseline."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lanthorn.conversion.joining import Spelling, is_unspaced, list_marker
from lanthorn.conversion.pdf.geometry import around
from lanthorn.conversion.pdf.lines import Line

Row = list[Line]
"""From left to right."""


def rows_of(lines: Sequence[Line]) -> list[Row]:
    """Lines that are level and all but touch are made one, as is a bullet with its item."""
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 0.45 * max(line.rect.height, rows[-1][0].rect.height):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [_closed_up(sorted(row, key=lambda line: line.rect.left)) for row in rows]


def as_one(row: Row) -> Line:
    if len(row) == 1:
        return row[0]
    pieces = list(row[0].pieces)
    for before, line in pairwise(row):
        gap = (line.rect.left - before.rect.right) / line.rect.height
        spaced = gap > (1.2 if is_unspaced(before.text[-1]) and is_unspaced(line.text[0]) else 0.15)
        (text, style), *rest = line.pieces
        pieces += [(" " * spaced + text, style), *rest]
    widest = max(row, key=lambda line: line.rect.width)
    rect = widest.rect._replace(left=row[0].rect.left, right=max(line.rect.right for line in row))
    return Line(pieces, rect, widest.baseline, row[0].order, row[0].first_word)


def _closed_up(row: Row) -> Row:
    groups = [[row[0]]]
    for line in row[1:]:
        last = groups[-1][-1]
        bullet = last is row[0] and len(last.text) < 4 and list_marker(f"{last.text} x")
        if bullet or line.rect.left - last.rect.right < 0.3 * line.rect.height:
            groups[-1].append(line)
        else:
            groups.append([line])
    return [as_one(group) for group in groups]


def with_drop_capitals(lines: list[Line], spelling: Spelling) -> list[Line]:
    """A large first letter joins its word, and the lines beside it count as starting at the margin."""
    for capital in [line for line in lines if len(line.text) <= 2 and line.text[-1].isalpha()]:
        size = capital.rect.height
        beside = [
            line
            for line in lines
            if line.rect.height < size / 1.7
            and -0.25 * size < line.rect.left - capital.rect.right < 1.6 * line.rect.height
            and capital.rect.top + 0.2 * size < line.baseline < capital.baseline + 1.3 * line.rect.height
        ]
        if not beside:
            continue
        first = min(beside, key=lambda line: line.baseline)
        (text, style), *rest = first.pieces
        opening = (capital.text + " " * _is_a_word(capital.text, first.text, spelling) + text, style)
        moved = {
            line: replace(line, rect=around([line.rect, line.rect._replace(left=capital.rect.left)])) for line in beside
        }
        moved[first].pieces = [opening, *rest]
        lines = [moved.get(line, line) for line in lines if line is not capital]
    return lines


def _is_a_word(capital: str, line: str, spelling: Spelling) -> bool:
    """ "A" before "man" is, and "A" before "fter" is not."""
    word = line.split()[0].strip(".,;:")
    if capital[-1] not in "AIOÀY" or not word.isalpha() or spelling.count(capital[-1] + word):
        return False
    return spelling.count(word) > 1 or (word.istitle() and len(word) > 1)
