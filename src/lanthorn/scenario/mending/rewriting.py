"""Changing what some leaves are: the text of a callout, a heading, or plain text."""

from lanthorn.language import _, plural
from lanthorn.refusal import Refusal
from lanthorn.scenario.keeper_notes import notes_in
from lanthorn.scenario.labels import INLINE_CLUE, opening_label
from lanthorn.scenario.markdown import plain, split_id
from lanthorn.scenario.mending.cutting import Cut
from lanthorn.scenario.mending.leaves import ContainerBlock, LeafBlock
from lanthorn.scenario.mending.letters import StyledLetter, as_paragraph, escaped, letters_of, shown, written
from lanthorn.scenario.mending.titles import is_a_title, is_borrowed, title_for, unlike_any_in
from lanthorn.scenario.model import Module
from lanthorn.scenario.vocabulary import kind_named

MAX_HEADING = 200


def boxed(cut: Cut, kind: str, module: Module, title: str = "") -> list[LeafBlock]:
    """In a callout. It takes the place of a quote or callout that the words fill, and stands inside any other."""
    outer = tuple(box for box in cut.boxes if not cut.fills(box))
    chosen = cut.chosen
    first = chosen[0] if chosen else None
    if not title and first and first.kind == "title" and cut.fills(first.boxes[-1]) and kind != "keeper":
        same = (kind_named(first.boxes[-1].word) or first.boxes[-1].word) == kind
        if same or (kind != "read-aloud" and plain(first.text)):
            title, chosen = first.text if same else unlike_any_in(module, kind, first.text), chosen[1:]
    elif title:
        title = unlike_any_in(module, kind, title)
    body = [_unlabelled(leaf) for leaf in _unquoted(chosen, cut.boxes, len(outer))]
    if not title and kind not in ("keeper", "read-aloud") and len(body) > 1 and is_a_title(body[0]):
        title = unlike_any_in(module, kind, body.pop(0).text.strip("*"))
    elif not title and kind != "keeper":
        title = unlike_any_in(module, kind, title_for(body, kind))
    boxes = (*outer, ContainerBlock(callout=f"[!{kind}]"))
    inside = [leaf._replace(boxes=boxes + leaf.boxes) for leaf in body]
    return _joined(cut, [LeafBlock("title", title, boxes), *inside], outer, module)


def as_heading(cut: Cut, level: int, module: Module) -> list[LeafBlock]:
    if any(leaf.kind in ("table", "other") for leaf in cut.chosen):
        raise Refusal(
            _("A table or a block of code cannot be a heading. Select only the heading’s words."), "bad-input"
        )
    leaves = _unquoted(cut.chosen, cut.boxes, 0)
    letters = [letter for leaf in leaves for letter in (*letters_of(leaf.text), StyledLetter(" ", " "))]
    if len(shown(letters)) > MAX_HEADING or any(letter.source.startswith("![") for letter in letters):
        raise Refusal(
            plural(
                "A heading is {count} letter at most, with no picture. Select less.",
                "A heading is {count} letters at most, with no picture. Select less.",
                MAX_HEADING,
            ),
            "too-large",
        )
    if any(letter.within("note") for letter in letters):
        raise Refusal(
            _("A heading cannot hold a Keeper’s note. Select other words, or make it plain first."), "bad-input"
        )
    while len(letters) > 1 and (letters[-1].is_space or letters[-1].shown in (":", "：", ".", "。")):
        letters.pop()
    heading = LeafBlock("heading", written([letter.without("roll") for letter in letters]), level=level)
    return _joined(cut, [heading], (), module)


def as_plain(cut: Cut, module: Module) -> list[LeafBlock]:
    """Out of every quote and callout. A table or a list that is in none comes apart into paragraphs."""
    quoted = any(box.is_quote for leaf in cut.chosen for box in leaf.boxes)
    outer = cut.boxes[: next((depth for depth, box in enumerate(cut.boxes) if box.is_quote), 0)]
    leaves = []
    for leaf in _unquoted(cut.chosen, (), len(outer), keep_headings=False):
        if leaf.kind == "table" and not quoted:
            rows = (" ".join(filter(None, map(str.strip, row))) for row in leaf.cells()[:1] + leaf.cells()[2:])
            leaves += [LeafBlock("paragraph", as_paragraph(row), outer) for row in rows if row]
        else:
            text = unmarked(leaf.text) if leaf.kind == "paragraph" else leaf.text
            unlisted = not quoted and text == leaf.text
            leaves.append(leaf._replace(text=text, boxes=outer if unlisted else outer + leaf.boxes))
    return _joined(cut, leaves, outer, module)


