"""How each letter of a page is set: its size, weight, slant, typeface and colour."""

import ctypes
import math
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdfium2 import raw

_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?:ital)?$|[-,]bd|^(?:cm|sf|ec)(?:ss)?b[xi]|W[6-9]$", re.I)
_ITALIC = re.compile(r"ital|oblique|slant|[-,]\w*it$|^(?:cm|sf|ec)(?:bx)?(?:ti|sl|bi)\d", re.I)
_NAMELESS = re.compile(r"(?:[A-Z]{1,2}|Font)?[\d_]*|TT[\dA-F]+\w*")
_ITALIC_FLAG, _FORCE_BOLD_FLAG = 1 << 6, 1 << 18
_EM = 48
"""Pixels, at which a font with no name is looked at."""
_BOLD_STEM = 0.108
"""In ems. The stems of text faces measure 0.06 to 0.095, and those of their bolds 0.12 and more."""
_ITALIC_SHEAR = 0.22


class LetterStyle(NamedTuple):
    size: float
    bold: bool
    italic: bool
    family: str
    colour: tuple[int, int, int]


class Typeface(NamedTuple):
    family: str
    bold: bool
    italic: bool


class StyleCache:
    """Letters that are drawn together share a style, so it is looked up once for them all."""

    def __init__(self, text: pypdfium2.PdfTextPage, frame: pypdfium2.PdfMatrix, *, downwards: bool) -> None:
        self.askew = 0
        """How many letters have been passed over."""
        self._text = text
        self._frame = frame
        self._downwards = downwards
        self._faces: dict[bytes, Typeface] = {}
        self._drawn = b""
        self._style: LetterStyle | None = None
        self._matrix = raw.FS_MATRIX()
        self._colour = [ctypes.c_uint() for _ in "rgba"]

    def at(self, index: int) -> LetterStyle | None:
        """None for a letter that is askew or see-through, as a watermark's are."""
        drawn = raw.FPDFText_GetTextObject(self._text.raw, index)
        if bytes(drawn) != self._drawn:
            self._drawn, self._style = bytes(drawn), self._read(index, drawn) if drawn else None
        self.askew += self._style is None
        return self._style

    def _read(self, index: int, drawn: Any) -> LetterStyle | None:
        text, matrix, frame = self._text.raw, self._matrix, self._frame
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetFillColor(text, index, *self._colour)
        red, green, blue, opacity = (each.value for each in self._colour)
        along = matrix.a * frame.a + matrix.b * frame.c, matrix.a * frame.b + matrix.b * frame.d
        up = matrix.c * frame.a + matrix.d * frame.c, matrix.c * frame.b + matrix.d * frame.d
        if self._downwards and abs(along[1]) > abs(along[0]):  # Letters stand upright in a line that is on its side.
            along, up = (abs(along[1]), along[0]), up[::-1]
        size = abs(raw.FPDFText_GetFontSize(text, index) * up[1])
        if abs(math.atan2(along[1], along[0])) > 0.1 or 0 < opacity < 100 or size < 2:
            return None
        font = raw.FPDFTextObj_GetFont(drawn)
        if (face := self._faces.get(bytes(font))) is None:
            face = self._faces[bytes(font)] = _named(font) or _measured(self._specimens(font, index))
        # Fonts that have no bold or italic, as most Chinese ones have not, are outlined or sheared instead.
        outlined = raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        sheared = abs(up[0]) > 0.15 * abs(up[1])
        return LetterStyle(
            round(size, 1), face.bold or outlined, face.italic or sheared, face.family, (red, green, blue)
        )

    def _specimens(self, font: Any, start: int) -> Iterator[Image.Image]:
        """The ink of the next things that are drawn in a font."""
        page, last = self._text.page, b""
        for index in range(start, min(start + 2_000, self._text.count_chars())):
            drawn = raw.FPDFText_GetTextObject(self._text.raw, index)
            if not drawn or bytes(drawn) == last or bytes(raw.FPDFTextObj_GetFont(drawn)) != bytes(font):
                continue
            last, matrix = bytes(drawn), raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(drawn, matrix)
            size = abs(raw.FPDFText_GetFontSize(self._text.raw, index) * matrix.d)
            if size > 0.5 and (ink := raw.FPDFTextObj_GetRenderedBitmap(page.pdf, page, drawn, _EM / size)):
                yield pypdfium2.PdfBitmap.from_raw(ink).to_pil().getchannel("A")


def _named(font: Any) -> Typeface | None:
    written = ctypes.create_string_buffer(200)
    raw.FPDFFont_GetBaseFontName(font, written, len(written))
    name = written.value.decode(errors="replace").rpartition("+")[2].removesuffix("-Identity-H")
    if _NAMELESS.fullmatch(name):
        return None
    flags = max(0, raw.FPDFFont_GetFlags(font))
    bold, italic = _BOLD.search(name) or flags & _FORCE_BOLD_FLAG, _ITALIC.search(name) or flags & _ITALIC_FLAG
    return Typeface(re.split(r"[-,\d]", name)[0], bool(bold), bool(italic))


def _measured(specimens: Iterator[Image.Image]) -> Typeface:
    """Printing to PDF often loses a font's name. Its letters still show whether it is bold or italic."""
    stems: list[int] = []
    upright = leaning = 0
    for ink in islice(specimens, 24):
        ink = ink.crop((-_EM // 2, 0, min(ink.width, 24 * _EM) + _EM // 2, ink.height))
        stems += map(len, re.findall(rb"[\x80-\xff]+", ink.tobytes()))
        upright += _stacking(ink)
        shear = (1, -_ITALIC_SHEAR, _ITALIC_SHEAR * ink.height / 2, 0, 1, 0)
        leaning += _stacking(ink.transform(ink.size, Image.Transform.AFFINE, shear))
        if len(stems) > 1_500:
            break
    middling = sorted(stems)[len(stems) // 4 : len(stems) * 3 // 4]
    return Typeface("", bool(middling) and sum(middling) / len(middling) > _BOLD_STEM * _EM, leaning > upright)


def _stacking(ink: Image.Image) -> int:
    """Greatest where the strokes stand straight up."""
    return sum((depth * ink.height) ** 2 for depth in ink.resize((ink.width, 1), Image.Resampling.BOX).tobytes())
