"""Where a skill's name begins. Lists wrap anywhere and lose their commas, so it is found backwards from its number."""

import re
from dataclasses import dataclass

from lanthorn.rules.names import standard_name

_LOOK_BACK = 90
_MOST_WORDS = 6
_BRACKETED = re.compile(r"\([^()]*+\)")
_BOUNDARY = re.compile(r"[,;、。|\x02]|\n\n|(?<!\b[A-Z][a-z]{3})(?<!\bOp|\bHv)\.\s|^\W*?\)|\)(?=:\s*+\w)|\s-\s")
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
    hidden = _BRACKETED.sub(lambda bracket: f"({'_' * (len(bracket[0]) - 2)})", words)
    cut = max((boundary.end() for boundary in _BOUNDARY.finditer(hidden)), default=0)
    cut = leading.end() if (leading := _LEADING.match(words, cut)) else cut
    start, words, hidden = start + cut, words[cut:], hidden[cut:]

    parent, bracket, speciality = words.rpartition("(")
    if bracket and ")" not in speciality and (opens := standard_name(f"{parent}(?)")):
        return SkillName(start, _spaced(speciality), True, opens.removesuffix(" (?)"))
    for at in _beginnings(hidden):
        if standard_name(words[at:]):
            return SkillName(start + at, _spaced(words[at:]), True)
    # An unknown name may wrap inside a list. Elsewhere it has its line to itself.
    if not text[max(0, start - 2) : start].strip().endswith((",", "、")):
        cut = hidden.rfind("\n") + 1
        start, words = start + cut, words[cut:]
    plausible = re.search(r"[^\W0-9]", words) and len(words.split()) <= _MOST_WORDS
    prose = words[:1].islower() and len(words.split()) > 2
    return SkillName(start, _spaced(words), False) if plausible and not prose else None


def _beginnings(words: str) -> list[int]:
    """The start, and each place after a line, a colon or what looks like a page's running head."""
    gaps = re.finditer(r"[\n:] ?| ", words)
    ends_a_head = re.compile(r"(?:^|\s)(?:[0-9]+ [A-Z]{2,}|[A-Z]{2,} [A-Z0-9]+)\s$")
    return [0, *(gap.end() for gap in gaps if gap[0] != " " or _after_head(words, gap.end(), ends_a_head))]


def _after_head(words: str, at: int, ends_a_head: re.Pattern[str]) -> bool:
    return not words.isupper() and bool(ends_a_head.search(words[:at]))


def _spaced(words: str) -> str:
    return " ".join(words.split())
