"""A module as bots and scripts see it. This shape is public: keys may be added, and never changed."""

from collections.abc import Iterator

import msgspec

from lanthorn.rules.summary import summarise
from lanthorn.scenario import model
from lanthorn.scenario.live.summary import described
from lanthorn.scenario.model import Blocks, Module, Section, Spans, TextSpan
from lanthorn.scenario.passages import said
from lanthorn.scenario.source import Source
from lanthorn.scenario.spans import text_of


def as_data(module: Module, source: Source, warnings: list[str]) -> dict[str, object]:
    cards = module.cards.values()
    return {
        "title": module.title,
        "pictures": len(source.pictures),
        "warnings": warnings,
        "npcs": [msgspec.to_builtins(summarise(npc.sheet)) for npc in module.npcs().values()],
        "sections": [_section(section) for section in module.sections],
        "cards": [{"kind": card.kind, "title": card.title, "text": said(card.blocks, module)} for card in cards],
    }


def _section(section: Section) -> dict[str, object]:
    paragraphs = list(_paragraphs(section.blocks, section))
    return {
        "title": section.title,
        "depth": section.depth,
        "page": section.page,
        "text": "\n\n".join(filter(None, (text_of(spans).strip() for spans in paragraphs))),
        "live": msgspec.to_builtins([item for spans in paragraphs for item in described(spans)]),
    }


def _paragraphs(blocks: Blocks, section: Section) -> Iterator[Spans]:
    """All that the Keeper reads here. An embedded section is left for where it is written out."""
    for block in blocks:
        match block:
            case model.ParagraphBlock():
                yield block.spans
            case model.CodeBlock():
                yield (TextSpan(block.text),)
            case model.TableBlock():
                yield from (tuple(span for cell in row for span in (TextSpan("\t"), *cell)) for row in block.rows)
            case model.ListBlock():
                yield from (spans for item in block.items for spans in _paragraphs(item, section))
            case model.QuoteBlock():
                yield from _paragraphs(block.blocks, section)
            case model.Aside():
                yield block.title
                yield from _paragraphs(block.blocks, section)
            case model.ModuleCard():
                # A card with no title of its own borrows its heading or its opening words.
                borrowed = block.title in section.title or said(block.blocks).startswith(block.title.rstrip("…"))
                yield block.ways if borrowed else (TextSpan(f"{block.title} "), *block.ways)
                yield from _paragraphs(block.blocks, section)
