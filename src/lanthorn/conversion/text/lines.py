"""The lines of a plain text, and what can be told from measuring them."""

import re
from dataclasses import dataclass
from itertools import pairwise
from unicodedata import east_asian_width

from lanthorn.conversion.joining import Spelling, ends_sentence, list_marker
from lanthorn.conversion.text.headers_and_footers import NEW_PAGE
from lanthorn.importers.statblock.lines import is_stat_line

_RULE = re.compile(r"([-=~_*#+^─━═＝－—・·])(?: ?\1){2,}")
_GAP = re.compile(r"[ \t\u3000]{2,}|\t")
CAPITAL = re.compile("[A-Z]")
_NARROWEST, _WIDEST = 24, 140
_BROKEN = re.compile(r"([^\W\d_]{1,40})-\n([^\W\d_]+)")
_LINES_TO_A_HYPHEN = 15


@dataclass
class TextLine:
    text: str
    indent: int
    width: int
    """Of its words, in columns."""
    after_gap: bool
    is_stats: bool
    opens_page: bool
    underline: str = ""


class TypedSpelling(Spelling):
    """An editor breaks no words. If few lines end in a hyphen, and no such word is found whole, they are all meant."""

    def __init__(self, lines: list[TextLine]) -> None:
        super().__init__(line.text for line in lines)
        ends = (_BROKEN.search(f"{a.text[-41:]}\n{b.text[:40]}") for a, b in pairwise(lines) if a.text[-1] == "-")
        broken = [found[1] + found[2] for found in ends if found]
        self._all_meant = len(broken) * _LINES_TO_A_HYPHEN <= len(lines) and not any(map(self.count, broken))

    def is_hyphenated(self, head: str, tail: str) -> bool:
        return self._all_meant or super().is_hyphenated(head, tail)


def measured(texts: list[str]) -> list[TextLine]:
    """Without the empty ones and the rules, and with drop capitals back in their words."""
    lines: list[TextLine] = []
    gap, new_page = True, False
    for raw in texts:
        text = raw.strip()
        rule = _RULE.fullmatch(text)
        if rule and not gap and " " not in text:
            lines[-1].underline = rule[1]
        if text and not rule:
            indent = _width(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
            if lines and CAPITAL.fullmatch(lines[-1].text) and lines[-1].text not in "AI" and text[0].islower():
                capital = lines.pop()
                text, gap = capital.text + text, capital.after_gap
            lines.append(TextLine(text, indent, _width(text), gap, is_stat_line(text), new_page))
        gap = not text or bool(rule)
        new_page = raw == NEW_PAGE or (new_page and not text)
    return lines


def _width(text: str) -> int:
    return (
        len(text)
        if text.isascii()
        else sum(1 + (east_asian_width(letter) in "WF" or letter in "“”—…") for letter in text)
    )


def margin_of(lines: list[TextLine]) -> int:
    """The width at which the text was wrapped, or 0 if it was not: many lines stop there in mid-sentence."""
    long = [line for line in lines if line.width >= _NARROWEST and not line.is_stats]
    broken = sorted(line.width for line in long if not ends_sentence(line.text))
    margin = broken[len(broken) * 3 // 4] if broken else 0
    near = sum(0.7 * margin <= width <= 1.2 * margin for width in broken)
    beyond = sum(line.width > 1.5 * margin for line in long)
    return margin if margin <= _WIDEST and near >= max(2, len(long) / 4, 3 * beyond) else 0


def table_at(lines: list[TextLine], start: int) -> list[list[str]]:
    """Three or more lines with their cells parted by tabs, or lined up with spaces."""
    rows: list[list[str]] = []
    for at in range(start, len(lines)):
        line = lines[at]
        cells = _GAP.split(line.text)
        if len(cells) < 2 or line.is_stats or list_marker(line.text):
            break
        parted = line.after_gap and not lines[at - 1].underline
        if rows and (parted or len(cells) != len(rows[0]) or not _lined_up(lines[start], line)):
            break
        rows.append(cells)
    return rows if len(rows) >= 3 else []


def _lined_up(first: TextLine, second: TextLine) -> bool:
    def starts(line: TextLine) -> list[int]:
        return [line.indent + _width(line.text[: gap.end()]) for gap in _GAP.finditer(line.text)]

    return "\t" in second.text or all(abs(a - b) <= 2 for a, b in zip(starts(first), starts(second), strict=True))
