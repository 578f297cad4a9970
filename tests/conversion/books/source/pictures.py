"""Draws the paper, the ornament, the map and the portrait."""

import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps


def draw(folder: Path) -> None:
    grain = Image.frombytes("L", (140, 190), random.Random(1).randbytes(140 * 190)).resize((560, 760), Image.BICUBIC)
    ImageOps.colorize(grain, "#e6d9b8", "#faf4e2").save(folder / "paper.jpg", quality=35)

    ornament = Image.new("RGBA", (360, 48))
    pen = ImageDraw.Draw(ornament)
    pen.line((0, 24, 360, 24), "#5a3a22", 3)
    for x, radius in ((120, 11), (180, 22), (240, 11)):
        pen.regular_polygon((x, 24, radius), 4, 45, "#5a3a22")
    ornament.save(folder / "ornament.png")

    plan = Image.new("RGB", (900, 560), "#b9cdd0")
    pen = ImageDraw.Draw(plan)
    pen.line((0, 520, 330, 380), "#f5f0dc", 22)
    pen.ellipse((260, 30, 860, 530), "#ddd5ae", "#40382a", 6)
    pen.text((50, 400), "Causeway", "black", font_size=26)
    for x, y, name in ((350, 330, "Inn"), (560, 380, "School"), (400, 150, "Office"), (620, 150, "Pan House")):
        pen.rectangle((x, y, x + 110, y + 60), "#8a5a44", "black", 3)
        pen.text((x, y + 66), name, "black", font_size=26)
    plan.quantize(16).save(folder / "map.png")

    portrait = Image.new("RGB", (400, 500), "#75634a")
    pen = ImageDraw.Draw(portrait)
    pen.ellipse((40, 320, 360, 720), "#241d18")
    pen.ellipse((105, 60, 295, 280), "#35261a")
    pen.ellipse((130, 115, 270, 330), "#dcc3a0")
    for x in (150, 208):
        pen.ellipse((x, 185, x + 42, 222), None, "#241d18", 4)
    pen.line((180, 280, 220, 280), "#6b3a2e", 5)
    portrait.filter(ImageFilter.GaussianBlur(2)).save(folder / "portrait.jpg", quality=60)
