"""Small PDFs written by hand, for what no typesetting program would do on request."""

import zlib

WIDTH, HEIGHT = 420, 595

_CJK = (
    "<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-{}/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]>>"
)
_FONTS = {
    **{
        name: f"<</Type/Font/Subtype/Type1/BaseFont/Times-{face}/Encoding/WinAnsiEncoding>>"
        for name, face in {"plain": "Roman", "bold": "Bold", "italic": "Italic"}.items()
    },
    "across": _CJK.format("H"),
    "down": _CJK.format("V"),
}


def text(words, left=40, top=80, font="plain", size=10):
    """Each line of `words`, the first with its baseline at `top`."""
    drawn = []
    for number, line in enumerate(words.split("\n")):
        step = 1.3 * size * number
        x, y = (left - step, top) if font == "down" else (left, top + step)
        letters = line.encode("utf-16-be" if font in ("across", "down") else "cp1252").hex()
        drawn.append(f"BT /{font} {size} Tf {x} {HEIGHT - y} Td <{letters}> Tj ET")
    return "\n".join(drawn) + "\n"


def frame(left, top, right, bottom):
    return f"{left} {HEIGHT - bottom} {right - left} {bottom - top} re S\n"


def image(left, top, right, bottom):
    """Red on its left and blue on its right."""
    return f"q {right - left} 0 0 {bottom - top} {left} {HEIGHT - bottom} cm /picture Do Q\n"


def pdf(*pages, rotate=0):
    pixels = zlib.compress((b"\xff\0\0" * 40 + b"\0\0\xff" * 40) * 80).hex()
    fonts = "".join(f"/{name}{font}" for name, font in _FONTS.items())
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 {WIDTH} {HEIGHT}]/Rotate {rotate}"
        f"/Resources<</Font<<{fonts}>>/XObject<</picture 3 0 R>>>>>>",
        "<</Subtype/Image/Width 80/Height 80/ColorSpace/DeviceRGB/BitsPerComponent 8"
        f"/Filter[/ASCIIHexDecode/FlateDecode]/Length {len(pixels)}>>stream\n{pixels}\nendstream",
    ]
    for page in pages:
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    written, places = "%PDF-1.4\n", ""
    for number, each in enumerate(objects, 1):
        places += f"{len(written):010} 00000 n \n"
        written += f"{number} 0 obj\n{each}\nendobj\n"
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{places}"
    return f"{written}{table}trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(written)}\n%%EOF".encode()
