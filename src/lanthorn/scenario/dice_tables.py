"""Tables to roll on: those whose first column counts through the totals of some dice."""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import blake2s
from itertools import pairwise
from typing import NamedTuple

from lanthorn.scenario.live.phrase import formula
from lanthorn.scenario.model import Module, Spans, TableBlock, walk

_RANGE = re.compile(r"(\d{1,3})(?:\s*(?:[-–—−~〜,、]|to|à|bis|a|至|到)\s*(\d{1,3}))?\s*(\+|or more|以上)?[.:]?")
_DICE = re.compile(r"(?<![a-z\d])(\d{0,2})[dw](\d{1,3}|%)((?:[+-]\d{1,2})?)(?![a-z\d])", re.I)
_SIDES = (3, 4, 6, 8, 10, 12, 20)
_MOST_DICE = 4


class DiceTableRow(NamedTuple):
    least: int
    most: int
    open_ended: bool
    cells: tuple[Spans, ...]


def with_dice(grid: TableBlock) -> TableBlock:
    """The table, with its dice if it is one to roll on: those of its header, or else those that its numbers imply."""
    found = outcomes(grid)
    if len(found) < 2 or any(one.most >= other.least for one, other in pairwise(found)):
        return grid
    stated = _DICE.search(_text(grid.rows[0][0]))
    dice = f"{stated[1] or 1}D{stated[2].replace('%', '100')}{stated[3]}" if stated else _implied(found)
    if not formula(dice):
        return grid
    words = "\0".join(_text(cell) for row in grid.rows for cell in row)
    (corner, *header), *rows = grid.rows
    header.insert(0, tuple(span.but(does=None) for span in corner))  # A button there would roll, and show no row.
    return grid.but(
        rows=(tuple(header), *rows), dice=formula(dice), id=blake2s(words.encode(), digest_size=8).hexdigest()
    )


def outcomes(grid: TableBlock) -> list[DiceTableRow]:
    """Its rows by their totals, or nothing if a row has none. The header counts if it is such a row itself."""
    header, *rows = grid.rows
    found = [_outcome(row) for row in _unfolded(header, rows)]
    if None in found or len(header) < 2:
        return []
    return sorted(filter(None, [_outcome(header), *found]), key=lambda outcome: outcome.least)


def outcome_of(grid: TableBlock, total: int) -> DiceTableRow | None:
    return next((row for row in outcomes(grid) if row.least <= total and (total <= row.most or row.open_ended)), None)


def find_table(module: Module, table_id: str) -> TableBlock | None:
    blocks = (block for section in module.sections for block in walk(section.blocks))
    return next(
        (block for block in blocks if isinstance(block, TableBlock) and block.dice and block.id == table_id), None
    )


def _unfolded(header: tuple[Spans, ...], rows: list[tuple[Spans, ...]]) -> Iterator[tuple[Spans, ...]]:
    """A long table is often set as halves side by side, under a header that repeats."""
    names = [_text(cell) for cell in header]
    width = names.index(names[0], 2) if names[0] and names[0] in names[2:] else len(names)
    return filter(any, (row[start : start + width] for start in range(0, len(names), width) for row in rows))


def _outcome(row: tuple[Spans, ...]) -> DiceTableRow | None:
    if not (found := _RANGE.fullmatch(_text(row[0]))):
        return None
    least, most = (100 if number == "00" else int(number) for number in (found[1], found[2] or found[1]))
    return DiceTableRow(least, most, bool(found[3]), row[1:]) if least <= most else None


def _implied(found: list[DiceTableRow]) -> str:
    count, most = found[0].least, found[-1].most
    if any(one.most + 1 != other.least for one, other in pairwise(found)):
        return ""
    several = 1 < count <= _MOST_DICE and most / count in _SIDES
    return f"{count}D{most // count}" if count == 1 or several else ""


def _text(cell: Spans) -> str:
    return unicodedata.normalize("NFKC", "".join(span.text for span in cell)).strip()
