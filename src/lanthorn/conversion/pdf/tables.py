"""Tables: those that are ruled into cells, and those that are only lined up."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

from lanthorn.conversion.document import DocumentTable, Runs
from lanthorn.conversion.joining import Spelling, joined
from lanthorn.conversion.pdf.columns import gaps
from lanthorn.conversion.pdf.geometry import Rect, around, clusters, distinct
from lanthorn.conversion.pdf.lines import PdfLine
from lanthorn.conversion.pdf.rows import Row, as_one, rows_of


def ruled_table(lines: list[PdfLine], rules: list[Rect], spelling: Spelling) -> DocumentTable | None:
    """The text as a table, if rules divide it both ways."""
    text = around(line.rect for line in lines)
    upright = [rule for rule in rules if rule.height > rule.width and text.left < rule.centre < text.right]
    level = [rule for rule in rules if rule.width > rule.height and text.top < rule.middle < text.bottom]
    across = [x for x in distinct((rule.centre for rule in upright), 4) if _covered(upright, x, 0) > 0.4 * text.height]
    down = [y for y in distinct((rule.middle for rule in level), 4) if _covered(level, y, 1) > 0.4 * text.width]
    if not across or (not down and len(across) < 2):
        return None
    if len(down) == 1 and len(rows := rows_of(lines)) > 4:  # Only the header is ruled off.
        down = sorted([*down, *(y for y in _row_edges(rows, across[0]) if y > down[0])])
    return _table(lines, across, down, spelling)


def _covered(rules: list[Rect], place: float, axis: int) -> float:
    return sum(max(rule.width, rule.height) for rule in rules if -2 <= (rule.centre, rule.middle)[axis] - place <= 4)


def banded_tables(
    lines: list[PdfLine], edges: list[Rect], spelling: Spelling
) -> Iterator[tuple[list[PdfLine], DocumentTable]]:
    """Tables with only level rules or tints, each with its lines. These can be told before the columns are."""
    taken: set[PdfLine] = set()
    for left, right, heights in _stacks(edges):
        free = [line for line in lines if line not in taken and line.rect.right > left and line.rect.left < right]
        bands = [[line for line in free if top < line.rect.middle < bottom] for top, bottom in pairwise(heights)]
        for tabular, run in groupby(bands, key=partial(_is_band, left=left, right=right)):
            rows = list(run)
            if not tabular or len(rows) < 2:
                continue
            inside = _without_title([line for row in rows for line in row])
            if (spaces := _gaps([inside])) and not _is_prose(inside, spaces):
                across = [(start + end) / 2 for start, end in spaces]
                inside += _last_row(inside, free, across)
                down = heights if len(rows) > 2 else _row_edges(rows_of(inside), across[0])
                taken.update(inside)
                yield inside, _table(inside, across, down, spelling)


def _without_title(lines: list[PdfLine]) -> list[PdfLine]:
    rows = rows_of(lines)
    titled = len(rows) > 1 and len(rows[0]) == 1 and rows[0][0].style != rows[1][0].style
    return [line for line in lines if not (titled and line.baseline <= rows[0][0].baseline)]


def _last_row(table: list[PdfLine], lines: list[PdfLine], across: list[float]) -> Iterator[PdfLine]:
    """Where every other row is tinted, nothing may close the last."""
    bottom = max(line.rect.bottom for line in table)
    for place, row in enumerate(rows_of([line for line in lines if line.rect.top > bottom])):
        crosses = any(line.rect.left < edge < line.rect.right for line in row for edge in across)
        if crosses or row[0].rect.top - bottom > 1.2 * row[0].rect.height or (len(row) > 1) == bool(place):
            return
        bottom = row[0].rect.bottom
        yield from row


def _stacks(edges: list[Rect]) -> Iterator[tuple[float, float, list[float]]]:
    """Rules and tints of one width, as their left, their right and the heights of their edges."""
    pieces = [edge._replace(top=y, bottom=y) for edge in edges for y in (edge.top, edge.bottom)]
    stacks: dict[tuple[int, int], list[Rect]] = {}
    for line in (around(group) for group in clusters(pieces, lambda piece: piece, 1.5)):
        stacks.setdefault((round(line.left / 5), round(line.right / 5)), []).append(line)
    for stack in stacks.values():
        if len(heights := distinct((line.middle for line in stack), 4)) > 2:
            yield stack[0].left, stack[0].right, heights


def _is_band(lines: list[PdfLine], left: float, right: float) -> bool:
    inside = all(left - 3 < line.rect.left and line.rect.right < right + line.rect.height for line in lines)
    return bool(lines) and inside and bool(_gaps([lines]))


def _is_prose(lines: list[PdfLine], spaces: list[tuple[float, float]]) -> bool:
    """Two columns of text between the rules under two headings."""
    left = [line for line in lines if line.rect.right <= spaces[0][0]]
    return (
        len(spaces) == 1
        and len(left) > 8
        and 2 * sum(each.rect.width > 12 * each.rect.height for each in left) > len(left)
    )


def with_tables(
    rows: list[Row], edges: Sequence[Rect], spelling: Spelling
) -> Iterator[PdfLine | tuple[Rect, DocumentTable]]:
    """A column's rows as single lines, but for the runs of them whose cells line up. `edges` are rules and tints."""
    rows = [
        [as_one(row)] if _is_justified(row, rows[max(0, place - 3) : place + 4]) else row
        for place, row in enumerate(rows)
    ]
    start = 0
    while start < len(rows):
        end = _table_end(rows, start)
        if end == start and (cells := _header_cells(rows, start)):
            rows[start] = cells
            end = _table_end(rows, start + 1)
        if end == start:
            yield as_one(rows[start])
            start += 1
            continue
        lines = [line for row in rows[start:end] for line in row]
        rect = around(line.rect for line in lines)
        across = [(left + right) / 2 for left, right in _gaps(rows[start:end])]
        down = _row_edges(rows[start:end], across[0])
        ruled = distinct((y for edge in edges if edge.within(rect).width > 0 for y in (edge.top, edge.bottom)), 4)
        ruled = [y for y in ruled if rect.top < y < rect.bottom]
        yield rect, _table(lines, across, ruled if len(ruled) > max(2, len(down) * 0.6) else down, spelling)
        start = end


