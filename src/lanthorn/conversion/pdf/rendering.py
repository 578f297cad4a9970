"""A page, or a part of one, as a picture."""

from pathlib import Path

import pypdfium2
from PIL import Image

from lanthorn.conversion.pdf.opening import open_pdf
from lanthorn.language import _
from lanthorn.pictures import Picture, write_picture
from lanthorn.refusal import Refusal

Shares = tuple[float, float, float, float]
"""Left, top, right and bottom, each from 0 to 1."""

_GREATEST_SCALE = 12
"""Pixels to a point. Closer than this there is nothing more to see."""


def render(file: Path, page: int, box: Shares = (0, 0, 1, 1), side: int = 1600) -> Picture:
    """`page` counts from 1, and `side` is the picture's longer side in pixels."""
    with open_pdf(file) as pdf:
        if not 1 <= page <= len(pdf):
            raise Refusal(_("It has no page {page}.", page=page), "not-found")
        try:
            return write_picture(draw(pdf[page - 1], box, side))
        except pypdfium2.PdfiumError:
            raise Refusal(_("Page {page} is damaged, and cannot be shown.", page=page), "bad-module") from None


def draw(page: pypdfium2.PdfPage, box: Shares, side: int, turn: int = 0) -> Image.Image:
    """`box` is measured on the page after it has been turned, by degrees clockwise."""
    width, height = page.get_size()[:: -1 if turn % 180 else 1]
    left, top, right, bottom = (min(1, max(0, share)) for share in box)
    across, down = (right - left) * width, (bottom - top) * height
    scale = min(_GREATEST_SCALE, side / max(across, down, 1))
    if min(across, down) * scale < 4:
        raise Refusal(_("That box is too small to make a picture of."), "bad-input")
    margins = (left * width, (1 - bottom) * height, (1 - right) * width, top * height)
    image: Image.Image = page.render(scale=scale, rotation=turn, crop=margins, rev_byteorder=True).to_pil()
    return image.convert("RGB")
