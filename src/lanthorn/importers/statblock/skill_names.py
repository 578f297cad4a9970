"""Where a skill's name begins. Lists wrap anywhere and lose their commas, so it is found backwards from its number."""

import re
from dataclasses import dataclass

from lanthorn.rules.names import standard_name

_LOOK_BACK = 90
_NEAR = 12
_MOST_WORDS = 6
_LETTER = re.compile(r"[^\W0-9]")
_BRACKETED = re.compile(r"\([^()]*+\)")
_BOUNDARY = re.compile(r"[,;、。|\x02]|\n\n|(?<!\b[A-Z][a-z]{3})(?<!\bOp|\bHv)\.\s|^\W*?\)|\)(?=:\s*+\w)|\s-\s")
_RUNNING_HEAD = re.compile(r"\b(?:[0-9]+ [A-Z]{2,}|[A-Z]{2,} [A-Z0-9]+)$")
_WRAPPED = re.compile(r"(?:[A-Z][a-z]+ )?[A-Z][a-z]+\n[A-Z][a-z]+")
_TRIM = " \n:=(-|*"
_LEADING = re.compile(r"(?:[\s:)*-]|\.(?![0-9])|(?:and|or) |\([^()]*+\))*+")


@dataclass
class SkillName:
    start: int
    text: str
    known: bool
    opens: str = ""
    """The family whose bracket this name opens, as in `Sciences (Biology 70%, …`."""


def name_before(text: str, earliest: int, end: int) -> SkillName | None:
    """The name that ends at a place; None if what stands there reads as prose."""
    start = max(earliest, end - _LOOK_BACK)
    words = text[start:end].rstrip(_TRIM)
    if not _LETTER.search(words[-_NEAR:]):
        return None
    hidden = _BRACKETED.sub(lambda bracket: f"({'_' * (len(bracket[0]) - 2)})", words)
    cut = max((boundary.end() for boundary in _BOUNDARY.finditer(hidden)), default=0)
    cut = leading.end() if (leading := _LEADING.match(words, cut)) else cut
    start, words, hidden = start + cut, words[cut:], hidden[cut:]

    parent, bracket, speciality = words.rpartition("(")
    if bracket and ")" not in speciality and (opens := standard_name(f"{parent}(?)")):
        return SkillName(start, _spaced(speciality), True, opens.removesuffix(" (?)"))
    # In a list, `Art⏎History` is one name. Elsewhere, what comes before a line's start is something else's.
    listed = text[max(0, start - 2) : start].strip().endswith((",", "、"))
    wrapped = listed and _WRAPPED.fullmatch(hidden) is not None
    for at in [0] if wrapped else _beginnings(hidden):
        if standard_name(words[at:]):
            return SkillName(start + at, _spaced(words[at:]), True)
    cut = hidden.rfind("\n") + 1
    if not listed or (words[:1].islower() and not words[cut:][:1].islower()):
        start, words = start + cut, words[cut:]
    plausible = _LETTER.search(words) and len(words.split()) <= _MOST_WORDS
    prose = words[:1].islower() and len(words.split()) > 2
    return SkillName(start, _spaced(words), False) if plausible and not prose else None


def _beginnings(words: str) -> list[int]:
    """The start, and each place after a line, a colon or what looks like a page's running head."""
    gaps = re.finditer(r"[\n:] ?| ", words)
    last = list(gaps)[-_MOST_WORDS:]
    return [0, *(gap.end() for gap in last if gap[0] != " " or _follows_running_head(words, gap.start()))]


def _follows_running_head(words: str, at: int) -> bool:
    return not words.isupper() and _RUNNING_HEAD.search(words, 0, at) is not None


def _spaced(words: str) -> str:
    return " ".join(words.split())
