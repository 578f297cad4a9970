"""Pictures that people bring: checked, and written out afresh so that no name or note hides inside."""

import hashlib
import io
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import IO

from PIL import ExifTags, Image
from PIL.WebPImagePlugin import WebPImageFile

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.value import Value

MAX_PICTURE_BYTES = 40 * 2**20
MAX_PIXELS = 40_000_000
MAX_JPEG_PIXELS = 80_000_000
"""A JPEG is read at half its size, which takes a quarter of the memory."""
LARGE_PIXELS = 2_000_000
MAX_SIDE = 4096
"""A larger picture is scaled down to this."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_ENOUGH = 4000
"""A side this long will do. Half of a phone's 48 or 50 megapixels is just short of `MAX_SIDE`."""
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""What sets a picture upright, by its EXIF orientation."""

# One thread and not a lock, because the allocator keeps what each thread has once used.
_large_pictures = ThreadPoolExecutor(1, "large-pictures")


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
    return read_picture_in(io.BytesIO(data))


def read_picture_in(file: IO[bytes]) -> Picture:
    """A large one waits for those before it, since each takes some hundreds of megabytes to read."""
    if file.seek(0, io.SEEK_END) > MAX_PICTURE_BYTES:
        raise Refusal(_("A picture may be {limit} MB at most.", limit=MAX_PICTURE_BYTES // 2**20), "too-large")
    try:
        opened = Image.open(file, formats=_FORMATS)
        pixels = opened.width * opened.height
        if pixels > (MAX_JPEG_PIXELS if opened.format in ("JPEG", "MPO") else MAX_PIXELS):
            raise _too_many_pixels()
        return _large_pictures.submit(_rewritten, opened).result() if pixels > LARGE_PIXELS else _rewritten(opened)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError):  # Pillow's ways of saying that a file is damaged.
        raise Refusal(_("That is not a PNG, JPEG, WebP or GIF picture, or it is damaged."), "bad-picture") from None


def _rewritten(image: Image.Image) -> Picture:
    scale = _ENOUGH / max(image.size)
    image.draft(None, (int(image.width * scale) or 1, int(image.height * scale) or 1))
    if isinstance(image, WebPImageFile):
        _free_decoder_early(image)
    image.load()
    turn = _turn_of(image)
    image = _instead_of(image, _in_colour(image))
    if max(image.size) > MAX_SIDE:
        if image.mode == "RGBA":  # Scaling would make this copy itself, and keep the original meanwhile.
            image = _instead_of(image, image.convert("RGBa"))
        image.thumbnail((MAX_SIDE, MAX_SIDE))
        image = _instead_of(image, image.convert("RGBA")) if image.mode == "RGBa" else image
    with closing(image if turn is None else _instead_of(image, image.transpose(turn))) as upright:
        return write_picture(upright)


def _free_decoder_early(image: WebPImageFile) -> None:
    """Pillow keeps the decoder's two canvases while it makes two more copies. One frame is all that is read here."""

    def prepare() -> None:
        del image.load_prepare
        vars(image).pop("_decoder", None)
        image.load_prepare()

    vars(image)["load_prepare"] = prepare


def _instead_of(old: Image.Image, new: Image.Image) -> Image.Image:
    if new is not old:
        old.close()
    return new


def _too_many_pixels() -> Refusal:
    words = _(
        "A picture may have {limit} million pixels at most, or {jpeg} million as a JPEG.",
        limit=MAX_PIXELS // 10**6,
        jpeg=MAX_JPEG_PIXELS // 10**6,
    )
    return Refusal(words, "too-large")


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen bits of grey, which converting would clip instead of scaling.
        clear = image.info.get("transparency")
        image = image.point(lambda shade: shade / 256).convert("L")
        image.info = {} if clear is None else {"transparency": clear // 256}
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """Not `ImageOps.exif_transpose`, which writes all the other tags out again, and fails if one is mistyped."""
    try:
        return _TURNS.get(int(image.getexif().get(ExifTags.Base.Orientation, 1)))
    except (OSError, ValueError, SyntaxError, TypeError, struct.error):
        return None


def media_type_of(data: bytes) -> str:
    """Of a picture that was written here."""
    return "image/jpeg" if data.startswith(b"\xff\xd8") else "image/webp"


def write_picture(image: Image.Image, *, quickly: bool = False) -> Picture:
    """`quickly` takes a third of the time, for a file that is a tenth larger."""
    out = io.BytesIO()
    image.save(out, "WEBP", quality=88, method=0 if quickly else 2, exif=b"", xmp=b"", icc_profile=b"")
    data = out.getvalue()
    return Picture(hashlib.sha256(data).hexdigest(), data, image.width, image.height)
