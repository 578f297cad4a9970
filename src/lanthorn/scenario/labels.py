"""Clues and handouts that are marked by a label in the text, such as `**Handout #2**` or `线索 3：脚印`."""

import re
from typing import NamedTuple

from lanthorn.scenario.cards import CardLabel, numbered
from lanthorn.scenario.live.explicit import without_markup
from lanthorn.scenario.markdown import CALLOUT, BlockToken, plain
from lanthorn.scenario.vocabulary import is_disarmed

INLINE_CLUE = re.compile(
    r"[*_]*(?:clue|线索|手がかり)[*_]*\s*([(（][^\n:：]{1,80}[)）])?[*_]*[:：][*_]*\s*(.+)", re.I | re.S
)
_RUN_IN = re.compile(r"([*_]*[^\n:：】]{2,30}[:：】][*_]*)\s*(\S.*)", re.S)
_SENTENCE = re.compile(r"[.!?][\"”’*_]*\Z|[。！？，]|.{80}")
"""What tells the text of a card from its title."""
_LONGEST_LINE = 130


class Labelled(NamedTuple):
    label: CardLabel
    body: list[BlockToken]
    end: int
    """The number of the first block after it."""


def labelled_at(branches: list[BlockToken], number: int) -> Labelled | None:
    """A label takes the rest of its quote, or of its paragraph. One that stands alone takes the next block."""
    branch = branches[number]
    quoted = branch.kind == "blockquote" and branch.children
    first = branch.children[0] if quoted else branch
    if first.kind not in ("paragraph", "heading") or not (found := opening_label(first.text)):
        return None
    label, rest = found
    body = [*([first.saying(rest)] if rest else ()), *(branch.children[1:] if quoted else ())]
    if body:
        return Labelled(label, body, number + 1) if not any(map(_marks_a_card, body)) else None
    following = branches[number + 1 : number + 2]
    if not following or _marks_a_card(following[0]):
        return None
    return Labelled(label, following[0].children if following[0].kind == "blockquote" else following, number + 2)


def opening_label(text: str) -> tuple[CardLabel, str] | None:
    """The label that a paragraph opens with, and the rest."""
    if is_disarmed(text) or text.lstrip("*_").startswith(("[[", "![", "`")) or INLINE_CLUE.fullmatch(text):
        return None
    line, _, rest = text.partition("\n")
    run_in = _RUN_IN.fullmatch(text)
    if run_in and _SENTENCE.search(line, run_in.end(1)) and (label := _label(run_in[1])):
        return label, run_in[2]
    return (label, rest.strip()) if (label := _label(line)) else None


def _label(line: str) -> CardLabel | None:
    linked = "[[" in line or "](" in line  # A line that leads to a handout is not that handout.
    if linked or len(line) >= _LONGEST_LINE:
        return None
    label = numbered(without_markup(plain(line)).strip("*_\\"))
    return label if label and label.kind in ("clue", "handout") else None


def _marks_a_card(branch: BlockToken) -> bool:
    if branch.kind == "blockquote" and branch.children:
        return _marks_a_card(branch.children[0])
    if branch.kind not in ("paragraph", "heading"):
        return False
    return bool(CALLOUT.match(branch.text) or INLINE_CLUE.fullmatch(branch.text) or opening_label(branch.text))
