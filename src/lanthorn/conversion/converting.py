"""From a file to the Markdown and the pictures of a module."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lanthorn.conversion.document import Document, Progress
from lanthorn.conversion.marking import marked
from lanthorn.conversion.writing import Writer
from lanthorn.pictures import Picture

DOCUMENTS = (".pdf", ".docx")


class Converted(NamedTuple):
    text: str
    pictures: dict[str, Picture]
    """By the path that the text gives them."""
    pages: int | None


def convert(file: Path, name: str, progress: Progress) -> Converted:
    """`name` is what its owner calls the file. Refusals leave it out, for the caller to add."""
    document = _read(file, name, progress)
    stem = PurePosixPath(name).stem
    writer = Writer(re.sub(r"[\W_]+", "-", stem).strip("-")[:40].lower() + "-pictures")
    text = writer.write(document.title or stem, marked(document.parts))
    return Converted(text, writer.pictures, document.pages)


def _read(file: Path, name: str, progress: Progress) -> Document:
    from lanthorn.conversion.pdf.reader import read_pdf

    return read_pdf(file, progress)
