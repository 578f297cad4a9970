"""How a book sets its running text, against which all else is told apart."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from lanthorn.conversion.joining import Spelling
from lanthorn.conversion.pdf.lines import PdfLine, commonest_style
from lanthorn.conversion.pdf.page import PageContent
from lanthorn.conversion.pdf.styles import LetterStyle


@dataclass(frozen=True)
class Typography:
    body: LetterStyle
    families: frozenset[str]
    """The typefaces of the running text. A Chinese book has another for its Latin letters."""
    leading: float
    """From one baseline to the next, in ems."""
    measure: float
    """The width of a full line."""
    margins: frozenset[int]
    """Where its columns begin."""
    spelling: Spelling


def body_style(pages: list[PageContent]) -> LetterStyle:
    return commonest_style([piece for page in pages for line in page.lines for piece in line.pieces])


def typography_of(pages: list[PageContent]) -> Typography:
    body = body_style(pages)
    lines = [line for page in pages for line in page.lines]
    running = [line for line in lines if abs(line.style.size - body.size) < 0.3]
    widths = sorted(line.rect.width for line in running)
    measure = widths[len(widths) * 4 // 5]
    full = [line for line in running if line.rect.width > 0.8 * measure]
    families = frozenset(style.family for line in full for _, style in line.pieces if not style.bold)
    lefts = Counter(round(line.rect.left) for line in full)
    margins = frozenset(left for left, count in lefts.items() if count > 0.08 * len(full))
    spelling = Spelling(line.text for line in lines)
    return Typography(body, families, _leading(running, measure), measure, margins, spelling)


def _leading(lines: list[PdfLine], measure: float) -> float:
    steps = Counter(
        round((after.baseline - line.baseline) / line.style.size, 1)
        for line, after in pairwise(lines)
        if line.rect.width > 0.8 * measure
    )
    return next((step for step, _ in steps.most_common() if 0.9 <= step <= 3.5), 1.2)
