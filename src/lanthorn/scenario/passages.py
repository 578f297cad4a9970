"""A passage is what players get of a module's blocks: the text, its layout and its pictures, and nothing else."""

import re
from collections.abc import Iterator

from lanthorn.scenario import model
from lanthorn.scenario.model import Block, Blocks, Module, Spans


def passage(blocks: Blocks, module: Module | None = None) -> Blocks:
    """Without the Keeper's notes, inner cards, buttons and captions. Given the module, embedded sections come too."""
    return tuple(kept for block in blocks for kept in _kept(block, module))


def _kept(block: Block, module: Module | None) -> Iterator[Block]:
    match block:
        case model.ParagraphBlock() if spans := _words(block.spans):
            yield model.ParagraphBlock(spans)
        case model.CodeBlock() | model.Divider():
            yield block
        case model.Figure(secret=False) if block.picture:
            yield model.Figure(block.picture, "")  # A caption is often the name of the file.
        case model.TableBlock() if rows := tuple(filter(any, (tuple(map(_words, row)) for row in block.rows))):
            yield model.TableBlock(rows)
        case model.QuoteBlock() | model.Aside(secret=False) if inner := passage(block.blocks, module):
            yield model.QuoteBlock(inner)
        case model.ListBlock() if items := tuple(filter(None, (passage(item, module) for item in block.items))):
            yield block.but(items=items)
        case model.Embed() if module and (section := module.section(block.section)) and not section.secret:
            yield from passage(section.blocks)


def _words(spans: Spans) -> Spans:
    kept = tuple(span.but(does=None) for span in spans if "secret" not in span.styles)
    return kept if any(span.text.strip() for span in kept) else ()


def paragraphs_of(text: str) -> Blocks:
    """Text as it is typed in a form, with a blank line between paragraphs."""
    texts = filter(None, re.split(r"\n\s*\n", "\n".join(text.strip().splitlines())))
    return tuple(model.ParagraphBlock((model.TextSpan(each),)) for each in texts)


def pictures_in(blocks: Blocks) -> Iterator[str]:
    for block in blocks:
        match block:
            case model.Figure() if block.picture:
                yield block.picture
            case model.QuoteBlock():
                yield from pictures_in(block.blocks)
            case model.ListBlock():
                yield from (picture for item in block.items for picture in pictures_in(item))


def said(blocks: Blocks, module: Module | None = None) -> str:
    """The passage as plain text, with a blank line between paragraphs."""
    return _plain(passage(blocks, module))


def every_word(blocks: Blocks) -> str:
    """All that is written in them, with titles and secrets, for searching."""
    return " ".join(filter(None, map(_own_words, model.walk(blocks))))


def _own_words(block: Block) -> str:
    match block:
        case model.ModuleCard():
            return f"{block.title} {_text(block.ways)}"
        case model.Aside():
            return _text(block.title)
        case model.Figure():
            return block.caption
        case model.QuoteBlock() | model.ListBlock():
            return ""
    return _paragraph(block)


def _plain(blocks: Blocks) -> str:
    return "\n\n".join(filter(None, map(_paragraph, blocks)))


def _paragraph(block: Block) -> str:
    match block:
        case model.ParagraphBlock():
            return _text(block.spans)
        case model.CodeBlock():
            return block.text
        case model.QuoteBlock():
            return _plain(block.blocks)
        case model.ListBlock():
            texts = enumerate(filter(None, map(_plain, block.items)), block.start or 1)
            return "\n".join(f"{'•' if block.start is None else f'{number}.'} {text}" for number, text in texts)
        case model.TableBlock():
            return "\n".join(" · ".join(filter(None, map(_text, row))) for row in block.rows)
    return ""


def _text(spans: Spans) -> str:
    return re.sub(" {2,}", " ", "".join(span.text for span in spans)).strip()
