import io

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


def test_a_picture_with_too_many_pixels_is_refused():
    with pytest.raises(Refusal, match="40 million pixels"):
        read_picture(png((7000, 6000), "1"))
