"""Naming a new card by its own words."""

import re
from itertools import count

from lanthorn.scenario.blocks import opening_words
from lanthorn.scenario.markdown import plain, split_id
from lanthorn.scenario.mending.leaves import LeafBlock, lines_of
from lanthorn.scenario.mending.letters import escaped
from lanthorn.scenario.model import Module
from lanthorn.scenario.reader import read_module
from lanthorn.scenario.source import Source
from lanthorn.scenario.vocabulary import slug

_LONGEST = 48
_CLAUSE = re.compile(r"[^,;:!?，；：！？\d(（]*")


def title_for(leaves: list[LeafBlock], kind: str) -> str:
    """The name of its stat block or its first few words, and never one of the Keeper's notes."""
    module = read_module(Source("-", {"-.md": "\n".join(["# -", "", *lines_of(leaves[:20])])}))
    if kind == "npc" and (names := [npc.sheet.name for npc in module.npcs().values() if slug(npc.sheet.name)]):
        return escaped(names[0])
    words = opening_words(tuple(block for section in module.sections for block in section.blocks)).lstrip("• ")
    clause = found[0].strip() if (found := _CLAUSE.match(words)) else ""
    if kind == "npc":
        words = re.split(r" (?:is|was|has|STR)\b", clause)[0]
    elif len(words) > _LONGEST or (not words.isascii() and len(words) > _LONGEST // 2 and " " not in words):
        room = _LONGEST if " " in words else _LONGEST // 2
        words = clause if room // 4 <= len(clause) <= room else f"{words[:room].rsplit(' ', 1)[0].rstrip('…,;')}…"
    return escaped(words.strip(" ,;:，；：、"))


def is_a_title(leaf: LeafBlock) -> bool:
    """Whether a first line reads as the title of what follows."""
    words = plain(leaf.text)
    short = 0 < len(words) <= _LONGEST and not re.search(r"[.,;!?。，；！？”」]\Z|%%|<!--|!\[|\n", words + leaf.text)
    bold = leaf.kind == "paragraph" and bool(re.fullmatch(r"\*\*[^*]+\*\*", leaf.text))
    return short and not leaf.boxes and (bold or leaf.kind == "heading")


def is_borrowed(title: str, words: str) -> bool:
    """Whether a title only repeats some words, so that nothing is lost with it."""
    return slug(plain(split_id(title)[0])).replace("-", "") in re.sub(r"[\W_]", "", words.casefold())


def unlike_any_in(module: Module, kind: str, title: str) -> str:
    """The title, with an id after it if it would otherwise take another card's, and that card's progress."""
    name = slug(plain(title))
    if split_id(title)[1] or (name and f"{kind}/{name}" not in module.cards):
        return title
    ids = (f"{name[:60] or kind}-{number}" for number in count(2))
    return f"{title} {{#{next(each for each in ids if f'{kind}/{each}' not in module.cards)}}}".strip()
