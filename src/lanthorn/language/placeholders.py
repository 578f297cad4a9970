"""The little that a template may ask for: a name, and perhaps a way to write a number."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import Formatter

_NUMBER_FORMAT = re.compile(r"\+?,?(d|\.\d[f%])?")

Piece = tuple[str, str | None, str]
"""Some words, and then the name and the format of any placeholder."""


@lru_cache(maxsize=8_192)
def pieces(template: str) -> tuple[Piece, ...]:
    """Raises `ValueError` for all else that `str.format` allows, as a template may come from a backup."""
    return tuple(_pieces(template))


@lru_cache(maxsize=8_192)
def placeholders(template: str) -> frozenset[str]:
    return frozenset(name for _words, name, _format in pieces(template) if name)


def _pieces(template: str) -> Iterator[Piece]:
    for words, name, form, conversion in Formatter().parse(template):
        if name is not None and (conversion or not name.isidentifier() or not _NUMBER_FORMAT.fullmatch(form or "")):
            raise ValueError(f"A placeholder is a plain name, with at most the format of a number: {template!r}")
        yield words, name, form or ""
