"""What a selection becomes, which depends on where it stands as well as on what was asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.scenario.labels import opening_label
from lanthorn.scenario.markdown import plain, split_id
from lanthorn.scenario.mending.cutting import Cut, as_note, cut
from lanthorn.scenario.mending.leaves import LeafBlock
from lanthorn.scenario.mending.letters import StyledLetter, as_paragraph, escaped, letters_of, shown, written
from lanthorn.scenario.mending.rewriting import as_heading, as_plain, boxed, undeclared, unmarked
from lanthorn.scenario.mending.rolls import Roll, mark_for
from lanthorn.scenario.mending.selection import SourcePosition
from lanthorn.scenario.model import Module, ModuleCard, ParagraphBlock, Section

MendKind = Literal["heading", "read-aloud", "handout", "clue", "npc", "keeper", "scene", "ending", "plain"]

_LONGEST_NAME = 40


@dataclass(frozen=True)
class Mender:
    module: Module
    section: Section
    leaves: list[LeafBlock]
    start: SourcePosition
    end: SourcePosition
    level: int
    """That of a heading made here."""
    commented: bool
    """Whether the selection stands in a comment that an earlier block opened."""

    @property
    def _leaf(self) -> LeafBlock:
        return self.leaves[self.start.leaf]

    @property
    def _in_one(self) -> bool:
        """Whether it lies within one paragraph or cell."""
        return self.start[:2] == self.end[:2] and self._leaf.kind in ("paragraph", "table")

    @cached_property
    def _cut(self) -> Cut:
        return cut(self.leaves, self.start, self.end)

    def make(self, making: MendKind | Roll) -> list[LeafBlock]:
        if not isinstance(making, str):
            return self._roll(making)
        part = self._in_one and (self.start.cell or self._cut.chosen[-1].text != self._leaf.text)
        if making == "plain":
            return self._plain()
        if making == "keeper" and part and not self.commented and "%" not in written(self._letters()):
            return self._inline(as_note(self._letters()))
        name = making == "npc" and part and len(shown(self._letters())) <= _LONGEST_NAME
        if name or (self._in_one and self.start.cell):
            return self._copied(making, named=bool(name))
        if making == "heading":
            return as_heading(self._cut, self.level, self.module)
        before, (first, *rest), after = self._cut
        if first.kind != "heading" or first.boxes or first is not self._leaf:
            return boxed(self._cut, making, self.module)
        # A heading stays, and names the card. Selected alone, it stands for its section or for the place.
        if not rest and making in ("read-aloud", "keeper"):
            return boxed(self._cut._replace(chosen=[first._replace(kind="paragraph")]), making, self.module)
        if not rest and making != "scene":
            rest, after = after, []
        return boxed(Cut([*before, first], rest, after), making, self.module, escaped(plain(split_id(first.text)[0])))

    def _roll(self, roll: Roll) -> list[LeafBlock]:
        if self._leaf.kind not in ("paragraph", "table"):
            raise Refusal(_("A heading or a title cannot be a roll. Select words in the text."), "bad-input")
        mark, letters = mark_for(roll), self._letters()
        stop = next((at for at, letter in enumerate(letters) if set(letter.source) & set("{}")), len(letters))
        while stop > 1 and (letters[stop - 1].shown in ".,;:。，；：" or letters[stop - 1].is_space):
            stop -= 1
        inside = (letter.without("roll") for letter in letters[:stop])
        return self._inline([*(letter._replace(marks=(mark, *letter.marks)) for letter in inside), *letters[stop:]])

    def _plain(self) -> list[LeafBlock]:
        """Takes back the innermost thing that the words are."""
        if self._in_one:
            letters = self._letters()
            for kind in ("roll", "note"):
                marked = sum(letter.within(kind) for letter in letters)
                if marked and (marked * 2 >= len(letters) or (not self._leaf.boxes and kind == "roll")):
                    return self._inline([letter.without(kind) for letter in letters])
            text = self._text()
            if unmarked(text) != text and not any(box.is_quote for box in self._leaf.boxes):
                return self._with_text(unmarked(text))
        before, chosen, after = self._cut
        if before and not before[-1].boxes and (label := opening_label(before[-1].text)) and not label[1]:
            return as_plain(Cut(before[:-1], [before[-1], *chosen], after), self.module)
        if self._leaf.kind == "paragraph" and not self._leaf.boxes and self._in_one:
            return self._undeclared()
        return as_plain(self._cut, self.module)

    def _undeclared(self) -> list[LeafBlock]:
        """Words that nothing marks may still be a card's, because of their section's heading."""
        heading, *rest = self.leaves
        last = self.section.blocks[-1:]
        loose = any(isinstance(block, ParagraphBlock) for block in self.section.blocks)
        if heading.kind != "heading" or loose or not any(isinstance(block, ModuleCard) for block in last):
            return self.leaves
        return [undeclared(heading), *rest]

    def _copied(self, making: MendKind, *, named: bool) -> list[LeafBlock]:
        """A name in a sentence, or words in a table, stay where they are. The new block stands beside theirs."""
        words = [letter.without("roll") for letter in self._letters()]
        copy = LeafBlock("paragraph", as_paragraph(written(words)))
        block = [number for number, leaf in enumerate(self.leaves) if leaf.lines == self._leaf.lines]
        at = block[0] if making == "heading" else block[-1] + 1
        beside = Cut(self.leaves[:at], [] if named else [copy], self.leaves[at:])
        if making == "heading":
            return as_heading(beside, self.level, self.module)
        name = escaped(" ".join(shown(words).split()).strip(".,;:。，；："))
        return boxed(beside, making, self.module, name if named else "")

    def _text(self) -> str:
        cell = self.start.cell
        return self._leaf.cells()[cell[0]][cell[1]] if cell else self._leaf.text

    def _stop(self) -> int | None:
        return self.end.letter if self._in_one else None

    def _letters(self) -> list[StyledLetter]:
        return letters_of(self._text())[self.start.letter : self._stop()]

    def _inline(self, changed: list[StyledLetter]) -> list[LeafBlock]:
        letters = letters_of(self._text())
        letters[self.start.letter : self._stop()] = changed
        return self._with_text(written(letters))

    def _with_text(self, text: str) -> list[LeafBlock]:
        if cell := self.start.cell:
            rows = self._leaf.cells()
            rows[cell[0]][cell[1]] = f" {text} "
            text = "\n".join("|".join(row) for row in rows)
        changed = self._leaf._replace(text=text if cell else as_paragraph(text))
        return [changed if leaf is self._leaf else leaf for leaf in self.leaves]
