"""Painting the cover into a map's picture, so that what lies under it never leaves the server.

Pillow holds the interpreter as it reads a large WebP, so a large map is painted by a worker. That starts quickly
because this file imports nothing of the game.
"""

import asyncio
import io

import msgspec
from PIL import Image, ImageDraw

from lanthorn import workers
from lanthorn.pictures import LARGE_PIXELS, write_picture
from lanthorn.value import Value

INK = (20, 17, 14, 255)
_MOST_SECONDS = 120


class PaintedArea(Value):
    corners: list[tuple[float, float]]
    """As fractions of the picture's width and height."""
    covered: bool


class PaintingJob(Value):
    picture: bytes
    covered: bool
    """Of the map as a whole, before any area."""
    areas: list[PaintedArea]


async def paint(job: PaintingJob) -> bytes:
    width, height = Image.open(io.BytesIO(job.picture)).size
    if width * height <= LARGE_PIXELS:
        return await asyncio.to_thread(_painted, job)
    async with workers.started(__name__, job) as worker:
        (told,) = [each async for each in workers.lines(worker, _MOST_SECONDS)]
    return msgspec.json.decode(told, type=bytes)


def _painted(job: PaintingJob) -> bytes:
    image = Image.open(io.BytesIO(job.picture)).copy()  # The original holds its decoder, at three times the size.
    mask = Image.new("1", image.size, job.covered)
    pen = ImageDraw.Draw(mask)
    for area in job.areas:
        pen.polygon([(x * image.width, y * image.height) for x, y in area.corners], area.covered)
    image.paste(INK[: len(image.getbands())], mask=mask)
    if image.has_transparency_data:
        return write_picture(image).data
    out = io.BytesIO()
    image.save(out, "JPEG", quality=88, subsampling=0)  # A WebP would take twenty times as long to write.
    return out.getvalue()


if __name__ == "__main__":
    workers.tell(_painted(msgspec.json.decode(workers.take_job(), type=PaintingJob)))