def _header_cells(rows: list[Row], place: int) -> Row:
    """Headings such as STR and CON fill their cells, and stand so close that they were taken for one line."""
    line, below = as_one(rows[place]), rows[place + 1] if place + 1 < len(rows) else []
    words = line.text.split()
    if not (
        line.text.isupper()
        and 2 < len(words) in (len(below), len(below) - 1)
        and _table_end(rows, place + 1) > place + 1
    ):
        return []
    return [
        replace(line, pieces=[(word, line.style)], rect=cell.rect._replace(top=line.rect.top, bottom=line.rect.bottom))
        for word, cell in zip(words, below[-len(words) :], strict=True)
    ]


def _is_justified(row: Row, near: list[Row]) -> bool:
    """Words spread out to fill a narrow column can look like cells."""
    if len(row) == 1 or any(" " in line.text or not line.text[0].isalpha() for line in row):
        return False
    return any(len(other) == 1 and abs(other[0].rect.right - row[-1].rect.right) < 1 for other in near)


def _table_end(rows: list[Row], start: int) -> int:
    """Where the table that begins with this row ends: at once, if none does."""
    if len(rows[start]) < 2:
        return start
    end = start + 1
    while end < len(rows) and _continues(rows[start:end], rows[end]):
        end += 1
    while len(rows[end - 1]) == 1 and rows[end - 1][0].rect.left < _gaps(rows[start:end])[0][0] and end > start + 1:
        end -= 1
    full = [row for row in rows[start:end] if len(row) > 1]
    first_column_ends = _gaps(rows[start:end])[0][0]
    anchors = sum(row[0].rect.left < first_column_ends for row in rows[start:end])
    enough = (len(full) >= 2 and anchors >= 3) or (len(full) == 2 and min(map(len, full)) >= 3)
    return end if enough else start


def _continues(table: list[Row], row: Row) -> bool:
    if row[0].rect.top - table[-1][0].rect.bottom > 2.2 * row[0].rect.height:
        return False
    columns = len(_gaps(table))
    return len(_gaps([*table, row])) >= (columns if len(row) == 1 else max(1, min(columns, len(row) - 1) * 2 // 3))


def _gaps(rows: list[Row]) -> list[tuple[float, float]]:
    rects = [line.rect for row in rows for line in row]
    return gaps(rects, 0.25 * min(rect.height for rect in rects))


def _row_edges(rows: list[Row], first_column_ends: float) -> list[float]:
    """A row begins with each entry in the first column: level with it, or at the widest space above it."""
    anchors = [place for place, row in enumerate(rows) if row[0].rect.left < first_column_ends or not place]
    # The lines of one cell are drawn one after the other. So are all of them, if the table is drawn by columns.
    wrapped = {below for above, below in pairwise(anchors) if _wraps(rows[above][0], rows[below][0])}
    anchors = [place for place in anchors if place not in wrapped or len(wrapped) == len(anchors) - 1]
    edges = []
    for above, below in pairwise(anchors):
        spaces = [(rows[each][0].rect.bottom, rows[each + 1][0].rect.top) for each in range(above, below)]
        top, bottom = max(reversed(spaces), key=lambda space: (space[1] - space[0]) + (space is spaces[-1]))
        edges.append((top + bottom) / 2)
    return edges


def _wraps(line: PdfLine, below: PdfLine) -> bool:
    return below.order == line.order + 1 and below.style == line.style and line.rect.within(below.rect).width > 0


def _table(lines: list[PdfLine], across: list[float], down: list[float], spelling: Spelling) -> DocumentTable:
    cells: dict[tuple[int, int], list[PdfLine]] = {}
    for line in lines:
        cells.setdefault((bisect(down, line.rect.middle), bisect(across, line.rect.left + 2)), []).append(line)
    rows, columns = (sorted({place[axis] for place in cells}) for axis in (0, 1))
    return DocumentTable(
        tuple(tuple(_cell(cells.get((row, column), []), spelling) for column in columns) for row in rows)
    )


def _cell(lines: list[PdfLine], spelling: Spelling) -> Runs:
    return joined((as_one(row).runs for row in rows_of(lines)), spelling)
