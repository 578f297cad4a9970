"""A note's Markdown as a flat list of blocks, each of which knows the quotes and list items that it stands in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lanthorn.scenario.keeper_notes import is_for_the_keeper
from lanthorn.scenario.markdown import BlockToken, parse_blocks, plain
from lanthorn.scenario.mending.letters import shared
from lanthorn.scenario.vocabulary import kind_named

_CELL_BORDER = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True, eq=False)
class ContainerBlock:
    """A quote, or an item of a list."""

    marker: str = "> "
    callout: str = ""
    """Such as `[!clue]`."""
    title: str = ""

    @property
    def is_quote(self) -> bool:
        return self.marker == "> "

    @property
    def word(self) -> str:
        return self.callout[2:].partition("]")[0]

    @property
    def secret(self) -> bool:
        return bool(self.callout) and not kind_named(self.word) and any(map(is_for_the_keeper, (self.word, self.title)))


class LeafBlock(NamedTuple):
    kind: Literal["paragraph", "heading", "title", "table", "other"]
    """A title is that of the callout that it opens."""
    text: str
    boxes: tuple[ContainerBlock, ...] = ()
    """Outermost first."""
    level: int = 0
    """Of a heading."""
    lines: tuple[int, int] = (0, 0)
    """Those of the outermost block that it is part of, counted as in a slice."""

    def cells(self) -> list[list[str]]:
        """A table's rows, cut at every border, so that joining them gives it back."""
        return [_CELL_BORDER.split(row) for row in self.text.split("\n")]


def leaves_of(lines: list[str], start: int, end: int) -> list[LeafBlock]:
    stretch = lines[start:end]
    return [
        leaf._replace(lines=(start + branch.token.map[0], start + branch.token.map[1]))
        for branch in parse_blocks("\n".join(stretch))
        if branch.token.map
        for leaf in _leaves(branch, (), stretch)
    ]


def _leaves(branch: BlockToken, boxes: tuple[ContainerBlock, ...], lines: list[str]) -> Iterator[LeafBlock]:
    token, children = branch.token, branch.children
    match branch.kind:
        case "paragraph":
            yield LeafBlock("paragraph", branch.text, boxes)
        case "heading":
            yield LeafBlock("heading", branch.text, boxes, int(token.tag[1]))
        case "table" if token.map:
            rows = [re.sub(r"^[>\s]*", "", row) for row in lines[slice(*token.map)]]
            rows[0] = re.sub(r"^(?:(?:[-+*]|\d+[.)]) [>\s]*)*", "", rows[0]) if boxes else rows[0]
            yield LeafBlock("table", "\n".join(rows), boxes)
        case "fence":
            yield LeafBlock("other", f"{token.markup}{token.info}\n{token.content.rstrip()}\n{token.markup}", boxes)
        case "hr" | "overflow":
            yield LeafBlock("other", token.content or "___", boxes)
        case "blockquote" if found := branch.callout:
            boxes += (ContainerBlock(callout=f"[!{found[1]}]{found[2]}", title=plain(found[3])),)
            yield LeafBlock("title", found[3].rstrip(), boxes)
            children = [children[0].saying(found[4]), *children[1:]] if found[4] else children[1:]
        case "blockquote":
            boxes += (ContainerBlock(),)
        case "list_item":
            boxes += (ContainerBlock(f"{token.info}{token.markup} "),)
            yield from () if children else (LeafBlock("other", "", boxes),)
    if branch.kind in ("blockquote", "list_item", "bullet_list", "ordered_list"):
        for child in children:
            yield from _leaves(child, boxes, lines)


def lines_of(leaves: list[LeafBlock]) -> list[str]:
    lines: list[str] = []
    previous = LeafBlock("other", "")
    for leaf in leaves:
        kept = shared(previous.boxes, leaf.boxes)
        margins = [box.marker if box.is_quote else " " * len(box.marker) for box in leaf.boxes]
        if lines and not _close_together(previous, leaf, kept):
            lines.append("".join(margins[:kept]).rstrip())
        first, *rest = _markdown(leaf).split("\n")
        lines.append("".join([*margins[:kept], *(box.marker for box in leaf.boxes[kept:])]) + first)
        lines += ["".join(margins) + line for line in rest]
        previous = leaf
    return lines


def _close_together(previous: LeafBlock, leaf: LeafBlock, kept: int) -> bool:
    left, entered = previous.boxes[kept:], leaf.boxes[kept:]
    if left and entered:
        return not left[0].is_quote and not entered[0].is_quote
    return previous.kind == "title" and leaf.kind == "paragraph" and not left and not entered


def _markdown(leaf: LeafBlock) -> str:
    if leaf.kind == "heading":
        return f"{'#' * leaf.level} {' '.join(leaf.text.split())}"
    return f"{leaf.boxes[-1].callout} {leaf.text}".rstrip() if leaf.kind == "title" else leaf.text
