"""Draw the maps and pictures of the shipped module: `uv run scripts/draw_night_exchange.py`.

The lettering is P052, of the URW base 35 fonts (Debian's fonts-urw-base35).
"""

import math
import random
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

FOLDER = Path(__file__).parent.parent / "src/lanthorn/scenario/shipped/the-night-exchange"
FINE = 2  # Drawn at this scale and reduced, which smooths the lines.
PAPER, INK, FAINT, RED = "#eadfc3", "#33281d", "#a8956f", "#8c2f22"
MUD, WATER, DEEP = "#cfc5ad", "#9db3ae", "#5d7b7c"
chance = random.Random(1926)


class Plate:
    """A picture in the making, addressed in its final pixels."""

    def __init__(self, width, height, ground):
        self.size = width, height
        self.image = Image.new("RGB", (width * FINE, height * FINE), ground)
        self.pen = ImageDraw.Draw(self.image)

    def line(self, points, colour=INK, width=1.0):
        self.pen.line(fine(points), colour, max(1, round(width * FINE)), joint="curve")

    def shape(self, points, fill=None, outline=None, width=1.0):
        if fill:
            self.pen.polygon(fine(points), fill)
        if outline:
            self.line([*points, *points[:2]], outline, width)

    def disc(self, x, y, radius, fill=None, outline=None, width=1.0):
        self.pen.ellipse(fine([(x - radius, y - radius), (x + radius, y + radius)]), fill, outline, round(width * FINE))

    def label(self, x, y, text, size=20, face="Italic", colour=INK, halo=PAPER):
        font = ImageFont.truetype(f"P052-{face}.otf", size * FINE)
        stroke = {"stroke_width": 3 * FINE, "stroke_fill": halo} if halo else {}
        self.pen.text((x * FINE, y * FINE), text, colour, font, "mm", align="center", **stroke)

    def glow(self, x, y, radius, colour):
        light = Image.new("RGB", self.image.size)
        ImageDraw.Draw(light).ellipse(fine([(x - radius, y - radius), (x + radius, y + radius)]), colour)
        self.image.paste(ImageChops.screen(self.image, light.filter(ImageFilter.GaussianBlur(radius * FINE * 0.7))))

    def frame(self):
        width, height = self.size
        self.pen.rectangle((0, 0, *self.image.size), outline=PAPER, width=34 * FINE)
        for inset, weight in ((26, 3), (34, 1)):
            self.shape(box(width / 2, height / 2, width - 2 * inset, height - 2 * inset), outline=INK, width=weight)

    def save(self, name, shade):
        """Darken the corners by `shade`, as age or lamplight would, and write a PNG of few colours."""
        image = self.image.resize(self.size, Image.Resampling.LANCZOS)
        edges = Image.radial_gradient("L").resize(self.size, Image.Resampling.BICUBIC)
        tint = ImageOps.colorize(edges.point(lambda level: level**2 // 255), "white", shade)
        aged = ImageChops.multiply(image, tint)
        aged.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(FOLDER / name, optimize=True)


def fine(points):
    return [(x * FINE, y * FINE) for x, y in points]


def curve(points, closed=False):
    """Round a path's corners off, by Chaikin's method."""
    for _ in range(4):
        legs = pairwise([*points, points[0]] if closed else points)
        cut = [between(a, b, part) for a, b in legs for part in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def between(a, b, part):
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def toward(x, y, angle, distance):
    return x + math.cos(angle) * distance, y + math.sin(angle) * distance


def box(x, y, width, height, turn=0.0):
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [toward(*toward(x, y, turn, a * width / 2), turn + math.pi / 2, b * height / 2) for a, b in corners]


def inside(point, outline):
    x, y = point
    legs = pairwise([*outline, outline[0]])
    return sum((b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in legs) % 2 == 1


def paced(path, step):
    """Points along a path, `step` apart, each with the path's heading."""
    ahead = 0.0
    for a, b in pairwise(path):
        length = math.dist(a, b)
        while ahead < length:
            yield *between(a, b, ahead / length), math.atan2(b[1] - a[1], b[0] - a[0])
            ahead += step
        ahead -= length


def hanging(a, b, sag):
    return curve([a, (between(a, b, 0.5)[0], between(a, b, 0.5)[1] + sag), b])


SHORE = [(520, 830), (560, 660), (700, 560), (800, 400), (1000, 330), (1180, 250), (1400, 150), (1500, 230)]
SHORE += [(1440, 420), (1400, 620), (1240, 760), (1060, 860), (860, 900), (680, 990), (590, 950)]


def valley():
    plate = Plate(1600, 1100, PAPER)
    for ring in range(1, 13):
        swell = 1 + ring * 0.085
        hill = [(1000 + (x - 1000) * swell, 600 + (y - 600) * (swell + ring * 0.04)) for x, y in SHORE]
        rough = [(x + chance.uniform(-14, 14), y + chance.uniform(-14, 14)) for x, y in hill]
        plate.shape(curve(rough, closed=True), outline="#cdbb94", width=1.6 if ring % 4 == 0 else 0.8)
    for x, y, spread in (
        (800, 150, 110),
        (1000, 130, 80),
        (1380, 800, 70),
        (150, 700, 90),
        (880, 1010, 55),
        (130, 130, 60),
    ):
        for tree in sorted(
            ((chance.gauss(x, spread * 0.7), chance.gauss(y, spread * 0.4)) for _ in range(spread // 2)),
            key=lambda at: at[1],
        ):
            pine(plate, *tree)
    reservoir(plate)
    upper_sallow(plate)
    sallow_ford(plate)
    plate.shape(box(1290, 965, 470, 150), PAPER, INK, 2)
    plate.shape(box(1290, 965, 458, 138), outline=INK, width=0.6)
    plate.label(1290, 930, "THE SALLOW VALLEY", 34, "Bold")
    plate.label(1290, 966, "Surveyed for the Water Board at low water, October 1926", 17)
    for part in range(4):
        plate.shape(box(1185 + part * 70, 994, 70, 6), INK if part % 2 else PAPER, INK)
    for x, text in ((1150, "0"), (1290, "¼"), (1430, "½ mile")):
        plate.label(x, 1014, text, 14, "Roman", halo=None)
    compass(plate, 1490, 690)
    plate.frame()
    plate.save("valley.png", "#c9ab78")


def pine(plate, x, y):
    plate.line([(x, y), (x, y + 6)])
    for tier in range(3):
        top, half = y - 8 - tier * 5, 7 - tier * 1.6
        plate.shape([(x - half, top + 10), (x, top), (x + half, top + 10)], "#9aa077", "#4d5138", 0.7)


def reservoir(plate):
    shore = curve(SHORE, closed=True)
    plate.shape(shore, MUD)
    for _ in range(2600):
        at = chance.uniform(500, 1500), chance.uniform(150, 1000)
        if inside(at, shore[::4]):
            turn = chance.uniform(0, math.tau)
            for arm in range(3):
                plate.line([at, toward(*at, turn + arm * 2.1, chance.uniform(3, 9))], "#b3a88d", 0.6)
    for x, y, heading in paced([*shore, shore[0]], 7):
        plate.line([(x, y), toward(x, y, heading + math.pi / 2, chance.uniform(6, 15))], "#7d6e53", 0.7)
    plate.shape(shore, outline=INK, width=1.4)
    river = curve(
        [
            (1580, 60),
            (1420, 230),
            (1250, 330),
            (1080, 420),
            (1010, 580),
            (900, 730),
            (700, 800),
            (560, 890),
            (400, 960),
            (330, 1090),
        ]
    )
    for colour, width in ((DEEP, 13), (WATER, 10)):
        plate.line(river, colour, width)
    pool = [(535, 835), (610, 750), (740, 740), (850, 745), (790, 840), (690, 930), (600, 950)]
    for ring in range(4):
        ripple = curve([between(at, (660, 840), ring * 0.14) for at in pool], closed=True)
        plate.shape(ripple, WATER, DEEP, 1.4 if ring == 0 else 0.5)
    plate.shape(box(560, 890, 200, 20, 1.05), "#b9ad94", INK, 2)
    plate.shape(box(548, 868, 30, 30, 1.05), RED, INK, 1.5)
    plate.label(455, 872, "Gatehouse", 23, "Bold")
    plate.label(1130, 750, "S A L L O W   R E S E R V O I R", 20, colour="#5f543f", halo=MUD)
    plate.label(1130, 776, "(dry)", 18, colour="#5f543f", halo=MUD)
    plate.label(1290, 205, "High water line", 16)


def upper_sallow(plate):
    railway = curve([(30, 520), (130, 440), (170, 330), (260, 230), (330, 190)])
    plate.line(railway, INK, 2.2)
    for x, y, heading in paced(railway, 12):
        plate.line([toward(x, y, heading + math.pi / 2, side) for side in (-5, 5)])
    streets = [
        [(300, 235), (370, 330), (440, 430), (520, 500), (640, 580)],
        [(220, 500), (340, 440), (470, 350), (640, 270)],
    ]
    streets = [curve(street) for street in (*streets, [(440, 430), (400, 580), (440, 720), (520, 815)])]
    for colour, width in ((INK, 13), ("#f3ead3", 10.5)):
        for street in streets:
            plate.line(street, colour, width)
    for street in streets:
        for x, y, heading in paced(street, 30):
            for side in (-1, 1):
                at = toward(x, y, heading + side * math.pi / 2, 21)
                clear = all(math.dist(at, point) > 18 for other in streets for point in other)
                if clear and math.dist(at, (420, 390)) < 200 and chance.random() < 0.75:
                    plate.shape(box(*at, chance.uniform(13, 20), chance.uniform(11, 16), heading), "#54463a")
    places = (("Depot", 296, 206, -58, -22), ("Exchange", 452, 402, 84, 4), ("Library", 345, 345, -66, -4))
    for name, x, y, right, down in (*places, ("Infirmary", 610, 254, 0, -36), ("Mrs. Gault’s", 250, 514, 0, 38)):
        plate.shape(box(x, y, 32, 24, -0.55), RED, INK, 1.5)
        plate.label(x + right, y + down, name, 23, "Bold")
    plate.label(450, 130, "U P P E R   S A L L O W", 29, "Roman")
    plate.label(112, 540, "To Boston", 16)


def sallow_ford(plate):
    road = curve([(640, 580), (780, 620), (900, 590), (1020, 560), (1150, 550), (1290, 500)])
    for x, y, heading in paced(road, 14):
        for side in (-5, 5):
            start = toward(x, y, heading + math.pi / 2, side)
            plate.line([start, toward(*start, heading, 8)])
    plate.shape(box(1020, 561, 36, 16, -0.15), "#b9ad94", INK, 1.5)
    for x, y, heading in paced([at for at in road if 1065 < at[0] < 1270], 36):
        for side in (-1, 1):
            plate.shape(
                box(*toward(x, y, heading + side * math.pi / 2, 28), 22, 17, heading), "#bdb298", "#5f543f", 1.3
            )
    wire = curve([(470, 418), (560, 500), (660, 560), (790, 596), (900, 566), (1020, 535), (1150, 498), (1300, 474)])
    plate.line(wire, RED, 1)
    for x, y, _ in paced(wire, 42):
        plate.line([(x, y + 5), (x, y - 9)], INK, 1.4)
        plate.line([(x - 5, y - 5), (x + 5, y - 5)], INK, 1.4)
    plate.shape(box(1316, 484, 48, 30, -0.35), RED, INK, 1.5)
    plate.disc(1297, 491, 7, PAPER, INK, 1.5)
    plate.label(1310, 436, "Meeting house", 23, "Bold", halo=MUD)
    plate.label(1190, 625, "S A L L O W   F O R D", 25, "Roman", halo=MUD)
    plate.label(985, 600, "Bridge", 16, halo=MUD)
    plate.label(830, 548, "Line 13", 16, colour=RED, halo=MUD)


def compass(plate, x, y):
    plate.disc(x, y, 30, PAPER, INK)
    for point in range(4):
        angle = point * math.pi / 2
        for side, fill in ((-1, INK), (1, PAPER)):
            plate.shape([(x, y), toward(x, y, angle, 48), toward(x, y, angle + side * math.pi / 4, 12)], fill, INK)
    plate.label(x, y - 62, "N", 22, "Bold")


def well_room():
    plate, x, y = Plate(1400, 1100, PAPER), 780, 520
    for _ in range(2400):
        at = toward(x, y, chance.uniform(0, math.tau), 420 + abs(chance.gauss(0, 26)))
        plate.line([at, toward(*at, chance.choice((0.6, 2.2)), 13)], FAINT, 0.7)
    plate.disc(x, y, 385, WATER)
    for radius in range(125, 380, 30):
        for start in (chance.uniform(0, math.tau) for _ in range(5)):
            plate.line([toward(x, y, start + step / 40, radius) for step in range(chance.randint(8, 30))], DEEP, 0.8)
    masonry(plate, x, y, 380, 424, 46)
    plate.shape(box(280, y, 330, 170), "#a79c85", INK, 2.5)
    for step in range(11):
        grey = 222 - step * 7
        plate.shape(box(130 + step * 30, y, 30, 120), (grey, grey - 8, grey - 30), INK, 1.2)
    for depth in range(20):
        plate.disc(x, y, 84 - depth * 3, (44 - depth * 2, 60 - depth * 3, 60 - depth * 3))
    masonry(plate, x, y, 80, 108, 14)
    plate.disc(x + 126, y + 112, 98, DEEP)
    plate.disc(x + 120, y + 104, 96, "#6a6f76", INK, 2.5)
    plate.disc(x + 120, y + 104, 80, outline="#42464c", width=1.5)
    for bow in (-34, 0, 38):
        plate.line(hanging((x + 68, y + 104), (x + 172, y + 104), bow), "#2c2f33", 2.5)
    for pier in range(4):
        plate.shape(box(*toward(x, y, (pier + 0.5) * math.pi / 2 + 0.25, 300), 46, 46, 0.25), "#b9ad94", INK, 2)
    for strand in range(4):
        cord = [(x + 20, y - 50), (x + 90 + strand * 9, y - 130), (x + 10 - strand * 12, y - 220), (x + 60, y - 320)]
        plate.line(curve(cord), "#55504a", 3.5 - strand * 0.6)
    plate.shape(box(x + 62, y - 330, 40, 30, 0.2), RED, INK, 2)
    for across, down, text in (
        (-40, -318, "Telephone"),
        (-70, 135, "The well"),
        (95, 228, "The slate"),
        (-200, -90, "Knee-deep water"),
    ):
        plate.label(x + across, y + down, text, 24, halo=WATER)
    plate.label(225, y - 112, "Up to the pulpit", 24)
    plate.label(270, 950, "THE WELL ROOM", 36, "Bold")
    for part in range(3):
        plate.shape(box(180 + part * 90, 994, 90, 7), PAPER if part % 2 else INK, INK)
    plate.label(270, 1020, "Three yards", 18)
    compass(plate, 1270, 960)
    plate.frame()
    plate.save("well-room.png", "#b99a68")


def masonry(plate, x, y, inner, outer, stones):
    for stone in range(stones):
        arc = [(stone + part / 4) * math.tau / stones for part in range(5)]
        grey = chance.randint(160, 196)
        outline = [toward(x, y, angle, inner) for angle in arc] + [toward(x, y, angle, outer) for angle in arc[::-1]]
        plate.shape(outline, (grey, grey - 10, grey - 32), INK, 1.8)


def dusk():
    plate = Plate(1400, 700, "black")
    sky = ImageOps.colorize(Image.linear_gradient("L"), "#121a26", "#e0a35c", "#5a4a55", midpoint=140)
    plate.image.paste(sky.resize((1400 * FINE, 420 * FINE), Image.Resampling.BICUBIC))
    for _ in range(50):
        plate.disc(chance.uniform(0, 1400), chance.uniform(0, 170), chance.uniform(0.4, 1.1), "#b9bcc4")
    plate.glow(960, 390, 150, "#6b4218")
    for level, rise, colour in ((385, 60, "#574550"), (410, 120, "#352e3a")):
        ridge = [(x, level - rise * abs(x - 930) / 700 - chance.uniform(0, 26)) for x in range(-100, 1600, 80)]
        plate.shape([*curve(ridge), (1400, 700), (0, 700)], colour)
    mud = ImageOps.colorize(Image.linear_gradient("L"), "#86705f", "#17161b")
    plate.image.paste(mud.resize((1400 * FINE, 285 * FINE), Image.Resampling.BICUBIC), (0, 415 * FINE))
    for _ in range(110):
        x, depth = chance.gauss(950, 230), chance.random() ** 2
        sheen = (round(190 - 130 * depth), round(145 - 95 * depth), round(100 - 55 * depth))
        plate.line([(x, 420 + depth * 190), (x + chance.uniform(10, 70), 420 + depth * 190)], sheen, 0.6 + depth)
    dark = "#0e0d11"
    steeple = [
        (944, 446),
        (944, 372),
        (949, 372),
        (949, 346),
        (961, 272),
        (971, 346),
        (971, 372),
        (976, 372),
        (976, 400),
    ]
    plate.shape([*steeple, (1030, 400), (1046, 418), (1046, 446)], "#1b181f")
    plate.shape(box(960, 360, 6, 13), "#d59a58")
    plate.shape([*curve([(0, 520), (200, 560), (480, 650), (760, 700)]), (0, 700)], dark)
    tips = []
    for pole in range(11):
        near = 0.68**pole
        x, foot, top = 945 - 775 * near, 446 + 230 * near, 418 - 340 * near
        lean = chance.uniform(-16, 16) * near
        plate.line([(x, foot), (x + lean, top)], dark, 1 + 13 * near)
        arms = [[(x + lean + side * 70 * near, top + down * near) for side in (-1, 1)] for down in (30, 72)]
        for arm in arms:
            plate.line(arm, dark, 0.8 + 7 * near)
        tips.append([tip for arm in arms for tip in arm])
    for here, there in pairwise([[(x - 420, y - 120) for x, y in tips[0]], *tips]):
        for a, b in zip(here, there, strict=True):
            plate.line(hanging(a, b, math.dist(a, b) / 6), dark, 1)
    plate.save("dusk.png", "#55505c")


def switchboard():
    plate, brass = Plate(1400, 700, "#15110e"), "#94763e"
    plate.shape(box(700, 330, 1080, 620), "#3a2416", "#1c110a", 5)
    for _ in range(240):
        x = chance.uniform(165, 1235)
        plate.line([(x, 22), (x + chance.uniform(-4, 4), 640)], chance.choice(("#331f13", "#432a1a")), 1)
    plate.shape(box(700, 300, 980, 470), "#141211", brass, 2)
    jacks = [(280 + column * 120, 170 + row * 150) for row in range(3) for column in range(8)]
    for number, (x, y) in enumerate(jacks, 1):
        plate.disc(x, y - 56, 14, "#f7c66a" if number == 13 else "#38342e", brass, 2.5)
        plate.shape(box(x, y - 22, 44, 21), "#a59a7e")
        plate.label(x, y - 20, str(number), 18, "Bold", halo=None)
        plate.disc(x, y + 14, 13, "black", brass, 4)
    plate.shape([(160, 580), (1240, 580), (1360, 700), (40, 700)], "#4a2f1c", "#1c110a", 4)
    for pair in range(10):
        plate.line([(270 + pair * 96, 640), (270 + pair * 96, 612)], "#571e17", 13)
        plate.line([(270 + pair * 96, 612), (270 + pair * 96, 586)], brass, 6)
    for start, end in ((1, 10), (6, 23), (16, 19)):
        a, b = ((x, y + 14) for x, y in (jacks[start], jacks[end]))
        for colour, width in (("#0b0807", 11), ("#6b2a1e", 7)):
            plate.line(
                curve([a, (a[0] - 10, max(a[1], b[1]) + 130), (b[0] - 20, max(a[1], b[1]) + 150), b]), colour, width
            )
        for plug in (a, b):
            plate.disc(*plug, 11, "#571e17", "#0b0807", 2)
    x, y = jacks[12]
    for radius, colour in ((170, "#4d2f0e"), (34, "#ffb545")):
        plate.glow(x, y - 56, radius, colour)
    plate.shape(box(x, y - 56, 66, 19, -0.16), "#0d0b0a")
    plate.save("switchboard.png", "#2a2420")


if __name__ == "__main__":
    for draw in (valley, well_room, dusk, switchboard):
        draw()