def unmarked(markdown: str) -> str:
    """With no spelt-out roll, and no label that would make it a card or a note."""
    letters = letters_of(markdown)
    starts = [start for start, _ in notes_in("".join(letter.shown[:1] or " " for letter in letters))]
    if INLINE_CLUE.fullmatch(markdown) or opening_label(markdown):
        starts.append(0)
    if not starts and not any(letter.within("roll") for letter in letters):
        return markdown
    for start in starts:
        letters[start:] = _disarmed(letters[start:])
    return as_paragraph(written([letter.without("roll") for letter in letters]))


def undeclared(heading: LeafBlock) -> LeafBlock:
    """Still a heading, but its section is no card."""
    return heading._replace(text=written(_disarmed(letters_of(heading.text))))


def _disarmed(letters: list[StyledLetter]) -> list[StyledLetter]:
    """With its first letter as an entity, a label looks the same and is no label."""
    at = next((at for at, letter in enumerate(letters) if letter.source.isalpha()), None)
    return [
        each._replace(source=f"&#{ord(each.source)};") if number == at else each for number, each in enumerate(letters)
    ]


def _unquoted(
    leaves: list[LeafBlock], around: tuple[ContainerBlock, ...], depth: int, keep_headings: bool = True
) -> list[LeafBlock]:
    """Without their first `depth` boxes, those `around` them all, or any quote. A title becomes a paragraph."""
    words = " ".join(plain(leaf.text) for leaf in leaves[:20] if leaf.kind != "title")
    secret = _secret_boxes(leaves, around) if keep_headings else set()
    titled = {leaf.boxes[-1] for leaf in leaves if leaf.kind == "title"}
    freed = []
    for leaf in leaves:
        boxes = tuple(box for box in leaf.boxes[depth:] if box in secret or not (box.is_quote or box in around))
        for number, box in enumerate(boxes):
            if box in secret and box not in titled:  # The selection starts in the middle of it.
                titled.add(box)
                freed.append(LeafBlock("title", escaped(box.title), boxes[: number + 1]))
        if leaf.kind == "title" and leaf.boxes[-1] not in secret:
            if is_borrowed(leaf.text, words):
                continue
            leaf = leaf._replace(kind="paragraph", text=as_paragraph(split_id(leaf.text)[0]))
        elif leaf.kind == "heading" and not keep_headings:
            leaf = leaf._replace(kind="paragraph", text=as_paragraph(leaf.text))
        freed.append(leaf._replace(boxes=boxes))
    return freed


def _secret_boxes(leaves: list[LeafBlock], around: tuple[ContainerBlock, ...]) -> set[ContainerBlock]:
    """The Keeper's notes that a selection only passes through, which must not be given away with it."""
    return {box for leaf in leaves for box in leaf.boxes if box.secret and box not in around}


def _unlabelled(leaf: LeafBlock) -> LeafBlock:
    """A label would make the paragraph a card of its own, inside the one that it is to be the text of."""
    clue = INLINE_CLUE.fullmatch(leaf.text) if leaf.kind == "paragraph" else None
    return leaf._replace(text=written(_disarmed(letters_of(leaf.text)))) if clue else leaf


def _joined(cut: Cut, middle: list[LeafBlock], outer: tuple[ContainerBlock, ...], module: Module) -> list[LeafBlock]:
    """A callout that the middle has broken goes on after it as another of its kind."""
    broken = [box for box in (cut.after[0].boxes if cut.after else ()) if box not in outer and box.callout]
    titles = []
    before = list(cut.before)
    for box in broken:
        if cut.after[0].kind == "title" and cut.after[0].boxes[-1] is box:
            continue
        boxes = cut.after[0].boxes[: cut.after[0].boxes.index(box) + 1]
        rest = [leaf._replace(boxes=()) for leaf in cut.after[:20] if box in leaf.boxes and leaf.kind != "title"]
        kind = kind_named(box.word)
        title = unlike_any_in(module, kind, title_for(rest, kind)) if kind else escaped(box.title)
        if before and before[-1].kind == "title" and before[-1].boxes[-1] is box:  # Nothing else of it is above.
            title = before.pop().text
        elif box.word == "npc":  # The rest is no second character.
            continue
        titles.append(LeafBlock("title", title, boxes))
    return [*before, *middle, *titles, *cut.after]
