"""Lines into paragraphs, which run on across columns, pages and whatever stands in their way."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lanthorn.conversion.document import Paragraph, Part, Run, Runs, text_of
from lanthorn.conversion.joining import CLOSING, ends_sentence, is_unspaced, joined, list_marker
from lanthorn.conversion.pdf.lines import PdfLine, commonest_style
from lanthorn.conversion.pdf.styles import LetterStyle
from lanthorn.conversion.pdf.typography import Typography

_LABELLED = re.compile(r"[A-Z][\w ()/]{1,24}: |[^\W\d]{1,6}：|[A-Z]{2,3} [\d—–-]")
_SKILL = re.compile(r"[A-Z.][\w ()/.-]{1,30} \d+ ?%")
_LOOK_BACK = 4
"""How many captions and footnotes may stand between the two halves of a paragraph."""


@dataclass(eq=False)
class ColumnEdges:
    """The edges of one column on one page."""

    page: int
    left: float
    right: float


class ColumnLine(NamedTuple):
    line: PdfLine
    measure: ColumnEdges

    @property
    def indent(self) -> float:
        """In ems."""
        return (self.line.rect.left - self.measure.left) / self.line.rect.height


class FinishedPart(NamedTuple):
    """A part that is already what it will be."""

    page: int
    part: Part


@dataclass(eq=False)
class PdfParagraph:
    """Lines that belong together: a paragraph or a heading, as is yet to be told."""

    lines: list[ColumnLine]
    typography: Typography
    space_above: float
    """In ems, beyond the usual between lines."""

    @property
    def page(self) -> int:
        return self.lines[0].measure.page

    @cached_property
    def runs(self) -> Runs:
        return joined((each.line.runs for each in self.lines), self.typography.spelling)

    @cached_property
    def text(self) -> str:
        return text_of(self.runs)

    @cached_property
    def style(self) -> LetterStyle:
        return commonest_style([piece for each in self.lines for piece in each.line.pieces])

    def paragraph(self) -> Paragraph:
        marker, start = list_marker(self.text) or ("", 0)
        runs = []
        for run in self.runs:
            runs += [Run(run.text[start:], run.bold, run.italic)] if start < len(run.text) else []
            start = max(0, start - len(run.text))
        return Paragraph(tuple(runs), marker)


def passages(entries: Iterable[ColumnLine | FinishedPart], typography: Typography) -> list[PdfParagraph | FinishedPart]:
    """What interrupts a paragraph comes after it."""
    found: list[PdfParagraph | FinishedPart] = []
    last: PdfParagraph | None = None
    interrupted = False
    for entry in entries:
        if isinstance(entry, FinishedPart):
            found.append(entry)
            interrupted = True
            continue
        if (last and _continues(last, entry, interrupted)) or (last := _left_unfinished(found, entry)):
            last.lines.append(entry)
        else:
            before = found[-1].lines[-1] if found and isinstance(found[-1], PdfParagraph) else None
            space = _space_between(before, entry, typography) if before else None
            found.append(last := PdfParagraph([entry], typography, 1 if space is None else space))
        interrupted = False
    return found


def _continues(passage: PdfParagraph, entry: ColumnLine, interrupted: bool) -> bool:
    before, line, typography = passage.lines[-1], entry.line, passage.typography
    space = None if interrupted else _space_between(before, entry, typography)
    finished = ends_sentence(before.line.text)
    if line.text[0] in CLOSING and _is_full(before, line, 2):
        return True
    if _changes_style(passage, line, finished) or (interrupted and finished) or (space or 0) > 1.4:
        return False
    if interrupted and len(passage.lines) == 1 and not line.text[0].islower() and before.line.style.bold:
        return False
    if _starts_an_item(passage, line, finished) or _starts_another_entry(passage, line):
        return False
    close = space is not None and space < 0.25
    if line.style.size > 1.15 * typography.body.size and close and not finished:  # A heading of several lines.
        room = before.measure.right - before.measure.left - before.line.rect.width
        alike = before.line.style[:4] == line.style[:4]
        return room < line.first_word + (
            0.45 * before.line.rect.width + 2 * line.rect.height if alike else line.rect.height
        )
    if not finished:
        return _runs_on(passage, entry, close)
    hanging = len(passage.lines) == 1 and list_marker(before.line.text)
    indented = entry.indent > before.indent + 0.6 and not hanging
    outdented = entry.indent < before.indent - 0.6 and len(passage.lines) > 1
    full = _is_full(before, line, 0.3) or _fills_its_block(passage, line)
    return full and (close or space is None) and not (indented or outdented or _LABELLED.match(line.text))


def _starts_an_item(passage: PdfParagraph, line: PdfLine, finished: bool) -> bool:
    """A dash or a number may also come in the middle of a sentence."""
    if not list_marker(line.text):
        return False
    doubtful = line.text[0] in "-–・0123456789" and not list_marker(passage.lines[0].line.text)
    return finished or not (doubtful and _is_full(passage.lines[-1], line, 1))


def _starts_another_entry(passage: PdfParagraph, line: PdfLine) -> bool:
    """In a stat block, each line opens with a few bold words or a skill, and ends with no stop."""
    first, last = passage.lines[0].line, passage.lines[-1].line
    opens_alike = all(each.pieces[0][1].bold and not each.pieces[-1][1].bold for each in (first, line))
    return bool((opens_alike and line.text[0].isupper()) or _SKILL.match(line.text)) and bool(
        re.search(r"[\d)%]\Z|DB\Z", last.text)
    )


def _runs_on(passage: PdfParagraph, entry: ColumnLine, close: bool) -> bool:
    """Whether a line goes on with a sentence that the last one left open."""
    before, line = passage.lines[-1], entry.line
    share = before.line.rect.width / max(1, before.measure.right - before.measure.left)
    if line.text[0].islower() and (share > 0.3 or before.line.text.endswith("-")):
        return True
    if _LABELLED.match(line.text) and not _is_full(before, line, 0.3):
        return False
    if is_unspaced(line.text) and entry.indent > before.indent + 0.7 and not list_marker(passage.lines[0].line.text):
        return False
    if (
        entry.measure is before.measure and entry.indent > before.indent + 3 and line.style != before.line.style
    ):  # A signature, or a label.
        return False
    if close and ((before.line.text[-1] in ",，、-" and share > 0.5) or _fills_its_block(passage, line)):
        return True
    inset = close and before.indent > 0.8 and abs(entry.indent - before.indent) < 0.3 and share > 0.7
    return inset or _is_full(before, line, 2.5 if is_unspaced(before.line.text) else 1)


def _left_unfinished(found: list[PdfParagraph | FinishedPart], entry: ColumnLine) -> PdfParagraph | None:
    """The paragraph that broke off at the foot of the last column, if a footnote or a caption came after it."""
    recent = [each for each in found[-2 * _LOOK_BACK :] if isinstance(each, PdfParagraph)][-_LOOK_BACK:]
    line = entry.line
    if not recent or (recent[-1].lines[-1].measure is entry.measure and not line.text[0].islower()):
        return None
    for passage in reversed(recent):
        before = passage.lines[-1]
        if before.line.style[:3] == line.style[:3]:
            open_ended = not ends_sentence(before.line.text) and _is_full(before, line, 1)
            plausible = line.text[0].islower() or (is_unspaced(line.text[0]) and entry.indent < 0.5)
            return passage if open_ended and plausible and passage is not recent[-1] else None
    return None


def _space_between(before: ColumnLine, entry: ColumnLine, typography: Typography) -> float | None:
    """In ems, beyond the usual between lines. None at the top of a column."""
    step = entry.line.baseline - before.line.baseline
    if step <= 0 or before.measure.page != entry.measure.page:
        return None
    return step / max(entry.line.rect.height, before.line.rect.height) - typography.leading


def _changes_style(passage: PdfParagraph, line: PdfLine, finished: bool) -> bool:
    before = passage.lines[-1].line
    last, first = before.pieces[-1][1], line.pieces[0][1]
    if last == first:
        return False
    if abs(before.style.size - line.style.size) > 0.06 * line.style.size and abs(last.size - first.size) > 0.5:
        return True
    if line.text[0].islower():
        return False
    if finished:
        return (first.bold and not last.bold) or before.style.italic != line.style.italic
    if before.style.italic and last.italic and not line.style.italic and first.bold:
        return True
    heading = len(passage.lines) < 3 and all(each.line.style.bold for each in passage.lines) and last.bold
    return heading and not first.bold and (line.text[0].isupper() or not _is_full(passage.lines[-1], line, 0.3))


def _is_full(before: ColumnLine, line: PdfLine, slack: float) -> bool:
    """Whether the next line's first word would not have fitted. `slack` is in ems."""
    return before.line.rect.right + line.first_word + slack * line.rect.height > before.measure.right


def _fills_its_block(passage: PdfParagraph, line: PdfLine) -> bool:
    """The same for a block that is narrower than its column: the lines above show where it ends."""
    if len(passage.lines) < 2:
        return False
    above, last = passage.lines[-2].line.rect, passage.lines[-1].line.rect
    return last.right + line.first_word + 0.3 * line.rect.height > above.right and last.width > 10 * last.height
