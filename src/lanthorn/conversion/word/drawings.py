"""The pictures of a Word file, without its icons and ornaments."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from PIL import Image

from lanthorn.conversion.document import Doubt, Illustration, Progress
from lanthorn.conversion.word.package import R, WordPackage
from lanthorn.conversion.word.styles import number
from lanthorn.language import _, joined
from lanthorn.pictures import MAX_PICTURE_BYTES, Picture, read_picture, write_picture
from lanthorn.refusal import Refusal

_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835, "px": 0.75}
_UNITS_IN_A_POINT = 12_700
_SMALLEST_SIDE = 40
"""In points on the page, or in pixels."""
_THINNEST = 7
_MOST_USES = 2
_UNCROPPED = (0.0, 0.0, 0.0, 0.0)
_ADD_IT = _("Save it from the original as a PNG or JPEG, and add it.")


class Drawing(NamedTuple):
    path: str
    """Empty for a picture that is only linked to."""
    crop: tuple[float, ...] = _UNCROPPED
    """The shares that are cut off at the left, top, right and bottom."""


def drawings_in(shape: Element, links: dict[str, str]) -> Iterator[Drawing]:
    if (size := _size(shape)) and _is_ornament(*size):
        return
    for fill in shape.iterfind(".//{*}blipFill"):
        if (blip := fill.find("{*}blip")) is not None:
            cut = fill.find("{*}srcRect")
            crop = _UNCROPPED if cut is None else tuple(max(0, number(cut.get(side, "")) / 1e5) for side in "ltrb")
            yield Drawing(links.get(blip.get(f"{R}embed", ""), ""), crop)
    for image in shape.iterfind(".//{*}imagedata"):
        if link := image.get(f"{R}id"):
            yield Drawing(links.get(link, ""))


class PictureReader:
    def __init__(self, package: WordPackage, drawings: list[Drawing], progress: Progress) -> None:
        self._package = package
        self._drawings = drawings
        self._progress = progress
        self._uses = Counter(drawings)
        self._tried: set[Drawing] = set()
        self._digests: set[str] = set()

    def take(self, index: int) -> Illustration | Doubt | None:
        """A picture is given once, where it first stands."""
        drawing = self._drawings[index]
        if not drawing.path:
            return Doubt(joined(" ", (_("A picture here is kept outside the Word file, and was left out."), _ADD_IT)))
        if drawing in self._tried or self._uses[drawing] > _MOST_USES:
            return None
        self._tried.add(drawing)
        self._progress(len(self._tried) / len(self._uses))
        if self._package.size(drawing.path) > MAX_PICTURE_BYTES:
            return Doubt(_("A picture here is over {size} MB, and was left out.", size=MAX_PICTURE_BYTES // 2**20))
        try:
            picture = _cropped(read_picture(self._package.read(drawing.path)), drawing.crop)
        except (Refusal, KeyError, OSError, EOFError, zipfile.BadZipFile, zlib.error):
            fault = _("A picture here is damaged, too large or in a format such as EMF, and was left out.")
            return Doubt(joined(" ", (fault, _ADD_IT)))
        if picture.digest in self._digests or _is_ornament(picture.width, picture.height):
            return None
        self._digests.add(picture.digest)
        return Illustration(picture)


def _size(shape: Element) -> tuple[float, float] | None:
    """On the page, in points. Word has an old way of saying it and a new one."""
    if (extent := shape.find("*/{*}extent")) is not None:
        return number(extent.get("cx", "")) / _UNITS_IN_A_POINT, number(extent.get("cy", "")) / _UNITS_IN_A_POINT
    style = ";".join(child.get("style", "") for child in shape)
    found = re.findall(r"(?<![\w-])(width|height): ?([0-9]{0,6}\.?[0-9]{1,9})(pt|in|cm|mm|px)", style)
    sides = {side: float(amount) * _POINTS[unit] for side, amount, unit in found}
    return (sides["width"], sides["height"]) if len(sides) == 2 else None


def _is_ornament(width: float, height: float) -> bool:
    return min(width, height) < max(_SMALLEST_SIDE, max(width, height) / _THINNEST)


def _cropped(picture: Picture, crop: tuple[float, ...]) -> Picture:
    """What the author cut off may be what the players must not see."""
    left, top, right, bottom = crop
    width, height = picture.width, picture.height
    box = round(left * width), round(top * height), round((1 - right) * width), round((1 - bottom) * height)
    if crop == _UNCROPPED or box[0] >= box[2] or box[1] >= box[3]:
        return picture
    with Image.open(io.BytesIO(picture.data)) as image:
        return write_picture(image.crop(box))
