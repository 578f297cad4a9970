"""The lines of a column, baseline by baseline."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lanthorn.conversion.joining import Spelling, is_unspaced, list_marker
from lanthorn.conversion.pdf.geometry import Rect
from lanthorn.conversion.pdf.lines import PdfLine

Row = list[PdfLine]
"""From left to right."""

_WORDS_OF_ONE_LETTER = "AIOÀY"


def rows_of(lines: Sequence[PdfLine]) -> list[Row]:
    """Lines that are level and all but touch are made one, as is a bullet with its item."""
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 0.45 * max(line.rect.height, rows[-1][0].rect.height):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [_closed_up(sorted(row, key=lambda line: line.rect.left)) for row in rows]


def as_one(row: Row) -> PdfLine:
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
    return PdfLine(pieces, rect, widest.baseline, row[0].order, row[0].first_word)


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


def with_drop_capitals(lines: list[PdfLine], spelling: Spelling) -> list[PdfLine]:
    """A large first letter joins its word, and the lines beside it count as starting at the margin."""
    for capital in [line for line in lines if len(line.text) <= 2 and line.text[-1].isalpha()]:
        small = [line for line in lines if line.rect.height < capital.rect.height / 1.7]
        if any(_lies_under(line, capital) for line in small):  # Decoration, or the stump of one from the last page.
            lines = [line for line in lines if line is not capital]
        elif beside := [line for line in small if _stands_beside(line, capital)]:
            moved = {line: replace(line, rect=line.rect._replace(left=capital.rect.left)) for line in beside}
            first = moved[min(beside, key=lambda line: line.baseline)]
            (text, style), *rest = first.pieces
            first.pieces = [(capital.text + " " * _is_a_word(capital.text, first.text, spelling) + text, style), *rest]
            lines = [moved.get(line, line) for line in lines if line is not capital]
    return lines


def _lies_under(line: PdfLine, capital: PdfLine) -> bool:
    overlaps = line.rect.within(capital.rect).width > capital.rect.width / 2
    return overlaps and capital.rect.middle < line.baseline and line.rect.top < capital.baseline - 1


def _stands_beside(line: PdfLine, capital: PdfLine) -> bool:
    size, em = capital.rect.height, line.rect.height
    near = -0.25 * size < line.rect.left - capital.rect.right < 1.6 * em
    return near and capital.rect.top + 0.2 * size < line.baseline < capital.baseline + 1.3 * em


def with_bullets(lines: list[PdfLine], marks: list[Rect]) -> list[PdfLine]:
    """Bullets are often drawn, and not written."""
    dots = [mark for mark in marks if 1.5 < mark.width < 8 and 0.7 < mark.height / mark.width < 1.4]

    def bulleted(line: PdfLine) -> PdfLine:
        before = line.rect._replace(left=line.rect.left - 1.8 * line.rect.height, right=line.rect.left - 1)
        if not (dot := next((dot for dot in dots if before.holds(dot, 0)), None)):
            return line
        return replace(line, pieces=[("• ", line.pieces[0][1]), *line.pieces], rect=line.rect._replace(left=dot.left))

    return list(map(bulleted, lines))


def with_underlines(lines: list[PdfLine], marks: list[Rect]) -> list[PdfLine]:
    rules = [mark for mark in marks if mark.height < 2]

    def is_underlined(line: PdfLine) -> bool:
        under = [rule for rule in rules if 0 < rule.middle - line.baseline < 0.3 * line.rect.height]
        return any(abs(rule.left - line.rect.left) + abs(rule.right - line.rect.right) < 6 for rule in under)

    return [replace(line, underlined=True) if is_underlined(line) else line for line in lines]


def _is_a_word(capital: str, line: str, spelling: Spelling) -> bool:
    """ "A" before "man" is, and "A" before "fter" is not."""
    word = line.split()[0].strip(".,;:")
    if capital[-1] not in _WORDS_OF_ONE_LETTER or not word.isalpha() or spelling.count(capital[-1] + word):
        return False
    return spelling.count(word) > 1 or (word.istitle() and len(word) > 1)
