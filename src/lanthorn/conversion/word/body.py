"""From mammoth's elements to paragraphs that know how they look, tables and pictures."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from mammoth import documents

from lanthorn.conversion.document import Doubt, Illustration, Run, Runs, text_of
from lanthorn.conversion.joining import merged
from lanthorn.conversion.word.drawings import PictureReader
from lanthorn.conversion.word.styles import ParagraphFormat

_MOST_COLUMNS = 63
"""As in Word."""
_LETTERS = str.maketrans({"\u00ad": None, "\u200b": None, "\u2011": "-", "\u00a0": " "})


@dataclass
class WordParagraph:
    runs: Runs
    look: ParagraphFormat
    size: float
    """That of most of its letters, in points."""
    marker: str = ""
    level: int = 0
    """Set once it is found to be a heading."""
    boxed: bool = False

    @property
    def bold(self) -> bool:
        return all(run.bold for run in self.runs if run.text.strip(":： "))

    @property
    def text(self) -> str:
        return text_of(self.runs)


@dataclass
class WordCell:
    items: "list[Item]" = field(default_factory=list)
    span: int = 1


@dataclass
class WordTable:
    rows: list[list[WordCell]]


@dataclass
class Footnote:
    """A footnote or an endnote."""

    runs: Runs


Item = WordParagraph | WordTable | Footnote | Illustration | Doubt


class BodyReader:
    def __init__(self, words: Any, looks: list[ParagraphFormat], gallery: PictureReader) -> None:
        self._words = words
        self._looks = looks
        self._gallery = gallery
        self._counts: dict[str, list[int]] = {}
        self._notes: dict[tuple[str, str], str] = {}
        self._capital = ""

    def items(self) -> list[Item]:
        return list(self._items(self._words.children))

    def _items(self, elements: Iterable[Any]) -> Iterator[Item]:
        for element in elements:
            if isinstance(element, documents.Paragraph):
                yield from self._paragraph(element)
            elif isinstance(element, documents.Table):
                yield self._grid(element)

    def _paragraph(self, paragraph: Any) -> list[Item]:
        look = self._looks[int(paragraph.style_id)]
        runs: list[Run] = []
        sizes: Counter[float] = Counter()
        attached: list[Item] = []
        for run in (each for each in paragraph.children if isinstance(each, documents.Run)):
            text = "".join(self._text(child, attached) for child in run.children)
            runs.append(Run(text.translate(_LETTERS), run.is_bold, run.is_italic))
            sizes[run.font_size] += len(text.strip())
        if look.drop_capital:
            self._capital = text_of(tuple(runs)).strip()
            return attached
        if runs and self._capital:
            runs[0], self._capital = runs[0]._replace(text=self._capital + runs[0].text), ""
        words = _stripped(merged(runs))
        if not words and attached:
            return attached
        marker = self._marker(paragraph.numbering, look) if words else ""
        return [WordParagraph(words, look, max(sizes, key=sizes.__getitem__, default=0), marker), *attached]

    def _text(self, element: Any, attached: list[Item]) -> str:
        match element:
            case documents.Text():
                return str(element.value).replace("\n", " ")
            case documents.Tab():
                return "\t"
            case documents.Break():
                return "\n" if element.break_type == "line" else " "
            case documents.Checkbox():
                return "☒" if element.checked else "☐"
            case documents.NoteReference():
                return self._note(element, attached)
            case documents.Bookmark():
                attached += filter(None, [self._gallery.take(int(element.name))])
        return ""

    def _note(self, reference: Any, attached: list[Item]) -> str:
        key = reference.note_type, reference.note_id
        if key not in self._notes:
            try:
                body = self._words.notes.resolve(reference).body
            except KeyError:
                return ""
            mark = self._notes[key] = f"[{len(self._notes) + 1}]"
            items = list(leaves(self._items(body)))
            words = (run for item in items if isinstance(item, WordParagraph) for run in (Run(" "), *item.runs))
            attached += [
                Footnote(merged([Run(mark), *words])),
                *(item for item in items if not isinstance(item, WordParagraph)),
            ]
        return self._notes[key]

    def _marker(self, numbering: Any, look: ParagraphFormat) -> str:
        if numbering is None or not numbering.is_ordered:
            return "-" if numbering else ""
        depth = int(numbering.level_index) if re.fullmatch("[0-8]", numbering.level_index) else 0
        counts = self._counts.setdefault(look.list_id, [0] * 9)
        counts[depth:] = [counts[depth] + 1, *[0] * (8 - depth)]
        return f"{counts[depth]}."

    def _grid(self, table: Any) -> WordTable:
        rows: list[list[WordCell]] = []
        reaches: dict[int, int] = {}  # By column, the first row that a cell above does not run down into.
        for row in (each for each in table.children if isinstance(each, documents.TableRow)):
            cells: list[WordCell] = []
            column = 0
            for cell in (each for each in row.children if isinstance(each, documents.TableCell)):
                while reaches.get(column, 0) > len(rows):
                    cells.append(WordCell())
                    column += 1
                cells.append(WordCell(list(self._items(cell.children)), min(max(cell.colspan, 1), _MOST_COLUMNS)))
                reaches |= dict.fromkeys(range(column, column + cells[-1].span), len(rows) + cell.rowspan)
                column += cells[-1].span
            rows.append(cells)
        return WordTable(rows)


def leaves(items: Iterable[Item]) -> Iterator[Item]:
    """With each table replaced by what it holds."""
    for item in items:
        if isinstance(item, WordTable):
            yield from leaves(each for row in item.rows for cell in row for each in cell.items)
        else:
            yield item


def _stripped(runs: Runs) -> Runs:
    inked = [index for index, run in enumerate(runs) if run.text.strip()]
    if not inked:
        return ()
    kept = list(runs[inked[0] : inked[-1] + 1])
    kept[0] = kept[0]._replace(text=kept[0].text.lstrip())
    kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip())
    return tuple(kept)
