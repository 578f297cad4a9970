"""Cards: the scenes, clues, handouts, events and endings of a module, each known by one id wherever it is met."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lanthorn.language import _, joined
from lanthorn.refusal import excerpt
from lanthorn.scenario.keeper_notes import without_notes
from lanthorn.scenario.links import did_you_mean
from lanthorn.scenario.marked_asides import MarkedAside
from lanthorn.scenario.model import Aside, Blocks, CardKind, Fault, Figure, ModuleCard, Spans
from lanthorn.scenario.outline import IdAllocator, SectionDraft
from lanthorn.scenario.spans import ReadingPosition
from lanthorn.scenario.versions import slips_in
from lanthorn.scenario.vocabulary import card_labelled, is_disarmed, kind_listed, kind_named, slug

_GIVEN = ("clue", "handout")
_PREFIXED = re.compile(r"([^\W\d]+(?: [^\W\d]+)?)\s*(?:#?\d+[a-z]?|[A-Z])?\s*(?:[:：.]|\s[-–—])\s*(.+)")


class CardLabel(NamedTuple):
    kind: CardKind
    title: str
    """As the players see it."""
    name: str
    """What its id is made of. Progress is saved under it, so the way that it is made must never change."""


class CardCollector:
    """The cards read so far, and the marked asides."""

    def __init__(self) -> None:
        self.cards: dict[str, ModuleCard] = {}
        self.asides: list[MarkedAside] = []
        self._ids = IdAllocator()
        self._first_seen: dict[str, Fault] = {}

    def deal(
        self, label: CardLabel, blocks: Blocks, place: ReadingPosition, given: str | None = None, ways: Spans = ()
    ) -> ModuleCard:
        """A card. One with the title of another and no text of its own is that card, met again."""
        kind, title, name = label
        draft = place.draft
        shown = (block.picture for block in blocks if isinstance(block, Figure) and not block.secret)
        picture = next(filter(None, shown), None)
        card_id = f"{kind}/{given or name or draft.id}"
        known = self.cards.get(card_id)
        if known and known.blocks and blocks and known.blocks != blocks:
            if given:
                place.warn(_("Another card of this kind has the id ^{id}. Change one of them.", id=given))
            card_id = self._ids.claim(f"{kind}/{draft.id}/{name}")
        card = ModuleCard(
            kind, card_id, title or without_notes(draft.title) or draft.title, blocks, draft.id, picture, ways
        )
        if card_id not in self.cards or (blocks and not self.cards[card_id].blocks):
            self.cards[card_id] = card
        self._first_seen.setdefault(card_id, Fault(draft.note.path, place.line, ""))
        return card

    def add_version(self, card: ModuleCard, version: Aside) -> ModuleCard:
        """A card that has just been dealt, with a second version that stood below it."""
        fuller = card.but(blocks=(*card.blocks, version))
        if self.cards[card.id].blocks == card.blocks:
            self.cards[card.id] = self.cards[card.id].but(blocks=fuller.blocks)
        return fuller

    def faults(self) -> Iterator[Fault]:
        """What can be told only once every note is read."""
        written = {card.title for card in self.cards.values() if card.blocks and card.kind in _GIVEN}
        for card in self.cards.values():
            yield from (self._first_seen[card.id].but(message=slip) for slip in slips_in(card))
            if card.kind == "map" and not any(isinstance(block, Figure) for block in card.blocks):
                message = _(
                    "The map {title} has no picture. Add a line such as > ![[map.png]].", title=excerpt(card.title)
                )
            elif card.kind in _GIVEN and not card.blocks:
                fix = did_you_mean(card.title, written) or _("Write what the players get on the lines below it.")
                message = joined(" ", (_unwritten(card), fix))
            else:
                continue
            yield self._first_seen[card.id].but(message=message)


def _unwritten(card: ModuleCard) -> str:
    if card.kind == "clue":
        return _("The clue {title} has no text anywhere.", title=excerpt(card.title))
    return _("The handout {title} has no text anywhere.", title=excerpt(card.title))


def declared_by_heading(draft: SectionDraft) -> CardLabel | None:
    """The card that a whole section is: "Handout 2: The log", a heading under "Handouts", or a note of that type."""
    if draft.secret or is_disarmed(draft.heading):
        return None
    if (prefixed := _PREFIXED.fullmatch(draft.title)) and (kind := kind_named(prefixed[1])):
        return _titled(kind, prefixed[2])
    if draft.parent and (kind := kind_listed(draft.parent.title)):
        return _titled(kind, draft.title)
    noted = draft.note.get("type")
    kind = "scene" if slug(noted) == "location" else kind_named(noted)
    return _titled(kind, draft.lineage[0].title) if kind and draft.opens_note else numbered(draft.title)


def numbered(text: str) -> CardLabel | None:
    """The card that a label such as "Handout #2" announces. The mark in its id keeps it from taking a title's."""
    found = card_labelled(without_notes(text))
    return CardLabel(*found, f"#{slug(text)}") if found else None


def _titled(kind: CardKind, title: str) -> CardLabel:
    return CardLabel(kind, without_notes(title), slug(title))
