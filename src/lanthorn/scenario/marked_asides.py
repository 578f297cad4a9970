"""Callouts that are drawn as any other aside, and mean something to the table as well."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from lanthorn.scenario.model import Blocks, Fault, ParagraphBlock, TableBlock, TextSpan, walk

AsideKind = Literal["spell", "tome", "at"]

_WORDS: dict[AsideKind, tuple[str, ...]] = {
    "spell": ("spell", "法术", "法術", "咒文", "呪文"),
    "tome": ("tome", "典籍", "魔道書", "魔導書"),
    "at": ("at", "时间", "時間", "時刻"),
}
ASIDE_KINDS: dict[str, AsideKind] = {word: kind for kind, words in _WORDS.items() for word in words}


class MarkedAside(NamedTuple):
    kind: AsideKind
    title: str
    blocks: Blocks
    file: str
    line: int
    secret: bool
    """Whether it is, or stands in, a callout or a section for the Keeper alone."""

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.line, message)


def written(blocks: Blocks) -> str:
    """Every word, the Keeper's notes too. A table's row reads as a label and its value."""
    lines: list[str] = []
    for block in walk(blocks):
        if isinstance(block, ParagraphBlock):
            lines.append(_text(block.spans))
        elif isinstance(block, TableBlock):
            lines += (": ".join(_text(cell).rstrip(":：") for cell in row) for row in block.rows)
    return "\n".join(lines)


def keepers_words(blocks: Blocks) -> str:
    paragraphs = (block.spans for block in walk(blocks) if isinstance(block, ParagraphBlock))
    return "\n".join(filter(None, (_text(it for it in spans if "secret" in it.styles) for spans in paragraphs)))


def _text(spans: Iterable[TextSpan]) -> str:
    return "".join(span.text for span in spans).strip()
