"""From a section's Markdown to its blocks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lanthorn.language import _, plural
from lanthorn.refusal import excerpt
from lanthorn.scenario import model
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.budget import MAX_BLOCKS
from lanthorn.scenario.cards import CardCollector, CardLabel
from lanthorn.scenario.chase_routes import is_chase, route_in
from lanthorn.scenario.dice_tables import with_dice
from lanthorn.scenario.keeper_notes import is_for_the_keeper, is_note_label
from lanthorn.scenario.labels import INLINE_CLUE, labelled_at
from lanthorn.scenario.links import did_you_mean
from lanthorn.scenario.markdown import BlockToken, plain, split_id
from lanthorn.scenario.marked_asides import ASIDE_KINDS, MarkedAside
from lanthorn.scenario.marked_npcs import only_gives_an_alias
from lanthorn.scenario.model import Aside, Block, Blocks, CardKind, ModuleCard, ParagraphBlock, Spans, TextSpan
from lanthorn.scenario.passages import said
from lanthorn.scenario.spans import ReadingPosition, read_inline, text_of
from lanthorn.scenario.versions import SECOND_VERSION, is_version
from lanthorn.scenario.vocabulary import KINDS, is_disarmed, is_secret, kind_listed, kind_named, slug

_TASK = re.compile(r"\[([ xX])\] ")
_PLUGIN_CODE = ("dataview", "dataviewjs", "mermaid", "query", "tasks", "base", "button", "leaflet")

_TOO_MANY_BLOCKS = plural(
    "A module lays out {count:,} paragraph or table cell at most.",
    "A module lays out {count:,} paragraphs and table cells at most.",
    MAX_BLOCKS,
)


class BlockReader:
    def __init__(self, place: ReadingPosition, deck: CardCollector, labels: bool = False) -> None:
        """With `labels`, a line such as "Handout #2" makes a card of what follows. In a card it is only a line."""
        self._place = place
        self._deck = deck
        self._labels = labels
        self._card_floor = 0
        """How many Keeper-only stretches were open round the last card."""

    def read(self, branches: list[BlockToken]) -> Blocks:
        blocks: list[Block] = []
        number = 0
        while number < len(branches):
            branch, following = branches[number], branches[number + 1 : number + 2]
            self._place.line = branch.line
            if branch.kind == "heading" and is_for_the_keeper(title := plain(branch.text)):
                rest = [each for each in branches[number + 1 :] if each.kind != "heading"]
                blocks.append(Aside((TextSpan(title),), self._read_notes(rest), secret=True))
                break
            if following and branch.kind == "paragraph" and _only_labels_a_note(branch.text):
                blocks.append(Aside(read_inline(branch.text, self._place)[0], self._read_notes(following), secret=True))
                number += 2
            elif self._labels and not self._place.secret and (labelled := labelled_at(branches, number)):
                label, body, number = labelled
                inner = BlockReader(self._place, self._deck).read(body)
                blocks.append(self._card(label, inner, None))
            else:
                blocks += self._block(branch, _lone_id(following[0] if following else None))
                number += 1
                self._join_version(blocks, branch.line)
        return _tied(blocks)

    def _read_notes(self, branches: list[BlockToken]) -> Blocks:
        outer, self._place.in_notes = self._place.in_notes, True
        blocks = self.read(branches)
        self._place.in_notes = outer
        return blocks

    def _join_version(self, blocks: list[Block], line: int) -> None:
        """Move a second version that has just been read into the card above it."""
        if not (blocks and is_version(version := blocks[-1])):
            return
        above = blocks[-2] if blocks[1:] else None
        if isinstance(above, ModuleCard) and above.blocks:
            blocks[-2:] = [self._deck.add_version(above, version)]
        elif self._labels:
            self._place.line = line
            self._place.warn(
                _("Nobody gets this second version."), _("Put it straight below the card, where that is written out.")
            )

    def _block(self, branch: BlockToken, given: str | None) -> Iterator[Block]:
        match branch.kind:
            case "paragraph":
                yield from self._paragraph(branch.text)
            case "heading":  # One inside a quote or a list.
                yield from (_emboldened(block) for block in self._prose(branch.text))
            case "blockquote" if not only_gives_an_alias(branch):
                yield self._quote(branch, given)
            case "bullet_list" | "ordered_list":
                yield from self._listing(branch)
            case "table":
                yield from self._grid(branch)
            case "fence" if branch.token.info.strip().lower() not in _PLUGIN_CODE:
                hidden = self._place.secret
                code = model.CodeBlock(self._place.unmarked(branch.token.content).rstrip())
                yield Aside((), (code,), secret=True) if hidden or code.text != branch.token.content.rstrip() else code
            case "overflow":
                self._place.warn(
                    _TOO_MANY_BLOCKS, _("This is shown as it was typed, and to you alone. Split the module.")
                )
                yield Aside(
                    (), (model.CodeBlock(self._place.unmarked(branch.token.content)),), secret=True, folded=True
                )
            case "hr":
                yield model.Divider()

    def _paragraph(self, text: str) -> Blocks:
        if not (clue := INLINE_CLUE.fullmatch(text)):
            return self._prose(text)
        body, given = split_id(clue[2])
        ways = read_inline(clue[1] or "", self._place)[0]
        name = slug(opening_words(self._namer()._prose(body)))
        blocks = self._prose(body)
        return (self._card(CardLabel("clue", opening_words(blocks), name), blocks, given, ways),)

    def _namer(self) -> "BlockReader":
        """A reader of the words that an id is made of, which leaves no trace."""
        return BlockReader(replace(self._place, faults=[], embedded=Counter(), naming=True), CardCollector())

    def _prose(self, text: str) -> Blocks:
        spans, embeds = read_inline(split_id(text)[0], self._place)
        words = (ParagraphBlock(spans),) if spans else ()
        return (*embeds, *words) if text.startswith("![") else (*words, *embeds)

    def _quote(self, quote: BlockToken, given: str | None) -> Block:
        place, children = self._place, quote.children
        if not (callout := quote.callout):
            return model.QuoteBlock(self.read(children))
        word, fold, heading, rest = callout.groups()
        kind, line, hidden = kind_named(word), place.line, place.hidden
        floor = place.floor
        is_second = slug(word) == SECOND_VERSION
        if kind:
            place.floor = self._card_floor = hidden  # A card is for the players even amid the Keeper's notes.
        elif is_second and hidden <= self._card_floor:
            place.floor = hidden  # So is its second version, unless that alone is commented out.
        commented_out = place.secret
        heading, own_id = split_id(heading.rstrip())
        naming = read_inline(heading, self._namer()._place)[0] if kind else ()
        title = read_inline(heading, place)[0]
        secret = hidden > floor or is_secret(word) or is_for_the_keeper(text_of(title))
        outer = place.in_notes
        place.in_notes = noted = not kind and (outer or secret)
        place.line += 1
        inner = BlockReader(place, self._deck)
        blocks = (*inner._prose(rest), *inner.read(children[1:]))
        place.line, place.floor, place.in_notes = line, min(floor, place.hidden), outer
        if kind:
            (name, ways), (naming, _ways) = (_split_ways(each, kind) for each in (title, naming))
            name_given = own_id or given or split_id(rest)[1] or _lone_id(children[-1])
            label = CardLabel(kind, said((ParagraphBlock(name),)), slug(said((ParagraphBlock(naming),))))
            return self._card(label, blocks, name_given, ways)
        if marked := ASIDE_KINDS.get(slug(word)):
            self._deck.asides.append(MarkedAside(marked, text_of(title), blocks, place.draft.note.path, line, noted))
        elif is_chase(word):
            route = None if noted else route_in(blocks, place)
            return Aside(title or (TextSpan(word.capitalize()),), blocks, True, fold == "-", route=route)
        elif is_second:
            return Aside(title, blocks, secret=True, version=not commented_out)
        elif fix := did_you_mean(word, (*KINDS, SECOND_VERSION), likeness=80):
            place.warn(_("The table has no use for a callout of type {type}.", type=excerpt(word)), fix)
        return Aside(title or (TextSpan(word.capitalize()),), blocks, secret, folded=fold == "-")

    def _card(self, label: CardLabel, blocks: Blocks, given: str | None, ways: Spans = ()) -> ModuleCard:
        card = self._deck.deal(label, blocks, self._place, given, ways)
        return card.but(ways=_leading_to(card, ways))

    def _listing(self, branch: BlockToken) -> Iterator[Block]:
        """A list. Under the heading "Events", each of its items is one."""
        if branch.token.level == 0 and kind_listed(self._place.draft.title) == "event":
            for item in branch.children:
                name = slug(opening_words(self._namer()._item(item, boxes=("", ""))))
                blocks = self._item(item, boxes=("", ""))
                given = split_id(item.children[0].text)[1] if blocks and item.children[0].kind == "paragraph" else None
                short = len(blocks) == 1 and said(blocks).rstrip(".。") == opening_words(blocks)
                yield self._card(CardLabel("event", opening_words(blocks), name), () if short else blocks, given)
            return
        start = int(branch.token.attrs.get("start", 1)) if branch.kind == "ordered_list" else None
        yield model.ListBlock(tuple(self._item(item) for item in branch.children), start)

    def _item(self, item: BlockToken, boxes: tuple[str, str] = ("☐ ", "☑ ")) -> Blocks:
        first = item.children[0] if item.children else None
        if first and first.kind == "paragraph" and (task := _TASK.match(first.text)):
            return self.read([first.saying(boxes[task[1] != " "] + first.text[task.end() :]), *item.children[1:]])
        return self.read(item.children)

    def _grid(self, branch: BlockToken) -> Iterator[Block]:
        rows, embeds = [], []
        for row in (row for part in branch.children for row in part.children):
            self._place.line = row.line
            cells = [read_inline(cell.text, self._place) for cell in row.children]
            rows.append(tuple(spans for spans, _ in cells))
            embeds += [embed for _, found in cells for embed in found]
        yield with_dice(model.TableBlock(tuple(row for number, row in enumerate(rows) if any(row) or not number)))
        yield from embeds


def _only_labels_a_note(text: str) -> bool:
    return len(text) < 80 and not is_disarmed(text) and is_note_label(plain(text))


def _lone_id(branch: BlockToken | None) -> str | None:
    """The `^id` on a line of its own, by which Obsidian names the block above."""
    text, given = split_id(branch.text) if branch and branch.kind == "paragraph" else ("", None)
    return None if text else given


def _split_ways(title: Spans, kind: CardKind) -> tuple[Spans, Spans]:
    """A clue's name, and the brackets after it if they hold a roll."""
    for number, span in enumerate(title if kind in ("clue", "handout") else ()):
        if (
            not span.does
            and re.search("[(（]", span.text)
            and any(isinstance(each.does, LiveCheck) for each in title[number:])
        ):
            name, *ways = re.split("(?=[(（])", span.text, maxsplit=1)
            return (*title[:number], span.but(text=name)), (span.but(text=ways[0]), *title[number + 1 :])
    return title, ()


def opening_words(blocks: Blocks) -> str:
    sentence = re.split(r"\.(?:\s|$)|[。\n]", said(blocks), maxsplit=1)[0]
    return sentence if len(sentence) <= 80 else f"{sentence[:60].rsplit(' ', 1)[0]}…"


def _emboldened(block: Block) -> Block:
    if not isinstance(block, ParagraphBlock):
        return block
    return ParagraphBlock(tuple(span.but(styles=("bold", *span.styles)) for span in block.spans))


def _tied(blocks: list[Block]) -> Blocks:
    """The blocks, with the rolls of each paragraph leading to the clue or handout straight after it."""
    for number, (block, following) in enumerate(pairwise(blocks)):
        if (
            isinstance(block, ParagraphBlock)
            and isinstance(following, ModuleCard)
            and following.kind in ("clue", "handout")
        ):
            blocks[number] = block if following.ways else ParagraphBlock(_leading_to(following, block.spans))
    return tuple(blocks)


def _leading_to(card: ModuleCard, spans: Spans) -> Spans:
    return tuple(
        span.but(does=span.does.but(card=card.id)) if isinstance(span.does, LiveCheck) else span for span in spans
    )
