"""Telling the line breaks that the author meant from those that the margin made."""

import re
from collections import Counter
from dataclasses import dataclass, field

from lanthorn.conversion.document import Run, text_of
from lanthorn.conversion.joining import Spelling, ends_sentence, is_unspaced, joined, list_marker
from lanthorn.conversion.text.heading_shapes import could_be_heading, is_title_case, marked_shape
from lanthorn.conversion.text.lines import CAPITAL, TextLine, TypedSpelling, margin_of, measured, table_at

_FIELD = re.compile(r"[A-Z][\w ()'/-]{0,24}: \S|[^\s，。：、“「]{1,8}：")
_CARRIED_ON = re.compile(r"(?:[^\W\d][-\u00ad]|[,，、])\Z")
_NEVER_FIRST = tuple("，。、；：！？）」』》")
_DEEP_INDENT = 3
_LONGEST_LINE = 60


@dataclass
class Chunk:
    """A paragraph, an item, a table, or a line on its own."""

    lines: list[TextLine]
    text: str = ""
    rows: list[list[str]] = field(default_factory=list)
    set_apart: bool = False

    @property
    def after_gap(self) -> bool:
        return self.lines[0].after_gap

    @property
    def marker(self) -> str:
        return (list_marker(self.text) or ("", 0))[0]

    @property
    def words(self) -> str:
        """Without the marker."""
        return self.text[(list_marker(self.text) or ("", 0))[1] :]

    @property
    def is_line(self) -> bool:
        short = len(self.lines) == 1 and self.lines[0].width < _LONGEST_LINE and not ends_sentence(self.text)
        return not self.rows and not self.marker and (short or self.lines[0].is_stats)


def unwrapped(texts: list[str]) -> list[Chunk]:
    lines = measured(texts)
    margin = margin_of(lines)
    chunks: list[Chunk] = []
    at = 0
    while at < len(lines):
        if rows := table_at(lines, at):
            chunks.append(Chunk(lines[at : at + len(rows)], rows=rows))
        elif chunks and not chunks[-1].rows and _runs_on(chunks[-1], lines, at, margin):
            chunks[-1].lines.append(lines[at])
        else:
            chunks.append(Chunk([lines[at]]))
        at += len(rows) or 1

    spelling = TypedSpelling(lines)
    for chunk in chunks:
        text = text_of(joined(((Run(line.text),) for line in chunk.lines), spelling))
        chunk.text = re.sub(r"\s{2,}", " ", text.replace("\u00ad", ""))
    _mark_set_apart(chunks)
    return _with_capitals_restored(chunks, spelling)


def _mark_set_apart(chunks: list[Chunk]) -> None:
    indents = Counter(chunk.lines[-1].indent for chunk in chunks for _ in chunk.lines)
    deep = max(indents, key=indents.__getitem__, default=0) + _DEEP_INDENT
    above = None
    for chunk in chunks:
        # One indented line may be no more than the start of a paragraph.
        if (len(chunk.lines) > 1 or chunk.lines[0].indent == above) and not (chunk.marker or chunk.rows):
            chunk.set_apart = all(line.indent >= deep for line in chunk.lines)
        above = chunk.lines[0].indent if chunk.set_apart else None


def _with_capitals_restored(chunks: list[Chunk], spelling: Spelling) -> list[Chunk]:
    """A drop capital may come out of a PDF a little after its paragraph."""
    kept: list[Chunk] = []
    for chunk in chunks:
        for earlier in reversed(kept[-4:] if CAPITAL.fullmatch(chunk.text) else []):
            rest = re.match("[a-z]+", earlier.text)
            if rest and (spelling.count(chunk.text + rest[0]) or spelling.count(rest[0]) == 1):
                earlier.text = chunk.text + earlier.text
                break
        else:
            kept.append(chunk)
    return kept


def _runs_on(chunk: Chunk, lines: list[TextLine], at: int, margin: int) -> bool:
    last, line = lines[at - 1], lines[at]
    if last.underline or line.underline or list_marker(line.text) or marked_shape(last.text):
        return False
    unfinished = not ends_sentence(last.text)
    is_field = bool(_FIELD.match(line.text))
    if chunk.lines[0].is_stats:
        return unfinished and not line.after_gap and not is_field and _mends_stats(last.text, line.text)
    if not margin or line.is_stats or (len(chunk.lines) == 1 and _is_title(last, margin)):
        return False
    if unfinished and last.width > margin / 3 and (line.text[0].islower() or line.text.startswith(_NEVER_FIRST)):
        return True
    hanging = len(chunk.lines) == 1 and list_marker(last.text)
    if line.indent > last.indent + 1 and not hanging:
        return False
    parted = line.after_gap and not line.opens_page
    if not unfinished and (parted or is_field or marked_shape(line.text) or _is_title(line, margin)):
        return False
    return _is_full(lines, at - 1, margin, unfinished and not (is_field and _FIELD.match(last.text)))


def _is_title(line: TextLine, margin: int) -> bool:
    fits = line.width < 0.7 * margin and not _CARRIED_ON.search(line.text[-2:])
    return fits and could_be_heading(line.text) and is_title_case(line.text)


def _mends_stats(last: str, line: str) -> bool:
    """Whether a line carries on a list of skills, or gives the number of the last of them."""
    return line[0].islower() or bool(_CARRIED_ON.search(last[-2:])) or (line[0].isdigit() and last[-1].isalpha())


def _is_full(lines: list[TextLine], at: int, margin: int, unfinished: bool) -> bool:
    """Whether the next line's first word would not have fitted. A box is narrower, so the lines nearby count."""
    last, line = lines[at], lines[at + 1]
    around = max(each.width for each in lines[max(0, at - 2) : at + 3] if abs(each.indent - last.indent) <= 8)
    room = min(margin, max(around, 0.6 * margin))
    word = 2 if is_unspaced(line.text[0]) else 1 + min(len(line.text.split()[0]), 15)
    if line.after_gap and unfinished:
        flows = is_unspaced(last.text) or line.width >= 0.7 * room
        return last.width >= 0.85 * room and flows and not marked_shape(line.text)
    return max(0, last.indent - line.indent) + last.width + word > room * (0.8 if unfinished else 0.97)
