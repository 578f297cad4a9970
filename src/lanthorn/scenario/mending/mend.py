"""One mend, from the module as it stands to its new source."""

from lanthorn.language import _, plural
from lanthorn.refusal import Refusal
from lanthorn.scenario.mending.leaves import LeafBlock, leaves_of, lines_of
from lanthorn.scenario.mending.mender import Mender, MendKind
from lanthorn.scenario.mending.rewriting import undeclared
from lanthorn.scenario.mending.rolls import Roll
from lanthorn.scenario.mending.selection import TextPoint, locate
from lanthorn.scenario.model import Module, Section
from lanthorn.scenario.notes import ends_in_a_comment, front_matter_lines, tidied, without_doubts
from lanthorn.scenario.source import Source
from lanthorn.value import Value

MAX_MENDED = 300_000
"""Characters in the sections that a selection touches."""


class Mend(Value):
    start: TextPoint
    end: TextPoint
    make: MendKind | Roll


def mended(source: Source, module: Module, mend: Mend) -> Source:
    first, last = module.section(mend.start.section), module.section(mend.end.section)
    if first is None or last is None or first.file != last.file:
        raise Refusal(_("Select words within one note of the module."), "bad-input")
    lines = tidied(source.notes[first.file]).split("\n")
    stretches = [_stretch(module, section, lines) for section in (first, last)]
    top, bottom = min(each.start for each in stretches), max(each.stop for each in stretches)
    if sum(map(len, lines[top:bottom])) > MAX_MENDED:
        raise Refusal(
            plural(
                "That section is over {count:,} letter long. Give it headings with Edit.",
                "That section is over {count:,} letters long. Give it headings with Edit.",
                MAX_MENDED,
            ),
            "too-large",
        )
    leaves = leaves_of(lines, top, bottom)
    start, end = (
        locate(point, leaves, _among(leaves, stretch), is_end=is_end)
        for point, stretch, is_end in zip((mend.start, mend.end), stretches, (False, True), strict=True)
    )
    if (start.leaf, start.cell or (), start.letter) > (end.leaf, end.cell or (), end.letter):
        raise Refusal(_("Those words stand in another order in the text. Select fewer of them."), "bad-input")
    if mend.make == "plain" and mend.start.part == "title" and (heading := leaves[start.leaf]).kind == "heading":
        changed = [undeclared(leaf) if leaf is heading else leaf for leaf in leaves]
        return _changed(source, first.file, _spliced(lines, leaves, changed))
    commented = ends_in_a_comment("\n".join(lines[: leaves[start.leaf].lines[0]]))
    mender = Mender(module, first, leaves, start, end, _level(module, last, lines), commented)
    return _changed(source, first.file, _spliced(lines, leaves, mender.make(mend.make)))


def dismissed(source: Source, file: str, line: int) -> Source:
    """Without the converter's doubt on that line."""
    lines = tidied(source.notes.get(file, "")).split("\n")
    if not 0 < line <= len(lines) or without_doubts(lines[line - 1]) == lines[line - 1]:
        raise Refusal(_("That is no longer in the module."), "not-found")
    lines[line - 1] = without_doubts(lines[line - 1])
    return _changed(source, file, lines)


def _stretch(module: Module, section: Section, lines: list[str]) -> range:
    """The lines of a section, counted from 0."""
    later = (each.line - 1 for each in module.sections if each.file == section.file and each.parent)
    start = section.line - 1 if section.parent else front_matter_lines("\n".join(lines[:2000]))
    return range(start, next((line for line in later if line >= start + bool(section.parent)), len(lines)))


def _among(leaves: list[LeafBlock], stretch: range) -> range:
    numbers = [number for number, leaf in enumerate(leaves) if leaf.lines[0] in stretch]
    return range(numbers[0], numbers[-1] + 1) if numbers else range(0)


def _level(module: Module, section: Section, lines: list[str]) -> int:
    """A new heading is the equal of its section's, or of the next if that is deeper, so that it adopts no section."""
    following = module.sections[module.sections.index(section) + 1 :][:1]
    near = (each for each in (section, *following) if each.file == section.file and each.parent)
    levels = (len(line) - len(line.lstrip("#")) or 2 for each in near for line in [lines[each.line - 1].lstrip()])
    return min(6, max(levels, default=2))


def _spliced(lines: list[str], old: list[LeafBlock], new: list[LeafBlock]) -> list[str]:
    """Only the blocks that changed are written again. The others stay as their author typed them."""
    if old == new:
        return lines
    same = next((at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one is not other), len(old))
    while same and (same == len(old) or old[same - 1].lines == old[same].lines):
        same -= 1
    tail = 0
    while tail < min(len(old), len(new)) - same - 1 and old[-1 - tail] is new[-1 - tail]:
        tail += 1
    while tail and old[-tail].lines == old[-tail - 1].lines:
        tail -= 1
    start, end = old[same].lines[0], old[-1 - tail].lines[1]
    above, below = lines[:start], lines[end:]
    gap_above, gap_below = ([""] * bool(edge and edge[0].strip()) for edge in (above[-1:], below[:1]))
    return [*above, *gap_above, *lines_of(new[same : len(new) - tail]), *gap_below, *below]


def _changed(source: Source, file: str, lines: list[str]) -> Source:
    if (text := "\n".join(lines)) == tidied(source.notes[file]):
        raise Refusal(_("That is what those words are already."), "bad-input")
    return source.but(notes=source.notes | {file: text})
