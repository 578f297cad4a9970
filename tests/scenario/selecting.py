"""Selecting a module's words as the page does."""

from collections.abc import Iterator

from lanthorn.scenario.mending.mend import Mend, mended
from lanthorn.scenario.mending.selection import TextPoint
from lanthorn.scenario.model import Aside, Module, ModuleCard, ParagraphBlock, TableBlock, walk
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from lanthorn.scenario.spans import text_of


def source_of(text: str) -> Source:
    return Source("mill", {"mill.md": text})


def parts_of(module: Module) -> Iterator[TextPoint]:
    """The start of each heading, title, paragraph and cell."""
    for section in module.sections:
        seen = [("heading", section.title)]
        for block in walk(section.blocks):
            if isinstance(block, ParagraphBlock):
                seen.append(("paragraph", text_of(block.spans)))
            elif isinstance(block, ModuleCard | Aside):
                seen.append(("title", block.title if isinstance(block, ModuleCard) else text_of(block.title)))
            elif isinstance(block, TableBlock):
                seen += [("cell", text_of(cell)) for row in block.rows for cell in row if cell]
        for number, (part, text) in enumerate(seen):
            yield TextPoint(section.id, part, "", text, seen[:number].count((part, text)))


def at(part: TextPoint, offset: int) -> TextPoint:
    return part.but(before=part.after[:offset], after=part.after[offset:])


def selecting(text: str, words: str, make, skip: int = 0) -> Mend:
    """`words` may be "from…to". `skip` passes over that many earlier places."""
    first, _, last = words.partition("…")
    parts = [part for part in parts_of(read_module(source_of(text))) if part.part != "title"]
    places = [(number, offset) for number, part in enumerate(parts) for offset in range(len(part.after))]
    start = [place for place in places if parts[place[0]].after.startswith(first, place[1])][skip]
    end = next(
        place for place in places if place >= start and parts[place[0]].after.startswith(last or first, place[1])
    )
    return Mend(at(parts[start[0]], start[1]), at(parts[end[0]], end[1] + len(last or first)), make)


def apply(text: str, mend: Mend) -> str:
    source = source_of(text)
    return mended(source, read_module(source), mend).notes["mill.md"]
