from pathlib import Path

import pytest

from lanthorn.importers.reading import read_characters

HERE = Path(__file__).parent


@pytest.fixture
def sample():
    """The text of one of our own files, or of the values that a form is filled with."""
    return lambda name: next(HERE.glob(f"*/{name}")).read_text(encoding="utf-8")


@pytest.fixture
def read():
    """The one character in a text."""

    def read_one(text):
        (imported,) = read_characters(text if isinstance(text, bytes) else text.encode()).characters
        return imported

    return read_one
