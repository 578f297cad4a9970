"""The stat blocks of a section, as sheets."""

import re
from collections.abc import Iterator
from itertools import islice

from lanthorn.importers.statblock import read_stat_blocks
from lanthorn.importers.statblock.lines import is_stat_line, is_stat_subheading, names_nobody
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.markdown import plain
from lanthorn.scenario.outline import SectionDraft

_SCORE = re.compile(r"\d\d[^\n\d]{0,20}\s{0,8}[^\n\d]{0,20}\d|\d[dD]\d")
"""Numbers close together, without which the slower search for a stat block is not worth starting."""
_QUOTING = re.compile(r"^[> ]*(?:\[![^\]\n]*\][+-]? *|```.*)?", re.M)
_BOX = re.compile(r"(?:^>.*\n?)+", re.M)
_HEADING = re.compile(r"(#{1,6}) +(.+)")
_BOLD_LINE = re.compile(r"\*\*([^*]+)\*\*(?:,.*)?")
_CAST = re.compile(
    r"\b(?:npcs?|characters|monsters|creatures|cast|appendix)\b|附[录錄]|怪物|人物|角色|第.{1,3}[章幕]", re.I
)
_DEFINED = re.compile(r"(?:The |An? )?([A-Z][\w'-]*(?: [\w'-]+){0,2}?) (?:is|are) |([\u4e00-\u9fff·]{2,8}?)是")
_GLOSSED = re.compile(r"([\u30a0-\u30ff\u4e00-\u9fff·]{2,12}) ?[(（][A-Z][A-Za-z' -]{2,30}[)）]")
_NEARBY_LINES = 100
_OFTEN = 3


def read_npcs(lines: list[str], draft: SectionDraft) -> list[Sheet]:
    """A stat block with no name above it is named by its heading, or by the one above a heading such as "Stats"."""
    text = "\n".join(lines)
    if not _SCORE.search(text):
        return []
    title = _title(draft)
    text = _QUOTING.sub("", _BOX.sub(_titled, text))
    found = _sheets(title, text)
    if found and (more := "\n".join(_continuation(draft))) and not _sheets(title, more):
        found = _sheets(title, f"{text}\n{more}")
    if len(found) == 1 and found[0].name == title and title not in text and (subject := _glossed(text)):
        return [found[0].but(name=subject)]
    return found


def _sheets(title: str, text: str) -> list[Sheet]:
    return [imported.sheet for imported in read_stat_blocks(f"# {title}\n\n{text}")]


def _title(draft: SectionDraft) -> str:
    named = next((each for each in reversed(draft.lineage) if not names_nobody(each.title)), draft)
    if named is draft:
        return draft.title
    above = [
        line for line in reversed(draft.note.lines[max(0, draft.line - 1 - _NEARBY_LINES) : draft.line - 1]) if line
    ]
    if above and (bold := _BOLD_LINE.fullmatch(above[0])):
        return bold[1]
    # A book may set a name and "Attributes" in the same type, and then only their chapter is above both.
    beside = next(filter(None, map(_HEADING.fullmatch, above)), None)
    return plain(beside[2]) if beside and _CAST.search(named.title) else named.title


def _titled(box: re.Match[str]) -> str:
    """A box of numbers that opens with "The brown bear is…" is about that creature. A title in it counts for more."""
    lines = _QUOTING.sub("", box[0]).strip().split("\n")
    defined = _DEFINED.match(lines[0])
    subject = defined and (defined[1] or defined[2])
    if not subject or re.match(r"(?:It|He|She|They|Th[ie]se?|T?[Hh]ere)\b|[这這那它他她]|以下", subject):
        return box[0]
    return f"# {subject}\n\n{box[0]}" if any(map(is_stat_line, lines)) else box[0]


def _continuation(draft: SectionDraft) -> Iterator[str]:
    """The sections that follow under headings such as "Combat" and "Skills", which go on with the same block."""
    if not (draft.body and draft.parent):
        return
    within = False
    for line in draft.note.lines[draft.body[-1].line : draft.body[-1].line + _NEARBY_LINES]:
        if heading := _HEADING.fullmatch(line):
            within = len(heading[1]) >= draft.level and is_stat_subheading(plain(heading[2]))
            if not within:
                return
            yield f"\n{plain(heading[2])}"
        elif within:
            yield line


def _glossed(text: str) -> str:
    """Whom a Chinese or Japanese text keeps speaking of, having given their name in Latin letters once."""
    for words in islice(_GLOSSED.findall(text), 20):
        # Nothing shows where the name begins, but only the name recurs.
        endings = (words[start:] for start in range(len(words) - 1))
        if name := next((each for each in endings if text.count(each) >= _OFTEN), ""):
            return name
    return ""
