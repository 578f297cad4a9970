"""A chronicle's pictures, which are kept inside its one file."""

from base64 import b64encode
from collections.abc import Iterator

from lanthorn.pictures import media_type_of
from lanthorn.value import Value

_PIECE = 3 * 2**16
"""Bytes. In a multiple of three, so that base64 pads only the last."""


class ChroniclePicture(Value):
    """The caller fetches it when its place comes, or leaves it out."""

    name: str
    opening: str
    """The markup before its address."""
    closing: str

    def embedded(self, data: bytes) -> Iterator[bytes]:
        yield f"{self.opening}data:{media_type_of(data)};base64,".encode()  # plain: markup
        for start in range(0, len(data), _PIECE):
            yield b64encode(data[start : start + _PIECE])
        yield self.closing.encode()
