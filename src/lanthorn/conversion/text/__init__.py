"""Plain text, as people type it or as it comes out of a PDF.

`pages` takes off what belongs to the page, `lines` measures the rest, `unwrapping` puts the paragraphs together, and
`titles` finds the headings among the `shapes`.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from lanthorn.conversion.document import Box, Document, DocumentTable, Doubt, Heading, Paragraph, Part, Run
from lanthorn.conversion.text.headers_and_footers import without_headers_and_footers
from lanthorn.conversion.text.heading_shapes import undecorated
from lanthorn.conversion.text.headings import heading_levels
from lanthorn.conversion.text.unwrapping import Chunk, unwrapped
from lanthorn.language import _

__all__ = ["has_markdown", "is_markdown", "read_text"]

_SURELY_MARKDOWN = re.compile(
    r"\A\s*---[ \t]*\n[\w\"'-][^\n:]*:|^#{1,6}[ \t]+(?!of |attacks|#)\S|^> ?\[![\w-]+\]|^\|? ?:?-{3,}:? ?\| ?:?-{3}"
    r"|^```|!\[[^\[\]\n]*\]\(|\[\[[^\[\]\n]+\]\]|<!--|^%%|\s%%\s",
    re.MULTILINE | re.IGNORECASE,
)
_PERHAPS_MARKDOWN = re.compile(r"(?<![\w*])(\*\*?)\w[^*\n]{0,200}(?<! )\1(?![*])|^> \S|\]\([^()\s]+\)", re.MULTILINE)
_LETTERS_TO_A_MARK = 2_000
_NAMING = re.compile(r"\A(?:module|title|scenario|adventure) ?: *", re.IGNORECASE)
_SIDE_BY_SIDE = re.compile(r"\S.{8}\S {3,}\S.{8}\S")
_LINE_ENDS = re.compile("\r\n?|[\v\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\ufeff\u200b]")
_SPELT_OUT = str.maketrans({"\u00a0": " ", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def has_markdown(text: str) -> bool:
    """Whether it has marks that only Markdown has."""
    return bool(_SURELY_MARKDOWN.search(_cleaned(text)))


def is_markdown(text: str) -> bool:
    """Whether it is best read as it stands: it is written in Markdown, or has nothing to unwrap and no heading."""
    text = _cleaned(text)
    if "\f" in text.strip():
        return False
    if has_markdown(text) or len(_PERHAPS_MARKDOWN.findall(text)) * _LETTERS_TO_A_MARK > len(text):
        return True
    chunks = unwrapped(without_headers_and_footers(text))
    return not any(len(chunk.lines) > 1 for chunk in chunks) and not heading_levels(chunks).keys() - {0}


def read_text(text: str) -> Document:
    lines = without_headers_and_footers(_cleaned(text))
    chunks = unwrapped(lines)
    levels = heading_levels(chunks)
    document = Document()
    if sum(bool(_SIDE_BY_SIDE.search(line)) for line in lines) > max(10, sum(map(bool, lines)) / 3):
        document.parts.append(
            Doubt(_("This text has columns side by side, and they are mixed up. Load the PDF itself."))
        )
    if 0 in levels and list(levels.values()).count(levels[0]) == 1:
        document.title = _NAMING.sub("", undecorated(chunks[0].text))
    numbered = list(enumerate(chunks))[bool(document.title) :]
    for (level, apart), group in groupby(numbered, lambda each: (levels.get(each[0]), each[1].set_apart)):
        alike = [chunk for _, chunk in group]
        if level is not None:
            document.parts += [Heading(undecorated(chunk.text), level) for chunk in alike]
        else:
            document.parts += [Box(tuple(_parts(alike)))] if apart else _parts(alike)
    return document


def _cleaned(text: str) -> str:
    return _UNSEEN.sub("", _LINE_ENDS.sub("\n", text)).translate(_SPELT_OUT)


def _parts(chunks: list[Chunk]) -> Iterator[Part]:
    """Lines that stand together and were not wrapped, as in a stat block or a verse, stay lines of one paragraph."""
    groups: list[list[Chunk]] = []
    for chunk in chunks:
        if groups and not chunk.after_gap and chunk.is_line and groups[-1][-1].is_line:
            groups[-1].append(chunk)
        else:
            groups.append([chunk])
    for group in groups:
        if rows := group[0].rows:
            yield DocumentTable(tuple(tuple((Run(cell),) for cell in row) for row in rows))
        else:
            yield Paragraph((Run("\n".join(chunk.words for chunk in group)),), group[0].marker)
