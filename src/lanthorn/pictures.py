"""Pictures that people bring: checked, and written out afresh so that no name or note hides inside."""

import hashlib
import io

from PIL import Image, ImageOps

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.value import Value

MAX_PICTURE_BYTES = 20 * 2**20
MAX_PIXELS = 40_000_000
MAX_SIDE = 4096
"""A larger picture is scaled down to this."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class Picture(Value):
    digest: str
    """The SHA-256 of `data`, by which the picture is stored."""
    data: bytes
    width: int
    height: int
    media_type: str = "image/webp"

    def __repr__(self) -> str:
        """Without the data. `asyncio.run` makes a repr of its result, which for a book's pictures took gigabytes."""
        return f"<Picture {self.digest[:8]}, {self.width} by {self.height}>"  # plain: for programmers


def read_picture(data: bytes) -> Picture:
    if len(data) > MAX_PICTURE_BYTES:
        raise Refusal(_("A picture may be {limit} MB at most.", limit=MAX_PICTURE_BYTES // 2**20), "too-large")
    too_large = Refusal(_("A picture may have {limit} million pixels at most.", limit=MAX_PIXELS // 10**6), "too-large")
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(opened).convert("RGBA" if opened.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):  # Pillow's three ways of saying that a file is damaged.
        raise Refusal(_("That is not a PNG, JPEG, WebP or GIF picture, or it is damaged."), "bad-picture") from None
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    return write_picture(image)


def write_picture(image: Image.Image, *, quickly: bool = False) -> Picture:
    """`quickly` takes a third of the time, for a file that is a tenth larger."""
    out = io.BytesIO()
    image.save(out, "WEBP", quality=88, method=0 if quickly else 2, exif=b"", xmp=b"", icc_profile=b"")
    data = out.getvalue()
    return Picture(hashlib.sha256(data).hexdigest(), data, image.width, image.height)
