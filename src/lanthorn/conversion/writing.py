"""A document as Markdown, in which the author's words stay words."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from lanthorn.conversion.document import (
    Box,
    Callout,
    DocumentTable,
    Doubt,
    Heading,
    Illustration,
    PageStart,
    Paragraph,
    Part,
    Run,
    Runs,
)
from lanthorn.conversion.joining import merged
from lanthorn.language import ENGLISH, Language
from lanthorn.pictures import Picture

_MARKUP = re.compile(r"[\\`*_\[~]|&(?=#?\w+;)|<(?=[A-Za-z]+:)|(?<=[=])=|(?<=[%<])%|(?<=<)!|(?<=\{)#|#+\Z")
_BLOCK_ID = re.compile(r"\^(?=[A-Za-z0-9-]+$)", re.M)
_BLOCK_START = re.compile(r"^(?:(?=[#>|=]|[-+](?: |$)|-[- ]*$|[-:| ]+$)|\d{1,9}(?=[.)](?: |$)))", re.M)
_EDGES = re.compile(r"([\W_]*)((?:.*[^\W_])?)(.*)", re.S)
_UNPRINTED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u00ad\ufdd0-\ufdef\ufffe\uffff\ud800-\udfff]")
_DEEPEST = 6


class MarkdownWriter:
    def __init__(self, picture_folder: str, language: Language = ENGLISH) -> None:
        self.pictures: dict[str, Picture] = {}
        """Those that the text names, by path."""
        self._folder = picture_folder
        self._language = language
        self._paths: dict[str, str] = {}
        self._open_levels: list[int] = []

    def write(self, title: str, parts: Iterable[Part]) -> str:
        return "\n\n".join([f"# {_line(title)}", *self._blocks(parts, top=True)]) + "\n"

    def _blocks(self, parts: Iterable[Part], *, top: bool) -> Iterator[str]:
        for listed, group in groupby(parts, key=lambda part: isinstance(part, Paragraph) and bool(part.marker)):
            blocks = filter(None, (self._block(part, top) for part in group))
            yield from ["\n".join(blocks)] if listed else blocks

    def _block(self, part: Part, top: bool) -> str:
        match part:
            case Heading():
                return f"{'#' * self._depth(part.level)} {_line(part.text)}" if top else f"**{_line(part.text)}**"
            case Paragraph():
                return _paragraph(part)
            case DocumentTable():
                return _table(part)
            case Illustration():
                return f"![{_line(part.caption).replace(']', '&#93;')}]({self._path(part.picture)})"
            case Box():
                return self._quoted("", part.parts)
            case Callout():
                return self._quoted(part.kind and f"[!{part.kind}] {_line(part.title)}".strip(), part.parts)
            case PageStart():
                return f"<!-- original page {part.number} -->" if top else ""  # plain: markup
            case Doubt():
                words = " ".join(self._language.say(part.message).replace("--", "–").split())
                return f"<!-- doubtful: {words} -->" if top else ""  # plain: markup

    def _depth(self, level: int) -> int:
        """One deeper than the heading that it stands under, however many levels lie between them."""
        self._open_levels = [*(each for each in self._open_levels if each < level), level]
        return min(_DEEPEST, len(self._open_levels) + 1)

    def _quoted(self, opening: str, parts: Iterable[Part]) -> str:
        text = "\n\n".join(filter(None, [opening, *self._blocks(parts, top=False)]))
        return "\n".join(f"> {line}".rstrip(" ") if not line else f"> {line}" for line in text.splitlines())

    def _path(self, picture: Picture) -> str:
        path = self._paths.setdefault(picture.digest, f"{self._folder}/{len(self._paths) + 1:03}.webp")
        self.pictures[path] = picture
        return path


def _paragraph(paragraph: Paragraph) -> str:
    lines = filter(None, (line.strip() for line in _styled(paragraph.runs).split("\n")))
    text = _BLOCK_START.sub(r"\g<0>\\", _BLOCK_ID.sub("&#94;", "\n".join(lines)))
    lead = f"{paragraph.marker} " if paragraph.marker and text else ""
    return lead + text.replace("\n", "  \n" + " " * len(lead))


def _table(table: DocumentTable) -> str:
    width = max(map(len, table.rows), default=0)
    if not width:
        return ""
    rows = [[" ".join(_styled(cell).split()).replace("|", "\\|") for cell in row] for row in table.rows]
    rows.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join([*row, *[''] * (width - len(row))])} |" for row in rows)


def _styled(runs: Runs) -> str:
    """Marks go round letters only, and two pairs never touch: anywhere else Markdown may take them for asterisks."""
    text = ""
    closed = False
    for run in merged(Run(_UNPRINTED.sub("", run.text).replace("\t", " "), *run[1:]) for run in runs):
        edges = _EDGES.fullmatch(run.text)
        assert edges
        before, words, after = edges.groups()
        marks = "*" * (2 * run.bold + run.italic) if words and (before or not closed) else ""
        text += f"{before}\0{marks}\0{words}\0{marks}\0{after}" if marks else run.text
        closed = bool(marks) and not after
    pieces = text.split("\0")
    return "".join(piece if number % 2 else _escaped(piece) for number, piece in enumerate(pieces))


def _line(text: str) -> str:
    return _BLOCK_ID.sub("&#94;", _escaped(" ".join(_UNPRINTED.sub("", text).split())))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
