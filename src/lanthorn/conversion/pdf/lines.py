"""A page's letters, gathered into lines."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from lanthorn.conversion.document import Run, Runs
from lanthorn.conversion.joining import is_unspaced, merged
from lanthorn.conversion.pdf.geometry import Rect
from lanthorn.conversion.pdf.letters import PdfLetter
from lanthorn.conversion.pdf.styles import LetterStyle

WIDE_GAP = 0.9
"""In ems. Letters further apart than this may be in two cells or two columns."""

_KANA = re.compile("[\u3041-\u30ff ]+")
_LOOKALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fdf\uf900-\ufaff]")
"""Ligatures, and the radicals that some programs write for the characters that they look like."""


@dataclass(eq=False)
class PdfLine:
    """Letters that stand close together on one baseline: a line of a column, or of a cell."""

    pieces: list[tuple[str, LetterStyle]]
    rect: Rect
    baseline: float
    order: int
    """Its place in the order of drawing, which mostly follows the order of reading."""
    first_word: float
    """The width of what could not have been broken at its start."""
    underlined: bool = False
    """From end to end."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)

    @property
    def runs(self) -> Runs:
        return merged(Run(text, style.bold, style.italic) for text, style in self.pieces)

    @property
    def style(self) -> LetterStyle:
        return commonest_style(self.pieces)


def commonest_style(pieces: Sequence[tuple[str, LetterStyle]]) -> LetterStyle:
    if len(pieces) == 1:
        return pieces[0][1]
    counts: Counter[LetterStyle] = Counter()
    for text, style in pieces:
        counts[style] += len(text)
    return counts.most_common(1)[0][0]


def read_lines(letters: Iterator[PdfLetter], page: Rect, fences: list[Rect]) -> list[PdfLine]:
    """No line crosses a fence. Shadows, readings above Japanese words and whatever lies off the page are left out."""
    lines: list[PdfLine] = []
    seen: dict[str, Rect] = {}
    for stretch in _stretches(letters, fences):
        line = _line(stretch, len(lines))
        shadow = line.text in seen and seen[line.text].within(line.rect).area > line.rect.area / 2
        if not shadow and page.touches(line.rect):
            lines.append(line)
            seen[line.text] = line.rect
    usual = commonest_style([piece for line in lines for piece in line.pieces]).size if lines else 0
    return [line for line in lines if line.rect.height > 0.62 * usual or not _KANA.fullmatch(line.text)]


def _stretches(letters: Iterator[PdfLetter], fences: list[Rect]) -> Iterator[list[PdfLetter]]:
    stretch: list[PdfLetter] = []
    for letter in letters:
        if stretch and not _follows(stretch[-1], letter, fences):
            yield stretch
            stretch = []
        stretch.append(letter)
    if stretch:
        yield stretch


def _follows(last: PdfLetter, letter: PdfLetter, fences: list[Rect]) -> bool:
    if fences and letter.left > last.right + 2:
        gap = Rect(last.right, last.baseline - 2, letter.left, last.baseline)
        if any(map(gap.touches, fences)):
            return False
    small, large = sorted((last.style.size, letter.style.size))
    level = abs(letter.baseline - last.baseline) < 0.5 * large and large < 1.9 * small
    return level and last.left - 0.3 * large <= letter.left < last.right + WIDE_GAP * large


def _line(letters: list[PdfLetter], order: int) -> PdfLine:
    letters = _without_small_capitals(letters)
    gaps = [(after.left - before.right) / after.style.size for before, after in pairwise(letters)]
    inner = [gap for gap, letter in zip(gaps, letters[1:], strict=True) if letter.text.isalpha()]
    tracking = min(0.4, median(inner)) if len(inner) > 3 else 0
    texts = [letters[0].text]
    first_word = letters[0].right if is_unspaced(letters[0].text) else None
    for (before, letter), gap in zip(pairwise(letters), gaps, strict=True):
        guessed = gap > tracking + 0.12 if tracking > 0.08 else letter.spaced or gap > 0.25
        spaced = letter.typed or (guessed and not (is_unspaced(before.text) and is_unspaced(letter.text)))
        if first_word is None and (spaced or is_unspaced(letter.text)):
            first_word = before.right
        texts.append(" " + letter.text if spaced else letter.text)
    texts[:-1] = [text.replace("\u00ad", "") for text in texts[:-1]]
    styled = groupby(zip(texts, letters, strict=True), key=lambda pair: pair[1].style)
    pieces = [(_LOOKALIKES.sub(_plain, "".join(text for text, _ in group)), style) for style, group in styled]
    size, baseline = commonest_style(pieces).size, letters[len(letters) // 2].baseline
    rect = Rect(letters[0].left, baseline - 0.8 * size, letters[-1].right, baseline + 0.2 * size)
    return PdfLine(pieces, rect, baseline, order, (first_word or rect.right) - rect.left)


def _without_small_capitals(letters: list[PdfLetter]) -> list[PdfLetter]:
    """Programs that have no small capitals draw ordinary ones smaller. Those are lower-case letters."""
    full = {
        after.style.size: before.style.size
        for before, after in pairwise(letters)
        if 0.6 < after.style.size / before.style.size < 0.9 and (before.text + after.text).isalpha()
        if before.text.isupper() and not after.spaced and abs(before.baseline - after.baseline) < 0.5
    }
    if not full:
        return letters
    return [
        each._replace(text=each.text.lower(), style=each.style._replace(size=full[each.style.size]))
        if each.style.size in full
        else each
        for each in letters
    ]


def _plain(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0])
