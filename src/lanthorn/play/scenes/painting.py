"""Painting the cover into a map's picture, so that what lies under it never leaves the server."""

import io

from PIL import Image, ImageDraw

from lanthorn.pictures import write_picture
from lanthorn.play.scenes.cover import EXTENT, MapCover

INK = (20, 17, 14, 255)


def painted(picture: bytes, cover: MapCover) -> bytes:
    """Slow, for a large map: call it off the event loop."""
    image = Image.open(io.BytesIO(picture)).copy()  # The original holds its decoder, at three times the size.
    mask = Image.new("1", image.size, cover.covered)
    pen = ImageDraw.Draw(mask)
    for area in cover.areas:
        pen.polygon([(x * image.width / EXTENT, y * image.height / EXTENT) for x, y in area.outline], area.covered)
    image.paste(INK[: len(image.getbands())], mask=mask)
    if image.has_transparency_data:
        return write_picture(image).data
    # Writing a WebP takes twenty times as long, and begins by holding the interpreter, and so every other table.
    out = io.BytesIO()
    image.save(out, "JPEG", quality=88, subsampling=0)
    return out.getvalue()
