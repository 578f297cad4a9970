"""Putting the paragraphs, tables and pictures of a Word file into boxes, under headings and with captions."""

import re
from collections.abc import Iterator
from itertools import groupby

from lanthorn.conversion.document import Box, Document, DocumentTable, Heading, Illustration, Paragraph, Part, Run, Runs
from lanthorn.conversion.joining import length, list_marker, merged
from lanthorn.conversion.text.headers_and_footers import CONTENTS, CONTENTS_ENTRY
from lanthorn.conversion.word.body import Footnote, Item, WordCell, WordParagraph, WordTable, leaves
from lanthorn.conversion.word.headings import body_size, mark_headings, take_title
from lanthorn.conversion.word.styles import ParagraphFormat

_DEEP_INDENT = 1_000
_LONGEST_CAPTION = 100
_LONGEST_CELL = 1_200
_LONGEST_BOX = 6_000
_CAPTION = re.compile(
    r"(?:fig(?:ure|\.)|map|plan|plate|abb\.|carte|karte|mapa)\s|[图圖図]\s?[0-9一二三]|[（(].*[)）]\Z", re.I
)
_TABBED_ENTRY = re.compile(r"\t[0-9]{1,4}\Z")


def arranged(items: list[Item]) -> Document:
    items = _without_contents(list(_out_of_layout_tables(items)))
    passages = [item for item in leaves(items) if isinstance(item, WordParagraph)]
    _mark_boxed(passages)
    body = body_size(passages)
    title = take_title(items, body)
    mark_headings(items, body)
    return Document(list(_parts(_captioned(items))), title)


def _out_of_layout_tables(items: list[Item]) -> Iterator[Item]:
    """A table that holds whole chapters is there for its columns or its frame."""
    for item in items:
        if isinstance(item, WordTable) and _is_layout(item):
            yield from _out_of_layout_tables([each for row in item.rows for cell in row for each in cell.items])
        else:
            yield item


def _is_layout(grid: WordTable) -> bool:
    cells = [cell for row in grid.rows for cell in row]
    return any(
        _letters(cell) > _LONGEST_BOX or sum(bool(each.look.level) for each in _passages(cell)) > 2 for cell in cells
    )


