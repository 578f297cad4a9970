"""Which paragraphs of a Word file are headings: by their style, their size, their weight or their wording."""

import re
from collections import Counter

from lanthorn.conversion.document import Illustration
from lanthorn.conversion.joining import length
from lanthorn.conversion.text.heading_shapes import LONGEST_HEADING, could_be_heading, marked_shape
from lanthorn.conversion.word.body import Item, WordParagraph
from lanthorn.importers.statblock.lines import is_stat_line

_LARGER = 1.12
_STEP = 1_000
"""Between the levels of two styles, which leaves room for those of the sizes in between."""
_MARKED, _BOLD = 10 * _STEP, 11 * _STEP
_FIELD = re.compile(r"[:：]\s*\S")
_LONGEST_BOLD = 50


def take_title(items: list[Item], body: float) -> str:
    """The paragraph in the Title style, or else an opening one in letters larger than any others."""
    passages = [item for item in items if isinstance(item, WordParagraph) and item.runs]
    titled = [each for each in passages if each.look.role == "title"]
    others = max((each.size for each in passages[1:] if not each.boxed), default=body)
    large = [each for each in passages[:1] if each.size > max(others, body * _LARGER) and not each.look.level]
    title = next(iter(titled if len(titled) == 1 else large), None)
    if title is None or length(title.text) > 2 * LONGEST_HEADING:
        return ""
    words, title.runs = " ".join(title.text.split()), ()
    return words


def body_size(passages: list[WordParagraph]) -> float:
    sizes: Counter[float] = Counter()
    for passage in passages:
        sizes[passage.size] += 0 if passage.look.level else len(passage.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def mark_headings(items: list[Item], body: float) -> None:
    shown = [item for item in items if not isinstance(item, WordParagraph) or item.runs]
    styled = {each.look.level: each.size for each in shown if isinstance(each, WordParagraph) and _is_styled(each)}
    for before, item, after in zip([None, *shown], shown, [*shown[1:], None], strict=False):
        if not isinstance(item, WordParagraph):
            continue
        if _is_styled(item):
            item.level = item.look.level * _STEP
        elif item.look.role in ("caption", "subtitle", "quote") or not could_be_heading(item.text.rstrip(":：") or ":"):
            continue
        elif item.size >= body * _LARGER and "，" not in item.text and not _is_like(item, after):
            item.level = _level_of_size(item.size, styled)
        elif marked_shape(item.text) and not item.boxed:
            item.level = _MARKED + (marked_shape(item.text) != "chapter")
        elif _is_bold_heading(item, after) and not isinstance(before, Illustration):
            item.level = _BOLD


def _is_styled(passage: WordParagraph) -> bool:
    """People also use a heading's style for a paragraph that they want large."""
    return bool(passage.look.level) and length(passage.text) <= 2 * LONGEST_HEADING and not is_stat_line(passage.text)


def _is_like(passage: WordParagraph, other: Item | None) -> bool:
    """Whether it is a short line in a stretch of large text."""
    return isinstance(other, WordParagraph) and other.size == passage.size and not could_be_heading(other.text)


def _level_of_size(size: float, styled: dict[int, float]) -> int:
    """That of the style with this size, or else below the styles that are larger."""
    if same := [level for level, each in styled.items() if each == size]:
        return min(same) * _STEP
    above = max((level for level, each in styled.items() if each > size), default=0)
    return (above + 1) * _STEP - min(_STEP - 1, round(2 * size))


def _is_bold_heading(passage: WordParagraph, after: Item | None) -> bool:
    if passage.boxed or passage.marker or not passage.bold or length(passage.text) > _LONGEST_BOLD:
        return False
    if not isinstance(after, WordParagraph) or "\n" in passage.text:
        return False
    named = not _FIELD.search(passage.text) or not (after.bold or _FIELD.search(after.text[:20]))
    return named and not after.bold and not after.look.level and after.size <= passage.size
