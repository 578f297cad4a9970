"""Cutting a note's leaves at the two ends of a selection."""

from typing import NamedTuple

from lanthorn.scenario.keeper_notes import notes_in
from lanthorn.scenario.mending.leaves import ContainerBlock, LeafBlock
from lanthorn.scenario.mending.letters import (
    Letters,
    StyledLetter,
    StyleMark,
    as_paragraph,
    letters_of,
    shared,
    written,
)
from lanthorn.scenario.mending.selection import SourcePosition


class Cut(NamedTuple):
    before: list[LeafBlock]
    chosen: list[LeafBlock]
    after: list[LeafBlock]

    @property
    def boxes(self) -> tuple[ContainerBlock, ...]:
        """Those that hold all that is chosen."""
        first, last = (self.chosen[0].boxes, self.chosen[-1].boxes) if self.chosen else ((), ())
        return first[: shared(first, last)]

    def fills(self, box: ContainerBlock) -> bool:
        """Whether nothing of a box lies outside what is chosen."""
        return not any(box in leaf.boxes for leaf in (*self.before[-1:], *self.after[:1]))


def cut(leaves: list[LeafBlock], start: SourcePosition, end: SourcePosition) -> Cut:
    """Only paragraphs and headings are cut in two. A callout's title goes with its text, if all of that is chosen."""
    before, chosen, after = leaves[: start.leaf], leaves[start.leaf : end.leaf + 1], leaves[end.leaf + 1 :]
    if chosen[-1].kind == "title":
        inside = [leaf for leaf in after if chosen[-1].boxes[-1] in leaf.boxes]
        chosen, after = chosen + inside, after[len(inside) :]
    elif chosen[-1].kind in ("paragraph", "heading"):
        letters = letters_of(chosen[-1].text)
        if _has_words(letters[end.letter :]):
            after.insert(0, _part(chosen[-1], _still_secret(letters, end.letter)))
            letters = letters[: end.letter]
            if start.leaf == end.leaf and _has_words(letters[: start.letter]):
                before.append(_part(chosen[0], letters[: start.letter]))
                letters = letters[start.letter :]
            chosen[-1] = _part(chosen[-1], letters)
            start = start._replace(letter=0) if start.leaf == end.leaf else start
    if chosen[0].kind in ("paragraph", "heading"):
        letters = letters_of(chosen[0].text)
        if _has_words(letters[: start.letter]):
            before.append(_part(chosen[0], letters[: start.letter]))
            chosen[0] = _part(chosen[0], letters[start.letter :])
    while before and before[-1].kind == "title" and not (after and before[-1].boxes[-1] in after[0].boxes):
        if before[-1].boxes[-1] not in chosen[0].boxes:
            break
        chosen.insert(0, before.pop())
    return Cut(before, chosen, after)


def as_note(letters: Letters) -> list[StyledLetter]:
    mark = StyleMark("%%", "%%", "note")
    return [letter._replace(marks=(mark, *letter.without("note").marks)) for letter in letters]


def _has_words(letters: Letters) -> bool:
    return any(letter.shown.strip() or letter.source.startswith("![") for letter in letters)


def _part(leaf: LeafBlock, letters: Letters) -> LeafBlock:
    return leaf._replace(text=as_paragraph(written(letters)) if leaf.kind == "paragraph" else written(letters))


def _still_secret(letters: Letters, at: int) -> list[StyledLetter]:
    """The letters after a cut. If it parts a note from its "GM note:", the rest of the note is marked as one."""
    text = "".join(letter.shown[:1] or " " for letter in letters)
    end = next((end for start, end in notes_in(text) if start < at < end and not letters[start].within("note")), at)
    return [*as_note(letters[at:end]), *letters[end:]]
