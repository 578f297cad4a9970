"""A module once it is read: sections of typed blocks, which a page draws without ever being handed HTML."""

import re
from typing import Literal

from lanthorn.rules.levels import Difficulty
from lanthorn.rules.sheet import Sheet
from lanthorn.value import Value

Style = Literal["bold", "italic", "code", "struck", "marked", "secret"]
CardKind = Literal["read-aloud", "scene", "map", "clue", "handout", "event", "ending"]


class Node(Value, tag_field="type", tag=lambda name: re.sub(r"\B(?=[A-Z])", "-", name).lower()):
    """A part of the text, which says in JSON what kind of part it is: `paragraph`, `live-check`."""


class LiveCheck(Node):
    trait: str
    """The English name of a skill or characteristic."""
    difficulty: Difficulty = "regular"
    finds: str = ""
    """For a perception roll, a first draft of what to tell a table that has no such roll."""
    card: str | None = None
    """The clue or handout that the roll leads to."""


class LiveSanity(Node):
    success: str
    failure: str
    creature: str = ""
    """The kind of creature whose loss it is, if the text makes that plain."""


class LiveDamage(Node):
    formula: str


class LiveDice(Node):
    """Any other dice, as in "1D4 hours"."""

    formula: str


class SectionLink(Node):
    section: str | None
    """None where the link dangles."""


class WebLink(Node):
    url: str
    """Always http or https."""


Behaviour = LiveCheck | LiveSanity | LiveDamage | LiveDice | SectionLink | WebLink


class TextSpan(Value, omit_defaults=True):
    """A run of text, in which a newline is a line break."""

    text: str
    styles: tuple[Style, ...] = ()
    does: Behaviour | None = None


Spans = tuple[TextSpan, ...]


class Paragraph(Node):
    spans: Spans


class Code(Node):
    text: str


class Divider(Node):
    pass


class Figure(Node):
    picture: str | None
    """The picture's digest; None where the file is missing."""
    caption: str
    secret: bool = False


class Embed(Node):
    """Another section, shown in place."""

    section: str


class Grid(Node):
    rows: tuple[tuple[Spans, ...], ...]
    """The first row is the header."""


class Quote(Node):
    blocks: "Blocks"


class Listing(Node):
    items: "tuple[Blocks, ...]"
    start: int | None = None
    """The first number, for a numbered list."""


class Aside(Node):
    """A callout that the table has no use for, or the Keeper's own notes."""

    title: Spans
    blocks: "Blocks"
    secret: bool = False
    folded: bool = False


class ModuleCard(Node):
    """Something that the Keeper gives to the table, or ticks off. One that is met twice has one id."""

    kind: CardKind
    id: str
    title: str
    blocks: "Blocks"
    section: str
    picture: str | None = None
    ways: Spans = ()
    """How it is found, for the Keeper: what stood in brackets after a clue's title."""


Block = Paragraph | Code | Divider | Figure | Embed | Grid | Quote | Listing | Aside | ModuleCard
Blocks = tuple[Block, ...]


class Npc(Value):
    id: str
    sheet: Sheet


class Section(Value):
    id: str
    """The id that the author gave it, else its heading path."""
    title: str
    parent: str | None
    depth: int
    file: str
    line: int
    secret: bool = False
    """Whether it stands under a heading such as "GM Notes"."""
    blocks: Blocks = ()
    npcs: tuple[Npc, ...] = ()


class Fault(Value):
    """Something that the author probably did not mean. None stops a module from being played."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: warning: {self.message}"


class Module(Value):
    id: str
    """What tells an edited copy of this module from another module."""
    title: str
    summary: str
    sections: tuple[Section, ...]
    """In reading order."""
    cards: dict[str, ModuleCard]
    """By id, in reading order, each as it stands where its text is written out."""
    faults: tuple[Fault, ...]

    def of_kind(self, *kinds: CardKind) -> list[ModuleCard]:
        return [card for card in self.cards.values() if card.kind in kinds]

    def section(self, section_id: str) -> Section | None:
        return next((section for section in self.sections if section.id == section_id), None)

    def npcs(self) -> dict[str, Npc]:
        return {npc.id: npc for section in self.sections for npc in section.npcs}
