"""Word files.

mammoth reads the words, and leaves out how they look. So `preparing` first notes that down, with the help of `styles`;
`body` puts the two together, and `arranging` finds the boxes, the captions and, with `headings`, the outline.
"""

import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

import mammoth.docx

from lanthorn.conversion.document import Document, Progress
from lanthorn.conversion.word.arranging import arranged
from lanthorn.conversion.word.body import BodyReader
from lanthorn.conversion.word.drawings import PictureReader
from lanthorn.conversion.word.package import damaged, opened
from lanthorn.conversion.word.preparing import PreparedFile

__all__ = ["read_word"]

# What zipfile, the XML parsers and mammoth raise between them. RuntimeError covers nesting without end.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, ParseError, ExpatError),
    *(LookupError, ValueError, AttributeError, RuntimeError),
)


def read_word(file: Path, progress: Progress) -> Document:
    with file.open("rb") as stream:
        try:
            package = opened(stream)
            prepared = PreparedFile(package)
            progress(0.1)
            words = mammoth.docx.read(prepared.file).value
        except _DAMAGE as error:
            raise damaged() from error
        progress(0.4)
        gallery = PictureReader(package, prepared.drawings, lambda done: progress(0.4 + 0.6 * done))
        document = arranged(BodyReader(words, prepared.looks, gallery).items())
    progress(1)
    return document
