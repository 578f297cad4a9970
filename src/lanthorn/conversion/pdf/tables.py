"""Tables: those that are ruled into cells, and those that are only lined up."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lanthorn.conversion.document import Runs, Table
from lanthorn.conversion.joining import Spelling, joined
from lanthorn.conversion.pdf.columns import gaps
from lanthorn.conversion.pdf.geometry import Rect, around, distinct
from lanthorn.conversion.pdf.lines import Line
from lanthorn.conversion.pdf.rows import Row, as_one, rows_of


def ruled_table(lines: list[Line], rules: list[Rect], spelling: Spelling) -> Table | None:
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


def with_tables(rows: list[Row], edges: Sequence[Rect], spelling: Spelling) -> Iterator[Line | tuple[Rect, Table]]:
    """A column's rows as single lines, but for the runs of them whose cells line up. `edges` are rules and tints."""
    start = 0
    while start < len(rows):
        end = _table_end(rows, start)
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
    anchors = sum(row[0].rect.left < _gaps(rows[start:end])[0][0] for row in rows[start:end])
    enough = (len(full) >= 2 and anchors >= 3) or (len(full) == 2 and min(map(len, full)) >= 3)
    return end if enough else start


def _continues(table: list[Row], row: Row) -> bool:
    if row[0].rect.top - table[-1][0].rect.bottom > 2.2 * row[0].rect.height:
        return False
    columns = len(_gaps(table))
    return len(_gaps([*table, row])) >= (columns if len(row) == 1 else max(1, min(columns, len(row) - 1) * 2 // 3))


def _gaps(rows: list[Row]) -> list[tuple[float, float]]:
    rects = [line.rect for row in rows for line in row]
    return gaps(rects, min(0.25 if len(rows) == 1 else 0.5, 1) * rects[0].height)


def _row_edges(rows: list[Row], first_column_ends: float) -> list[float]:
    """A row begins with each entry in the first column: level with it, or at the widest space above it."""
    anchors = [
        number
        for number, row in enumerate(rows)
        if row[0].rect.left < first_column_ends and not (len(row) == 1 and row[0].text[:1].islower())
    ]
    edges = []
    for above, below in pairwise(anchors):
        spaces = [(rows[each][0].rect.bottom, rows[each + 1][0].rect.top) for each in range(above, below)]
        top, bottom = max(reversed(spaces), key=lambda space: (space[1] - space[0]) + (space is spaces[-1]))
        edges.append((top + bottom) / 2)
    return edges


def _table(lines: list[Line], across: list[float], down: list[float], spelling: Spelling) -> Table:
    cells: dict[tuple[int, int], list[Line]] = {}
    for line in lines:
        cells.setdefault((bisect(down, line.rect.middle), bisect(across, line.rect.left + 2)), []).append(line)
    rows, columns = (sorted({place[axis] for place in cells}) for axis in (0, 1))
    return Table(tuple(tuple(_cell(cells.get((row, column), []), spelling) for column in columns) for row in rows))


def _cell(lines: list[Line], spelling: Spelling) -> Runs:
    return joined((as_one(row).runs for row in rows_of(lines)), spelling)
