"""What players get of a passage: its words, without the Keeper's notes and without the cards inside it."""

import re
from collections.abc import Iterator

from lanthorn.scenario.model import Aside, Block, Blocks, Code, Embed, Grid, Listing, Module, Paragraph, Quote, Spans


def said(blocks: Blocks, module: Module | None = None) -> str:
    """Plain text, with a blank line between paragraphs. Given the module, embedded sections are included."""
    return "\n\n".join(text for block in blocks for text in _paragraphs(block, module) if text)


def _paragraphs(block: Block, module: Module | None) -> Iterator[str]:
    match block:
        case Paragraph(spans):
            yield _words(spans)
        case Code(text):
            yield text
        case Quote(blocks):
            yield said(blocks, module)
        case Aside(secret=False):
            yield said(block.blocks, module)
        case Listing(items, start):
            texts = enumerate(filter(None, (said(item, module) for item in items)), start or 1)
            yield "\n".join(f"{'•' if start is None else f'{number}.'} {text}" for number, text in texts)
        case Grid(rows):
            yield "\n".join(filter(None, (" · ".join(filter(None, map(_words, row))) for row in rows)))
        case Embed() if module and (section := module.section(block.section)) and not section.secret:
            yield said(section.blocks)


def _words(spans: Spans) -> str:
    return re.sub(" {2,}", " ", "".join(span.text for span in spans if "secret" not in span.styles)).strip()