def _without_contents(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    within = False
    for item in items:
        if isinstance(item, WordParagraph) and item.runs:
            typed = within and bool(CONTENTS_ENTRY.search(item.text[-40:]) or _TABBED_ENTRY.search(item.text))
            within = typed or item.look.role == "contents" or bool(CONTENTS.fullmatch(item.text))
            if within:
                continue
        kept.append(item)
    return kept


def _mark_boxed(passages: list[WordParagraph]) -> None:
    """A tint or an indent that most of the text has sets nothing apart."""
    looks = [passage.look for passage in passages for _ in range(0, len(passage.text), 20)]
    tints, indents = sorted(look.tint for look in looks), sorted(look.indent for look in looks)
    usual = (
        ParagraphFormat(tint=tints[len(looks) // 2], indent=indents[len(looks) // 2]) if looks else ParagraphFormat()
    )
    for passage in passages:
        look = passage.look
        ruled = "left" in look.borders or {"top", "bottom"} <= look.borders
        indented = look.indent - usual.indent >= _DEEP_INDENT and not (passage.marker or list_marker(passage.text))
        passage.boxed = ruled or indented or look.framed or look.role == "quote" or look.tint not in ("", usual.tint)


def _captioned(items: list[Item]) -> list[Item]:
    kept: list[Item] = []
    for item in items:
        last = kept[-1] if kept else None
        if (
            isinstance(last, Illustration)
            and not last.caption
            and isinstance(item, WordParagraph)
            and _is_caption(item)
        ):
            kept[-1] = Illustration(last.picture, re.sub(r"\A[（(](.*)[)）]\Z", r"\1", " ".join(item.text.split())))
        elif isinstance(item, Illustration) and isinstance(last, WordParagraph) and last.look.role == "caption":
            kept[-1] = Illustration(item.picture, " ".join(last.text.split()))
        else:
            kept.append(item)
    return kept


def _is_caption(passage: WordParagraph) -> bool:
    if passage.look.role == "caption":
        return True
    if passage.level or passage.boxed or not 0 < length(passage.text) <= _LONGEST_CAPTION:
        return False
    styled = passage.bold or all(run.italic for run in passage.runs)
    return passage.look.centred or bool(_CAPTION.match(passage.text)) or (styled and passage.text[-1] not in ".。")


def _parts(items: list[Item]) -> Iterator[Part]:
    """Notes come after the box that refers to them, since it may be read aloud."""
    frame: object = None
    framed: list[tuple[object, Item]] = []
    for item in items:
        if isinstance(item, WordParagraph):
            look = item.look
            frame = (look.borders, look.tint, look.role) if item.boxed and not item.level else None
        elif not isinstance(item, Footnote):
            frame = None
        framed.append((frame, item))
    for frame, group in groupby(framed, lambda each: each[0]):
        alike = [item for _, item in group]
        for stretch in [alike] if frame else ([item] for item in alike):
            parts = [part for item in stretch for part in _item(item)]
            yield from _boxed(parts) if frame else parts
            yield from (Paragraph(item.runs) for item in leaves(stretch) if isinstance(item, Footnote))


def _item(item: Item) -> Iterator[Part]:
    if isinstance(item, WordTable):
        yield from _grid(item)
    elif isinstance(item, WordParagraph):
        if item.runs and item.level:
            yield Heading(" ".join(item.text.split()).rstrip(":："), item.level)
        elif item.runs:
            yield _paragraph(item)
    elif not isinstance(item, Footnote):
        yield item


def _paragraph(passage: WordParagraph) -> Paragraph:
    first = passage.runs[0]
    if not passage.marker and (typed := list_marker(first.text)):
        return Paragraph((first._replace(text=first.text[typed[1] :]), *passage.runs[1:]), typed[0])
    return Paragraph(passage.runs, passage.marker)


def _boxed(parts: list[Part]) -> list[Part]:
    """A box within a box is only its words, and a frame round pictures is nothing."""
    inside = [each for part in parts for each in (part.parts if isinstance(part, Box) else [part])]
    return [Box(tuple(inside))] if any(isinstance(part, Paragraph | DocumentTable) for part in inside) else inside


def _grid(grid: WordTable) -> Iterator[Part]:
    rows = [row for row in grid.rows if any(_letters(cell) or _is_rich(cell) for cell in row)]
    cells = [cell for row in rows for cell in row]
    if all(len(row) == 1 for row in rows):
        yield from _boxed(_inside([item for cell in cells for item in cell.items]))
    elif any(
        _letters(cell) > _LONGEST_CELL or any(isinstance(each, WordTable) for each in cell.items) for cell in cells
    ):
        for cell in cells:
            yield from _boxed(_inside(cell.items))
    else:
        for across, group in groupby(rows, lambda row: len(row) == 1):
            alike = list(group)
            yield from _inside([item for row in alike for item in row[0].items]) if across else _table(alike)


def _inside(items: list[Item]) -> list[Part]:
    for item in items:
        if isinstance(item, WordParagraph) and item.look.level:
            item.runs = merged(run._replace(bold=True) for run in item.runs)
    return [part for item in _captioned(items) for part in _item(item)]


def _table(rows: list[list[WordCell]]) -> Iterator[Part]:
    """Markdown has no room for pictures in a cell, so they follow the table."""
    if any(_letters(cell) for row in rows for cell in row):
        yield DocumentTable(
            tuple(tuple(each for cell in row for each in (_words(cell), *[()] * (cell.span - 1))) for row in rows)
        )
    yield from _inside(
        [item for row in rows for cell in row for item in cell.items if not isinstance(item, WordParagraph)]
    )


def _words(cell: WordCell) -> Runs:
    return merged([run for passage in _passages(cell) for run in (Run("\n"), *passage.runs)][1:])


def _passages(cell: WordCell) -> list[WordParagraph]:
    return [item for item in leaves(cell.items) if isinstance(item, WordParagraph) and item.runs]


def _letters(cell: WordCell) -> int:
    return sum(length(passage.text) for passage in _passages(cell))


def _is_rich(cell: WordCell) -> bool:
    return not all(isinstance(item, WordParagraph) for item in cell.items)
