"""The limits on what a command may carry, as types. Decoding holds every command to them."""

from typing import Annotated

from msgspec import Meta

from lanthorn.dice.parser import MAX_NUMBER
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.text import visible

MAX_LINE = 8_000
MAX_PROSE = 40_000

Id = Annotated[str, Meta(max_length=200)]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
ShortText = Annotated[str, Meta(max_length=500)]
Text = Annotated[str, Meta(max_length=MAX_LINE)]
Prose = Annotated[str, Meta(max_length=MAX_PROSE)]
Amount = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=200)]


def tidy(name: str) -> str:
    """A name on one line, with no stray spaces or control characters."""
    return visible(" ".join(name.split())).strip()
