"""What is drawn on one page: lines of text, shapes and images."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import pypdfium2
from pypdfium2 import PdfMatrix, raw

from lanthorn.conversion.pdf.geometry import Rect, around
from lanthorn.conversion.pdf.letters import letters_of
from lanthorn.conversion.pdf.lines import PdfLine, read_lines
from lanthorn.conversion.pdf.styles import StyleCache

_THIN = 3.0
"""In points. A shape thinner than this is a rule."""
_MOST_SEGMENTS = 400
"""A path of more is a drawing, and is not taken apart."""
_MOST_SHAPES = 3_000
"""So many make a drawing too. The rest add nothing to that."""


class Shape(NamedTuple):
    kind: Literal["rule", "panel", "blank", "stroke"]
    """A straight line along or down the page; a tint or a frame; a white patch; or any other part of a drawing."""
    rect: Rect


class PlacedImage(NamedTuple):
    rect: Rect
    pixels: tuple[int, int]
    weight: int
    """Its length in the file. With its pixels, this tells the same image on another page."""
    ornament: bool = False
    """Met again and again. It may be the paper of a box, but it is no picture."""


@dataclass
class PageContent:
    number: int
    rect: Rect
    turn: int = 0
    """Degrees clockwise by which it is turned from the way it is displayed, so that its text is level."""
    downwards: bool = False
    """Whether it is written from top to bottom. Then its pictures are not on their side, though its lines are."""
    lines: list[PdfLine] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    images: list[PlacedImage] = field(default_factory=list)
    askew: int = 0
    """How many letters were left out for being at a slant or see-through."""


def read_page(page: pypdfium2.PdfPage, number: int) -> PageContent:
    with closing(page.get_textpage()) as text:
        downwards = _runs_downwards(text)
        angle = 270 if downwards else _text_angle(text, page.get_rotation())
        frame, rect = _frame(page, angle)
        shapes, images = _graphics(page, frame, rect)
        fences = [each for kind, each in shapes if kind == "rule" and each.height > max(each.width, 6)]
        styles = StyleCache(text, frame, downwards=downwards)
        lines = read_lines(letters_of(text, styles, frame, downwards=downwards), rect, fences)
    return PageContent(
        number, rect, (angle - page.get_rotation()) % 360, downwards, lines, shapes, images, styles.askew
    )


def hide_text(page: pypdfium2.PdfPage) -> None:
    """Until the page is loaded again."""
    for drawn, _ in _objects(page.raw, PdfMatrix()):
        if raw.FPDFPageObj_GetType(drawn) == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetIsActive(drawn, False)


def _runs_downwards(text: pypdfium2.PdfTextPage) -> bool:
    """Whether most of its Chinese or Japanese letters stand each under the last, as Japanese is often set."""
    count, votes = text.count_chars(), 0
    for index in range(0, count - 1, max(1, count // 40)):
        if all(0x3000 < raw.FPDFText_GetUnicode(text.raw, each) < 0xA000 for each in (index, index + 1)):
            (left, bottom, right, _), (next_left, next_bottom, *_) = (
                text.get_charbox(each, loose=True) for each in (index, index + 1)
            )
            votes += 1 if abs(next_left - left) < (right - left) / 2 < bottom - next_bottom else -1
    return votes > 3


def _text_angle(text: pypdfium2.PdfTextPage, displayed: int) -> int:
    """The quarter turn that makes most of the text level: a wide table is often set on its side."""
    count, matrix = text.count_chars(), raw.FS_MATRIX()
    angles: Counter[int] = Counter()
    for index in range(0, count, max(1, count // 40)):
        if not raw.FPDFText_IsGenerated(text.raw, index) and raw.FPDFText_GetMatrix(text.raw, index, matrix):
            angles[round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360] += 1
    angle = max((displayed, 0, 90, 180, 270), key=lambda each: angles[each])
    return angle if count > 200 or not angles[displayed] else displayed


def _frame(page: pypdfium2.PdfPage, angle: int) -> tuple[PdfMatrix, Rect]:
    left, bottom, right, top = page.get_bbox()
    matrices = {
        0: (1, 0, 0, -1, -left, top),
        90: (0, 1, 1, 0, -bottom, -left),
        180: (-1, 0, 0, 1, right, -bottom),
        270: (0, -1, -1, 0, top, right),
    }
    width, height = (right - left, top - bottom) if angle in (0, 180) else (top - bottom, right - left)
    return PdfMatrix(*matrices[angle]), Rect(0, 0, width, height)


def _graphics(page: pypdfium2.PdfPage, frame: PdfMatrix, rect: Rect) -> tuple[list[Shape], list[PlacedImage]]:
    shapes: list[Shape] = []
    images = []
    for drawn, matrix in _objects(page.raw, frame):
        kind = raw.FPDFPageObj_GetType(drawn)
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            images.append(_image(drawn, matrix, rect))
        elif kind == raw.FPDF_PAGEOBJ_SHADING:
            shapes.append(Shape("panel", _bounds(drawn, matrix)))
        elif kind == raw.FPDF_PAGEOBJ_PATH and len(shapes) < _MOST_SHAPES:
            shapes += _shapes(drawn, matrix)
    grounds = [*(each.rect for each in images), *(each.rect for each in shapes if each.kind == "panel")]
    tinted = any(ground.area > 0.8 * rect.area for ground in grounds)  # White shows only on paper that is not.
    seen = [
        shape._replace(kind="panel") if shape.kind == "blank" else shape
        for shape in dict.fromkeys(shapes)
        if rect.touches(shape.rect) and (tinted or shape.kind != "blank")
    ]
    return seen, [image for image in images[:_MOST_SHAPES] if image.rect.area]


def _objects(holder: Any, matrix: PdfMatrix, depth: int = 0) -> Iterator[tuple[Any, PdfMatrix]]:
    """Everything on a page, groups within groups too, each with the matrix that places it."""
    count, get = (
        (raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
        if depth
        else (raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)
    )
    for index in range(count(holder)):
        drawn = get(holder, index)
        if raw.FPDFPageObj_GetType(drawn) != raw.FPDF_PAGEOBJ_FORM:
            yield drawn, matrix
        elif depth < 15:
            yield from _objects(drawn, _own_matrix(drawn).multiply(matrix), depth + 1)


def _own_matrix(drawn: Any) -> PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(drawn, matrix)
    return PdfMatrix.from_raw(matrix)


def _bounds(drawn: Any, matrix: PdfMatrix) -> Rect:
    """As much of it as shows: a picture is often larger than the frame that crops it."""
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(drawn, *sides)
    rect = Rect(*(side.value for side in sides))
    clip = raw.FPDFPageObj_GetClipPath(drawn)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        segments = range(min(_MOST_SEGMENTS, raw.FPDFClipPath_CountPathSegments(clip, path)))
        points = [_point(raw.FPDFClipPath_GetPathSegment(clip, path, index)) for index in segments]
        if 0 < len(points) < _MOST_SEGMENTS:
            rect = rect.within(around(Rect(x, y, x, y) for x, y in points))
    return Rect(*matrix.on_rect(*rect)) if rect.width >= 0 and rect.height >= 0 else Rect(-9, -9, -9, -9)


def _point(segment: Any) -> tuple[float, float]:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value


def _image(drawn: Any, matrix: PdfMatrix, page: Rect) -> PlacedImage:
    width, height = ctypes.c_uint(), ctypes.c_uint()
    raw.FPDFImageObj_GetImagePixelSize(drawn, width, height)
    weight = raw.FPDFImageObj_GetImageDataRaw(drawn, None, 0)
    return PlacedImage(_bounds(drawn, matrix).within(page), (width.value, height.value), weight)


def _shapes(drawn: Any, matrix: PdfMatrix) -> Iterator[Shape]:
    mode, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(drawn, mode, stroked)
    filled = bool(mode.value) and not _is_white(drawn)
    if not (filled or stroked.value):
        yield from [Shape("blank", _bounds(drawn, matrix))] * bool(mode.value)
        return
    if raw.FPDFPath_CountSegments(drawn) > _MOST_SEGMENTS:
        yield Shape("stroke", _bounds(drawn, matrix))
        return
    for points in _subpaths(drawn, _own_matrix(drawn).multiply(matrix)):
        rect = around(Rect(x, y, x, y) for x, y in points)
        edges = [around([Rect(*one, *one), Rect(*other, *other)]) for one, other in pairwise(points)]
        straight = [edge for edge in edges if min(edge.width, edge.height) < 0.5]
        square = sum(edge.width + edge.height for edge in straight) > 1.3 * (rect.width + rect.height)
        if min(rect.width, rect.height) < _THIN:
            yield Shape("rule", rect)
        elif len(straight) == len(edges) and stroked.value:
            yield from (Shape("rule", edge) for edge in edges if edge.width + edge.height)
            yield from [Shape("panel", rect)] * (filled or square)
        else:
            yield Shape("panel" if square else "stroke", rect)


def _subpaths(drawn: Any, matrix: PdfMatrix) -> Iterator[list[tuple[float, float]]]:
    points: list[tuple[float, float]] = []
    for index in range(raw.FPDFPath_CountSegments(drawn)):
        segment = raw.FPDFPath_GetPathSegment(drawn, index)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            yield from [points] * (len(points) > 1)
            points = []
        points.append(matrix.on_point(*_point(segment)))
    yield from [points] * (len(points) > 1)


def _is_white(drawn: Any) -> bool:
    colour = [ctypes.c_uint() for _ in "rgba"]
    raw.FPDFPageObj_GetFillColor(drawn, *colour)
    return min(each.value for each in colour[:3]) > 252 or not colour[3].value
