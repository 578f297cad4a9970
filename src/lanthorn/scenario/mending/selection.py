"""From what the Keeper selected on the page to its place in the Markdown."""

import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.scenario.labels import INLINE_CLUE, opening_label
from lanthorn.scenario.mending.leaves import LeafBlock
from lanthorn.scenario.mending.letters import Letters, StyledLetter, letters_of, shown
from lanthorn.value import Value

_LIKENESS = 0.5


class TextPoint(Value):
    """One end of a selection. It is told by the words round it, so that blocks need not carry their lines."""

    section: str
    part: Literal["heading", "title", "paragraph", "cell"]
    before: str
    after: str
    """With `before`, all the text of that part as it is shown."""
    twins: int = 0
    """How many such parts of the section come earlier and have the very same text."""


class SourcePosition(NamedTuple):
    leaf: int
    cell: tuple[int, int] | None
    letter: int


class _PossiblePosition(NamedTuple):
    leaf: int
    cell: tuple[int, int] | None
    letters: list[StyledLetter]
    skipped: int = 0
    """The letters of a label, which is not shown as part of the text."""


def locate(point: TextPoint, leaves: list[LeafBlock], among: range, *, is_end: bool) -> SourcePosition:
    words = _squeezed(point.before + point.after)
    candidates = [each for number in among for each in _candidates(point.part, number, leaves[number])]
    scores = [Indel.normalized_similarity(words, _squeezed(shown(each.letters[each.skipped :]))) for each in candidates]
    best = max(scores, default=0)
    if best < _LIKENESS:
        if point.part == "title" and among and leaves[among[0]].kind == "heading":  # The card is the whole section.
            return SourcePosition(among[0], None, len(letters_of(leaves[among[0]].text)) if is_end else 0)
        raise Refusal(_("Those words are not written here, so they cannot be changed here. Use Edit."), "not-found")
    alike = [each for each, score in zip(candidates, scores, strict=True) if score == best]
    leaf, cell, letters, skipped = alike[min(max(0, point.twins), len(alike) - 1)]
    if point.part == "title":
        return SourcePosition(leaf, cell, len(letters) if is_end else 0)
    owners = [number for number in range(skipped, len(letters)) for _ in _squeezed(letters[number].shown)]
    at = len(_squeezed(point.before)) - is_end
    at = _aligned(at, words, _squeezed(shown(letters[skipped:])))
    if at <= 0 and not is_end:
        return SourcePosition(leaf, cell, 0)
    return SourcePosition(
        leaf, cell, _widened(letters, owners[min(max(0, at), len(owners) - 1)], 1 if is_end else -1) + is_end
    )


def _candidates(part: str, number: int, leaf: LeafBlock) -> Iterator[_PossiblePosition]:
    if part == "cell" and leaf.kind == "table":
        for row, cells in enumerate(leaf.cells()):
            for column, cell in enumerate(cells if row != 1 else ()):
                yield _PossiblePosition(number, (row, column), letters_of(cell))
    elif part == leaf.kind or (part == "paragraph" and leaf.kind == "heading" and leaf.boxes):
        if part != "heading" or not leaf.boxes:
            letters = letters_of(leaf.text)
            rest = _after_label(leaf.text) if part == "paragraph" else None
            yield _PossiblePosition(number, None, letters, max(0, len(letters) - len(letters_of(rest))) if rest else 0)
    elif (
        part == "title" and leaf.kind == "paragraph" and (INLINE_CLUE.fullmatch(leaf.text) or opening_label(leaf.text))
    ):
        yield _PossiblePosition(number, None, letters_of(leaf.text))


def _after_label(text: str) -> str | None:
    if clue := INLINE_CLUE.fullmatch(text):
        return clue[2]
    return label[1] if (label := opening_label(text)) else None


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _aligned(at: int, words: str, written: str) -> int:
    """The page shows a few things that are not written, such as the box of a task."""
    for step in Indel.opcodes(words, written):
        if step.src_start <= at < step.src_end:
            return step.dest_start + (at - step.src_start if step.tag == "equal" else 0)
    return len(written) if at > 0 else 0


def _widened(letters: Letters, at: int, step: int) -> int:
    """Out to the end of the word, and over the punctuation that belongs to it."""

    def beside() -> str:
        return letters[at + step].shown if 0 <= at + step < len(letters) else ""

    while _is_spelt(letters[at].shown) and _is_spelt(beside()):
        at += step
    clinging = ("Pe", "Pf", "Po") if step > 0 else ("Ps", "Pi")  # plain: Unicode's categories of punctuation
    while len(beside()) == 1 and unicodedata.category(beside()) in clinging:
        at += step
    return at


def _is_spelt(letter: str) -> bool:
    """Whether it is part of a word in a script that has spaces between them."""
    return len(letter) == 1 and (letter in "'’_" or (letter.isalnum() and letter < "\u0e00"))
