"""The text of a page or a box as one stream: column after column, with its tables picked out."""

from collections.abc import Iterator, Sequence

from lanthorn.conversion.pdf.columns import Column, Inset, Item, columns
from lanthorn.conversion.pdf.contents import is_contents_table, without_contents
from lanthorn.conversion.pdf.geometry import Rect
from lanthorn.conversion.pdf.lines import PdfLine
from lanthorn.conversion.pdf.paragraphs import ColumnEdges, ColumnLine, FinishedPart
from lanthorn.conversion.pdf.rows import rows_of
from lanthorn.conversion.pdf.tables import with_tables
from lanthorn.conversion.pdf.typography import Typography


def flow(
    items: list[Item], page: int, limit: float, edges: Sequence[Rect], typography: Typography
) -> Iterator[ColumnLine | FinishedPart]:
    """`limit` is how far right any line could reach, and `edges` are the rules and tints that may divide a table."""
    for column in columns(items, limit, typography.margins):
        lines = [item for item in column.items if isinstance(item, PdfLine)]
        insets, text = [item for item in column.items if isinstance(item, Inset)], []
        for entry in with_tables(rows_of(lines), edges, typography.spelling):
            if isinstance(entry, PdfLine):
                text.append(entry)
            elif not is_contents_table(entry[1]):
                insets.append(Inset(*entry))
        entries: list[Item] = [*without_contents(text), *insets]
        measure = _measure(text, column, page, typography)
        for each in sorted(entries, key=lambda each: each.rect.top):
            yield ColumnLine(each, measure) if isinstance(each, PdfLine) else FinishedPart(page, each.part)


def _measure(lines: list[PdfLine], column: Column, page: int, typography: Typography) -> ColumnEdges:
    """Marks hang out into the margin, and a column of short lines reaches no margin at all."""
    if not lines:
        return ColumnEdges(page, 0, column.limit)
    lefts, rights = sorted(line.rect.left for line in lines), sorted(line.rect.right for line in lines)
    left = lefts[len(lefts) // 10]
    long = [right for right in rights if right > rights[-1] - 2 * typography.body.size]
    reached = long[len(long) // 2]
    return ColumnEdges(page, left, max(reached, min(column.limit, left + typography.measure)))
