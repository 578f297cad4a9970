import io
import struct

import pytest
from PIL import Image, PngImagePlugin

from lanthorn import Refusal
from lanthorn.pictures import read_picture


def png(size=(30, 20), mode="RGB", **options):
    out = io.BytesIO()
    Image.new(mode, size).save(out, "PNG", **options)
    return out.getvalue()


def test_notes_inside_a_picture_are_dropped():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Title", "the butler did it")
    picture = read_picture(png(pnginfo=notes))
    assert b"butler" not in picture.data
    assert (picture.width, picture.height) == (30, 20)
    assert picture.digest == read_picture(png()).digest


@pytest.mark.parametrize("data", [b"", b"<svg onload='alert(1)'/>", png()[:50]])
def test_a_fake_or_damaged_picture_is_refused(data):
    with pytest.raises(Refusal, match="not a PNG"):
        read_picture(data)


def test_a_webp_is_read_unless_its_pixels_are_damaged():
    Image.new("RGB", (30, 20), "red").save(out := io.BytesIO(), "WEBP", lossless=True)
    whole = out.getvalue()
    assert Image.open(io.BytesIO(read_picture(whole).data)).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)
    with pytest.raises(Refusal, match="damaged"):
        read_picture(whole[:25].ljust(len(whole), b"\xff"))


def test_a_picture_with_too_many_pixels_is_refused():
    with pytest.raises(Refusal, match="40 million pixels"):
        read_picture(png((7000, 6000), "1"))


def shown(data):
    return Image.open(io.BytesIO(read_picture(data).data))


@pytest.mark.parametrize(("options", "alpha"), [({}, 255), ({"transparency": 0x4000}, 0)])
def test_sixteen_bits_of_grey_keep_their_shade(options, alpha):
    out, image = io.BytesIO(), Image.new("I;16", (64, 32), 0x8000)
    image.paste(Image.new("I;16", (32, 32), 0x4000))
    image.save(out, "PNG", **options)
    grey = shown(out.getvalue()).convert("LA")
    assert grey.getpixel((48, 16)) == pytest.approx((128, 255), abs=2)
    assert grey.getpixel((16, 16))[1] == alpha


def jpeg(size, exif=b""):
    out, image = io.BytesIO(), Image.new("L", size)
    image.paste(255, (0, 0, size[0] // 2, size[1]))
    image.save(out, "JPEG", exif=exif)
    return out.getvalue()


def exif(*tags):
    """Each tag is a number, a type, a count and four bytes."""
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


@pytest.mark.parametrize("mistyped", [(0x11A, 2, 3, b"72"), (0x10F, 11, 1, b"\0\0\x80?"), (0x8769, 2, 3, b"no")])
def test_a_photo_is_set_upright_whatever_else_its_camera_wrote(mistyped):
    upright = shown(jpeg((64, 32), exif((0x112, 3, 1, b"\6"), mistyped))).convert("L")
    assert upright.size == (32, 64)
    assert upright.getpixel((16, 8)) > 240 > 15 > upright.getpixel((16, 56))


@pytest.mark.parametrize("damaged", [exif((0x112, 2, 3, b"up")), b"Exif\0\0nonsense", b"Exif\0\0II*\0"])
def test_a_photo_whose_orientation_cannot_be_read_is_left_as_it_is(damaged):
    assert shown(jpeg((64, 32), damaged)).size == (64, 32)


def test_a_phones_fifty_megapixels_are_taken_at_half_the_size():
    picture = read_picture(jpeg((8160, 6144)))
    assert (picture.width, picture.height) == (4080, 3072)
