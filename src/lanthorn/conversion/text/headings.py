"""Which lines of a plain text are its headings, and how they rank."""

import re

from lanthorn.conversion.joining import ends_sentence, is_unspaced, length
from lanthorn.conversion.text.heading_shapes import (
    could_be_heading,
    is_title_case,
    listed_shape,
    marked_shape,
    undecorated,
)
from lanthorn.conversion.text.unwrapping import Chunk
from lanthorn.importers.statblock.lines import names_nobody

_TIERS = {"title": 0, "=": 1, "chapter": 2, "scene": 4, "second": 5, "third": 6, "capitals": 7, "lone": 8}
_OTHER_TIER = 3
_LONGEST_LONE = 45
_SHORTEST_PROSE = 60
_FIELD = re.compile(r"[:：] ?[0-9]|[,，]|[:：]\Z")


def heading_levels(chunks: list[Chunk]) -> dict[int, int]:
    """By the chunk's place. Of shapes that could rank either way, the one that comes first is the higher."""
    shapes = {at: shape for at in range(len(chunks)) if (shape := _shape(chunks, at))}
    kinds = list(dict.fromkeys(shapes.values()))
    kinds.sort(key=lambda kind: _TIERS.get(kind, _OTHER_TIER))
    return {at: kinds.index(shape) + 1 for at, shape in shapes.items()}


def _shape(chunks: list[Chunk], at: int) -> str:
    chunk = chunks[at]
    if len(chunk.lines) > 1 or chunk.set_apart:
        return ""
    if chunk.lines[0].underline and length(chunk.text) < 2 * _LONGEST_LONE and not chunk.text.endswith((".", "。")):
        return "" if chunk.lines[0].is_stats else chunk.lines[0].underline
    if shape := marked_shape(chunk.text):
        return shape
    if not could_be_heading(undecorated(chunk.text)):
        return ""
    if shape := listed_shape(chunk.text):
        beside = chunks[max(0, at - 1) : at] + chunks[at + 1 : at + 2]
        listed = any(listed_shape(other.text) == shape for other in beside)
        return shape if not listed and (shape == chunk.text[0] or _has_text_under(chunks, at)) else ""
    if chunk.marker:
        return ""
    return "title" if at == 0 and not chunk.text[-1].isdigit() else _plain_shape(chunks, at)


def _plain_shape(chunks: list[Chunk], at: int) -> str:
    chunk, text = chunks[at], chunks[at].text
    above = chunks[at - 1].text
    if names_nobody(text):
        return ""
    if not (chunk.after_gap or ends_sentence(above) or marked_shape(above)) or at + 1 == len(chunks):
        return ""
    if text.isupper() and not is_unspaced(text) and len(text) > 3:
        return "" if "," in text else "capitals"
    if length(text) > _LONGEST_LONE or _FIELD.search(text) or text.endswith(("!", "！")) or len(text) < 2:
        return ""
    alone = chunk.after_gap and chunks[at + 1].after_gap and len(text.split()) <= 5
    return "lone" if (alone or is_title_case(text)) and _has_text_under(chunks, at) else ""


def _has_text_under(chunks: list[Chunk], at: int) -> bool:
    """At once, or after one short line."""
    for chunk in chunks[at + 1 : at + 3]:
        if length(chunk.text) >= _SHORTEST_PROSE or ends_sentence(chunk.text) or chunk.lines[0].is_stats:
            return True
        if chunk.marker or not chunks[at].after_gap:
            break
    return False
