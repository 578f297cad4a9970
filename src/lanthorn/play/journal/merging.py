"""Bringing together two edits of one text, so that nothing that either person typed is lost."""

import re
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

_WORDS = re.compile(r"[^\W\u2e80-\U0010ffff]+|.", re.S)
"""Whole words, so that two people's letters never interleave. Chinese and Japanese go by the character."""
_MOST_CHANGES = 1_000


class _TextEdit(NamedTuple):
    kept: set[int]
    """The places of the words that are still there."""
    added: dict[int, str]
    """What was typed before each place."""


def merged(base: str, ours: str, theirs: str) -> str:
    """A word of `base` stays unless either side removed it, and all that either added goes in."""
    if base in (ours, theirs):
        return theirs if base == ours else ours
    words = _WORDS.findall(base)
    our, their = _edit(words, ours), _edit(words, theirs)
    kept = our.kept & their.kept
    return "".join(
        _both(our.added.get(place, ""), their.added.get(place, "")) + (word if place in kept else "")
        for place, word in enumerate([*words, ""])
    )


def _edit(before: list[str], text: str) -> _TextEdit:
    after, edit = _WORDS.findall(text), _TextEdit(set(), {})
    if Levenshtein.distance(before, after, score_cutoff=_MOST_CHANGES) > _MOST_CHANGES:
        return _one_stroke(before, after)
    place = 0
    for step in Levenshtein.opcodes(before, after, score_hint=_MOST_CHANGES):
        if step.tag == "equal":
            edit.kept.update(range(step.src_start, step.src_end))
            place = step.src_end
        else:
            edit.added[place] = edit.added.get(place, "") + "".join(after[step.dest_start : step.dest_end])
    return edit


def _one_stroke(before: list[str], after: list[str]) -> _TextEdit:
    """A large change is a paste or a cut. Comparing it word by word would keep every table waiting."""
    head = Prefix.similarity(before, after)
    tail = Postfix.similarity(before[head:], after[head:])
    kept = {*range(head), *range(len(before) - tail, len(before))}
    return _TextEdit(kept, {head: "".join(after[head : len(after) - tail])})


def _both(ours: str, theirs: str) -> str:
    """Two things typed at one place get a line each."""
    if not ours or not theirs or ours == theirs:
        return ours or theirs
    return ours + theirs if ours.endswith("\n") or theirs.startswith("\n") else f"{ours}\n{theirs}"
