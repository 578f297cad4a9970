"""A sheet as its reader sees it: boxes, each beside or below a caption."""

import re
from collections.abc import Iterator, Mapping

from lanthorn.importers.excel.captions import is_caption, is_example, is_hint, plain_caption
from lanthorn.importers.excel.workbook import Cell, Worksheet, address
from lanthorn.importers.ledger import Ledger

_MOST_ROWS = 16
_WIDEST_GAP = 3


class Grid:
    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.cells = Ledger({cell: text for cell, text in sheet.values.items() if not is_hint(text)}, self._label)
        self.captions = {cell: plain_caption(self.cells.peek(cell)) for cell in self.cells.left()}
        """Every cell's text in the form in which captions are compared, in reading order."""
        self._before = {self.after(cell): cell for cell in self.captions}

    def find(self, pattern: str, *, row: int | None = None) -> list[Cell]:
        """The cells that read so, and have not been taken for something else."""
        wanted = re.compile(pattern)
        return [cell for cell in self.cells.left() if row in (None, cell[0]) and wanted.fullmatch(self.captions[cell])]

    def first(self, pattern: str) -> Cell | None:
        return next(iter(self.find(pattern)), None)

    def end(self, cell: Cell) -> Cell:
        return self.sheet.boxes.get(cell, cell)

    def after(self, cell: Cell) -> Cell:
        return cell[0], self.end(cell)[1] + 1

    def below(self, cell: Cell) -> Cell:
        return self.end(cell)[0] + 1, cell[1]

    def beside(self, caption: Cell) -> Cell:
        """The box that a caption names. Where cells are not merged, a few empty ones may come between."""
        box = near = self.after(caption)
        while box not in self.cells and box not in self.sheet.boxes and box[1] - near[1] < _WIDEST_GAP:
            box = self.after(box)
        return box if box in self.cells and not is_caption(self.captions[box]) else near

    def take_beside(self, caption: Cell) -> str:
        self.cells.take(caption)
        return self.cells.take(self.beside(caption))

    def take_below(self, caption: Cell) -> str:
        self.cells.take(caption)
        box = self.below(caption)
        return "" if is_caption(self.captions.get(box, "")) else self.cells.take(box)

    def table(self, key: str, others: Mapping[str, str]) -> Iterator[dict[str, str]]:
        """The filled rows of the table that has a column headed `key`, with `others` by name. They end at a caption."""
        if (head := self.first(key)) is None:
            return
        heads = {"key": head}
        for name, pattern in others.items():
            if found := self.find(pattern, row=head[0]):
                heads[name] = min(found, key=lambda cell: abs(cell[1] - head[1]))
        self.cells.pass_over(heads.values())
        first, columns = self.below(head)[0], [column for _row, column in heads.values()]
        for row in range(first, first + _MOST_ROWS):
            if is_caption(self.captions.get((row, min(columns)), "")):
                return
            cells = {name: self.cells.take((row, column)) for name, (_row, column) in heads.items()}
            if any(cells.values()) and not any(is_example(self.sheet.values.get((row, at), "")) for at in columns):
                yield dict.fromkeys(others, "") | cells

    def pass_over_area(self, first: Cell, last: Cell) -> None:
        rows, columns = range(first[0], last[0] + 1), range(first[1], last[1] + 1)
        self.cells.pass_over(cell for cell in self.cells.left() if cell[0] in rows and cell[1] in columns)

    def _label(self, cell: Cell) -> str:
        """`N12 损失`: the address, and the caption if one stands next to it."""
        before = self.captions.get(self._before.get(cell, cell), "")
        return f"{address(cell)} {before}" if before != self.captions[cell] and is_caption(before) else address(cell)
