"""The letters of a page, each with its place and its style."""

import ctypes
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from lanthorn.conversion.pdf.styles import LetterStyle, StyleCache

_BROKEN_WORD = 2
"""What pdfium puts for a hyphen at the end of a line."""


class PdfLetter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    style: LetterStyle
    spaced: bool
    """Whether a space stands before it."""
    typed: bool
    """Whether that space is in the file, and is not pdfium's guess."""


def letters_of(
    text: pypdfium2.PdfTextPage, styles: StyleCache, frame: pypdfium2.PdfMatrix, *, downwards: bool
) -> Iterator[PdfLetter]:
    """In the order in which they are drawn. `frame` takes the PDF's own coordinates to ours.

    This loop is most of the time that a book takes, so it calls pdfium directly and as seldom as it can.
    """
    page, box = text.raw, raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()
    a, b, c, d, e, f = frame.get()
    spaced, typed, high = False, False, 0
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(page, index)
        if 0xD800 <= code < 0xDC00:
            high = code
            continue
        if 0xDC00 <= code < 0xE000:
            code = 0x10000 + ((high & 0x3FF) << 10) + (code & 0x3FF)
        letter = "-" if code == _BROKEN_WORD else chr(code) if 8 < code < 0x110000 else "\ufffd"
        if letter.isspace():
            spaced = spaced or letter not in "\r\n"
            typed = typed or not raw.FPDFText_IsGenerated(page, index)
        elif style := styles.at(index):
            raw.FPDFText_GetLooseCharBox(page, index, box)
            raw.FPDFText_GetCharOrigin(page, index, x, y)
            one, other = a * box.left + c * box.top + e, a * box.right + c * box.bottom + e
            baseline = b * (box.left + box.right) / 2 + 0.3 * style.size if downwards else b * x.value + d * y.value
            yield PdfLetter(letter, min(one, other), max(one, other), baseline + f, style, spaced, typed)
            spaced = typed = False
