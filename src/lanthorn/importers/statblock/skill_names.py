"""Where a name begins. Lists wrap anywhere and lose their commas, so a skill's is found backwards from its number."""

import re
from dataclasses import dataclass
from itertools import pairwise

from lanthorn.importers.statblock.patterns import TICK
from lanthorn.rules.names import standard_name

PARTICLES = frozenset(("of", "the", "a", "an", "in", "on", "from", "and", "de", "du", "la", "von", "van", "al", "bin"))
"""Small words that a name may have in lower case."""

_LOOK_BACK = 90
_NEAR = 12
_MOST_WORDS = 6
_LETTER = re.compile(r"[^\W0-9]")
_BRACKETED = re.compile(r"\([^()]*+\)")
_BOUNDARY = re.compile(
    r"[,;、。|\x02]|\n\n|(?<!\bElec|\bMech)(?<!\bOp|\bHv)(?<!\b[Cc]al|\bKal)\.\s|^\W*?\)|\)(?=:\s*+\w)|\s-\s|[0-9][Dd][0-9][!-'*-:A-z]*+\s"
)
_LEADING = re.compile(rf"(?>(?:[\s:)*{TICK}-]|\.(?![0-9])|(?:and|or) |\([^()]*+\))*)")
_RUNNING_HEAD = re.compile(r"\b(?:[0-9]+ [A-Z]{2,}|[A-Z]{2,} [A-Z0-9]+)$")
_WRAPPED = re.compile(r"(?:[A-Z][a-z]+ )?[A-Z][a-z]+\n[A-Z][a-z]+")


@dataclass
class SkillName:
    start: int
    text: str
    known: bool
    opens: str = ""
    """The family whose bracket this name opens, as in `Sciences (Biology 70%, …`."""


def name_before(text: str, earliest: int, end: int, *, certain: bool) -> SkillName | None:
    """The name that ends at a place; None if what stands there reads as prose.

    `certain` says that the number is surely a skill's, as one with its half and fifth is, whatever runs into it.
    """
    start = max(earliest, end - _LOOK_BACK)
    words = text[start:end].rstrip(" \n:=(-|*")
    if not _LETTER.search(words[-_NEAR:]):
        return None
    cut = max((boundary.end() for boundary in _BOUNDARY.finditer(blanked(words))), default=0)
    cut = leading.end() if (leading := _LEADING.match(words, cut)) else cut
    start, words = start + cut, words[cut:]

    parent, bracket, speciality = words.rpartition("(")
    if bracket and ")" not in speciality and (opens := standard_name(f"{parent}(?)")):
        return SkillName(start, _spaced(speciality), True, opens.removesuffix(" (?)"))
    listed = text[max(0, start - 2) : start].strip().endswith((",", "、"))
    capital = after_prose(words)
    if not certain and len(words[:capital].split()) > 2:
        capital = 0
    # In a list, `Art⏎History` is one name. Elsewhere, what comes before a line's start is something else's.
    for at in [0] if listed and _WRAPPED.fullmatch(words) else sorted({capital, *_beginnings(blanked(words))}):
        if standard_name(words[at:]):
            return SkillName(start + at, _spaced(words[at:]), True)
    cut = max(capital, 0 if listed else blanked(words).rfind("\n") + 1)
    start, words = start + cut, words[cut:]
    prose = len(words.split()) > (2 if words[:1].islower() else _MOST_WORDS)
    return SkillName(start, _spaced(words), False) if _LETTER.search(words) and not prose else None


def after_prose(words: str) -> int:
    """Where a capital or a calibre last follows a word of prose, as it does where a PDF has lost a line's end."""
    parts = list(re.finditer(r"\S+", blanked(words)))
    for before, word in reversed(list(pairwise(parts))):
        prose = (before[0].lstrip("(")[:1].islower() and before[0] not in PARTICLES) or before[0].endswith(")")
        if prose and re.match(r"[\"“]?[A-Z]|\.[0-9]", word[0]):
            return word.start()
    return 0


def blanked(words: str) -> str:
    """The words with whatever is in brackets hidden, and all in their places."""
    return _BRACKETED.sub(lambda bracket: f"({'_' * (len(bracket[0]) - 2)})", words)


def _beginnings(words: str) -> list[int]:
    """The start, and each place after a line, a colon or what looks like a page's running head."""
    gaps = list(re.finditer(r"[\n:] ?| ", words))[-_MOST_WORDS:]
    return [0, *(gap.end() for gap in gaps if gap[0] != " " or _follows_running_head(words, gap.start()))]


def _follows_running_head(words: str, at: int) -> bool:
    return not words.isupper() and _RUNNING_HEAD.search(words, 0, at) is not None


def _spaced(words: str) -> str:
    return " ".join(words.split())
