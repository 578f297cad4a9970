"""Adding a picture to a section as a handout or a map, by the same edit that the Keeper could type."""

import re
from itertools import count
from typing import Literal

from lanthorn.language import ENGLISH, Language, _
from lanthorn.scenario.model import Module, Section
from lanthorn.scenario.source import Source

ClippingKind = Literal["handout", "map"]

_BELONGS_TO_THE_NEXT = re.compile(r"\s*(?:<!-- (?:original page|doubtful:) .*-->\s*)?")


def with_clipping(
    source: Source, module: Module, section: Section, kind: ClippingKind, digest: str, language: Language = ENGLISH
) -> Source:
    """`module` is the source as read. The card goes at the end of the section's own text."""
    taken = {card.title.casefold() for card in module.cards.values()}
    titles = (language.say(_title(kind, number)) for number in count(1))
    title = next(title for title in titles if title.casefold() not in taken)
    path = f"clippings/{digest[:12]}.webp"
    added = [f"> [!{kind}] {title}", f"> ![[{path}]]"]

    lines = source.notes[section.file].split("\n")
    later = (each.line for each in module.sections if each.file == section.file and each.line > section.line)
    end = min(later, default=len(lines) + 1) - 1
    while end > section.line and _BELONGS_TO_THE_NEXT.fullmatch(lines[end - 1]):
        end -= 1
    if _is_a_card(lines[section.line - 1 : end], module, section, kind):
        added = [f"{'#' * min(6, section.depth + 2)} {title}", "", *added]
    gap = [] if lines[end : end + 1] == [""] else [""]
    text = "\n".join([*lines[:end], "", *added, *gap, *lines[end:]])
    return source.with_files_of(Source(source.name, {section.file: text}, {path: digest}))


def _title(kind: ClippingKind, number: int) -> str:
    """Players see it, so it says nothing of the section."""
    return _("Map {number}", number=number) if kind == "map" else _("Picture {number}", number=number)


def _is_a_card(lines: list[str], module: Module, section: Section, kind: ClippingKind) -> bool:
    """A section that its heading makes a card would stop being one, if a callout of that kind were put in it."""
    has_card = any(card.section == section.id for card in module.of_kind(kind))
    return has_card and not any(f"[!{kind}]" in line.lower() for line in lines)
