"""A module once it is read: sections of typed blocks, which a page draws without ever being handed HTML."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from lanthorn.audio import Sound, SoundRole
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.behaviours import Behaviour, Node
from lanthorn.value import Value

Style = Literal["bold", "italic", "code", "struck", "marked", "secret"]
CardKind = Literal["read-aloud", "scene", "map", "clue", "handout", "event", "ending"]


class TextSpan(Value, omit_defaults=True):
    """A run of text, in which a newline is a line break."""

    text: str
    styles: tuple[Style, ...] = ()
    does: Behaviour | None = None


Spans = tuple[TextSpan, ...]


class ParagraphBlock(Node, tag="paragraph"):
    spans: Spans


class CodeBlock(Node, tag="code"):
    text: str


class Divider(Node, tag="divider"):
    pass


class Figure(Node, tag="figure"):
    picture: str | None
    """The picture's digest; None where the file is missing."""
    caption: str
    secret: bool = False


class SoundCue(Node, tag="sound-cue"):
    sound: Sound | None
    """None where the file is missing."""
    role: SoundRole
    written: str
    secret: bool = False


class Embed(Node, tag="embed"):
    """Another section, shown in place."""

    section: str


class TableBlock(Node, tag="grid", omit_defaults=True):
    rows: tuple[tuple[Spans, ...], ...]
    """The first row is the header."""
    dice: str = ""
    """What to roll, if it is a table to roll on."""
    id: str = ""
    """What such a table is asked for by."""


class QuoteBlock(Node, tag="quote"):
    blocks: "Blocks"


class ListBlock(Node, tag="listing"):
    items: "tuple[Blocks, ...]"
    start: int | None = None
    """The first number, for a numbered list."""


class Aside(Node, tag="aside"):
    """A callout that the table has no use for, or the Keeper's own notes."""

    title: Spans
    blocks: "Blocks"
    secret: bool = False
    folded: bool = False
    version: bool = False
    """It is the second version of the card that it is in, and so is secret as well."""
    route: str | None = None
    """If it is a chase, the lines of its list."""


class ModuleCard(Node, tag="module-card"):
    """Something that the Keeper gives to the table, or ticks off. One that is met twice has one id."""

    kind: CardKind
    id: str
    title: str
    blocks: "Blocks"
    section: str
    picture: str | None = None
    ways: Spans = ()
    """How it is found, for the Keeper: what stood in brackets after a clue's title."""


Block = (
    ParagraphBlock
    | CodeBlock
    | Divider
    | Figure
    | SoundCue
    | Embed
    | TableBlock
    | QuoteBlock
    | ListBlock
    | Aside
    | ModuleCard
)
Blocks = tuple[Block, ...]


def walk(blocks: Blocks) -> Iterator[Block]:
    """Each block, followed by those inside it."""
    for block in blocks:
        yield block
        if isinstance(block, QuoteBlock | Aside | ModuleCard):
            yield from walk(block.blocks)
        elif isinstance(block, ListBlock):
            for item in block.items:
                yield from walk(item)


class Npc(Value):
    id: str
    sheet: Sheet
    known_as: str = ""


class ModuleSpell(Node, tag="module-spell"):
    id: str
    name: str
    mp: str
    san: str
    power: str
    text: str


class ModuleTome(Node, tag="module-tome"):
    id: str
    name: str
    language: str
    san: str
    initial: int
    full: int
    rating: int
    weeks: int
    spells: tuple[str, ...]
    """Their names."""


class TimedPassage(Value):
    """Something that is set to happen."""

    id: str
    title: str
    text: str
    notes: str
    hours: int
    """From the module's start."""
    from_midnight: bool
    """Whether they are counted from the midnight before it instead."""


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
    page: int | None = None
    """Where it begins in the original that its note was converted from."""
    works: tuple[ModuleSpell | ModuleTome, ...] = ()


class Fault(Value):
    """Something that the author probably did not mean. None stops a module from being played."""

    file: str
    line: int
    message: str
    page: int | None = None
    """Of the original that the note was converted from."""
    code: Literal["slip", "doubt", "no-headings"] = "slip"
    """A doubt is one that the converter left in the text, which the Keeper may dismiss."""

    def __str__(self) -> str:
        page = f" (page {self.page})" if self.page else ""  # plain: for the command line
        return f"{self.file}:{self.line}: warning: {self.message}{page}"  # plain: for the command line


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
    starts: datetime | None = None
    timetable: tuple[TimedPassage, ...] = ()

    def of_kind(self, *kinds: CardKind) -> list[ModuleCard]:
        return [card for card in self.cards.values() if card.kind in kinds]

    def section(self, section_id: str) -> Section | None:
        return next((section for section in self.sections if section.id == section_id), None)

    def works(self) -> dict[str, ModuleSpell | ModuleTome]:
        return {work.id: work for section in self.sections for work in section.works}

    def npcs(self) -> dict[str, Npc]:
        return {npc.id: npc for section in self.sections for npc in section.npcs}
