"""From a file to the Markdown and the pictures of a module."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lanthorn.conversion.document import Document, Progress
from lanthorn.conversion.marking import marked
from lanthorn.conversion.text import is_markdown, read_text
from lanthorn.conversion.writing import MarkdownWriter
from lanthorn.encoding import decode
from lanthorn.language import ENGLISH, Language, _
from lanthorn.pictures import Picture
from lanthorn.refusal import Refusal
from lanthorn.scenario.files import is_a
from lanthorn.scenario.sizes import check_text

_WORD_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip, and the container of an old or a locked Word file."""


class Converted(NamedTuple):
    text: str
    pictures: dict[str, Picture]
    """By the path that the text gives them."""
    pages: int | None


def convert(file: Path, name: str, progress: Progress, language: Language = ENGLISH) -> Converted:
    """`name` is what its owner calls the file. Refusals leave it to the caller. Doubts are written in `language`."""
    document = _read(file, name, progress)
    if isinstance(document, str):
        return Converted(document, {}, None)
    stem = PurePosixPath(name).stem
    writer = MarkdownWriter(re.sub(r"[\W_]+", "-", stem).strip("-")[:40].lower() + "-pictures", language)
    text = writer.write(document.title or stem, marked(document.parts))
    return Converted(text, writer.pictures, document.pages)


def _read(file: Path, name: str, progress: Progress) -> Document | str:
    """By what the file is, and failing that by what it is called. Each reader's library is loaded only if need be."""
    with file.open("rb") as opened:
        head = opened.read(1024)
    if not head:
        raise Refusal(_("It is empty. Download it again."), "bad-module")
    is_word = head.startswith(_WORD_SIGNATURES)
    if not is_word and (b"%PDF-" in head or is_a((".pdf",), name)):
        from lanthorn.conversion.pdf.reader import read_pdf

        return read_pdf(file, progress)
    if is_word or is_a((".docx",), name):
        from lanthorn.conversion.word import read_word

        return read_word(file, progress)
    check_text(file.stat().st_size)
    text = decode(file.read_bytes())
    return text if is_markdown(text) else read_text(text)
