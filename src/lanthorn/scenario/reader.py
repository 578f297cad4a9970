"""Reading a module from its source."""

from lanthorn.language import _
from lanthorn.scenario.behaviours import SectionLink
from lanthorn.scenario.blocks import BlockReader
from lanthorn.scenario.budget import BlockBudget
from lanthorn.scenario.cards import CardCollector, declared_by_heading
from lanthorn.scenario.creatures import CreatureIndex
from lanthorn.scenario.keeper_notes import is_for_the_keeper
from lanthorn.scenario.links import LinkIndex
from lanthorn.scenario.markdown import split_id
from lanthorn.scenario.marked_npcs import known_as, read_sheets
from lanthorn.scenario.model import (
    Block,
    Blocks,
    Fault,
    Figure,
    Module,
    ModuleCard,
    Npc,
    ParagraphBlock,
    QuoteBlock,
    Section,
    SoundCue,
    TextSpan,
)
from lanthorn.scenario.notes import read_note
from lanthorn.scenario.outline import IdAllocator, in_reading_order, is_lead, outline
from lanthorn.scenario.source import Source
from lanthorn.scenario.spans import ReadingPosition, read_inline
from lanthorn.scenario.timetable import read_start, read_timetable
from lanthorn.scenario.versions import is_version
from lanthorn.scenario.vocabulary import slug
from lanthorn.scenario.works import WorkReader

_LONG_TEXT = 10_000
_NO_HEADINGS = _(
    "This long text has no headings, so it is one section with no outline. "
    "Select the words that should be headings in the Module tab, or start their lines with ##."
)


def read_module(source: Source) -> Module:
    """Any text is a module. What looks like a slip is listed in its `faults`."""
    faults: list[Fault] = []
    budget = BlockBudget()
    notes = [read_note(path, text, faults, budget) for path, text in source.notes.items()]
    notes = in_reading_order(notes, source.name)
    drafts = outline(notes, faults)
    sheets = {}
    for draft, following in zip(drafts, [*drafts[1:], None], strict=True):
        end = following.line - 1 if following and following.parent else None
        sheets[draft.id] = read_sheets(draft, draft.line if draft.heading else 0, end)
        if draft.parent is None and end is None and sum(map(len, draft.note.lines)) > _LONG_TEXT:
            faults.append(Fault(draft.note.path, draft.line, _NO_HEADINGS, code="no-headings"))
    place = ReadingPosition(LinkIndex(drafts, source.pictures, source.sounds), CreatureIndex(sheets), faults, drafts[0])
    deck, npc_ids, sections = CardCollector(), IdAllocator(), []
    works = WorkReader(faults)
    for draft in drafts:
        place.draft, place.line = draft, draft.line
        if draft.parent is None:
            place.hidden = 0
        npcs = tuple(Npc(npc_ids.claim(slug(sheet.name)), sheet, known_as(draft)) for sheet in sheets[draft.id])
        place.in_notes = any(is_for_the_keeper(each.title) for each in draft.lineage)
        secret = place.secret or place.in_notes
        parent = draft.parent.id if draft.parent else None
        depth = len(draft.lineage) - 1
        earlier = len(deck.asides)
        blocks = _blocks(place, deck)
        path, page = draft.note.path, draft.note.page_at(draft.line)
        section = Section(draft.id, draft.title, parent, depth, path, draft.line, secret, blocks, npcs, page)
        sections.append(section.but(works=tuple(works.works_in(section, deck.asides[earlier:]))))

    lead, timed = notes[0], [aside for aside in deck.asides if aside.kind == "at"]
    starts = read_start(lead, faults, needed=bool(timed))
    timetable = tuple(read_timetable(timed, starts, faults))
    title = drafts[0].title if len(notes) == 1 or is_lead(lead, source.name) else source.name
    order = {note.path: number for number, note in enumerate(notes)}
    found = sorted(dict.fromkeys([*faults, *deck.faults()]), key=lambda fault: (order[fault.file], fault.line))
    found = [fault.but(page=notes[order[fault.file]].page_at(fault.line)) for fault in found]
    module_id = slug(lead.get("id")) or slug(title) or "module"
    return Module(module_id, title, lead.get("summary"), tuple(sections), deck.cards, tuple(found), starts, timetable)


def _blocks(place: ReadingPosition, deck: CardCollector) -> Blocks:
    draft = place.draft
    related = _related(place)
    declared = declared_by_heading(draft)
    blocks = BlockReader(place, deck, labels=declared is None).read(draft.body)
    if declared is None or any(isinstance(block, ModuleCard) and block.kind == declared.kind for block in blocks):
        return (*related, *blocks)
    place.line = draft.line
    given = split_id(draft.heading)[1]
    if declared.kind in ("clue", "handout", "read-aloud"):
        # Where something is quoted, that is what the players get, and the prose round it is the Keeper's.
        # That holds even if the quotation proves to be a note.
        quoting = any(each.kind == "blockquote" and not each.callout for each in draft.body)
        shown = tuple(block for block in blocks if not quoting or _is_given(block))
        kept = (block for block in blocks if quoting and not _is_given(block))
        return (*related, *kept, deck.deal(declared, shown, place, given))
    # The prose of a scene, an event or an ending is the Keeper's. Only what opens it goes with the card,
    # but a map is nothing without one, and takes the first that players may see.
    pictures = (number for number, block in enumerate(blocks) if isinstance(block, Figure) and not block.secret)
    at = next(pictures, 0) if declared.kind == "map" else 0
    opening = _opening(blocks[at:])
    return (*related, *blocks[:at], deck.deal(declared, opening, place, given), *blocks[at + len(opening) :])


def _is_given(block: Block) -> bool:
    return isinstance(block, QuoteBlock | Figure) or is_version(block)


def _opening(blocks: Blocks) -> Blocks:
    """The first picture, and the sounds on either side of it, as far as the prose."""
    pictures = 0
    for number, block in enumerate(blocks):
        pictures += isinstance(block, Figure)
        if pictures > 1 or not (isinstance(block, Figure | SoundCue) or is_version(block)):
            return blocks[:number]
    return blocks


def _related(place: ReadingPosition) -> Blocks:
    """The links in a heading or in front matter, which have no other place to be followed from."""
    draft = place.draft
    written = [(draft.line, draft.heading)]
    if draft.parent is None:
        values = (value for values in draft.note.properties.values() for value in values if "[[" in value)
        written += [(draft.note.property_line(value), value) for value in values]
    spans: list[TextSpan] = []
    for line, text in written:
        place.line = line
        spans += read_inline(text, place)[0]
    links = [span for span in spans if isinstance(span.does, SectionLink) and span.does.section not in (None, draft.id)]
    parts = [part for link in links for part in (TextSpan(", "), link)]
    return (ParagraphBlock((TextSpan("→ "), *parts[1:])),) if links else ()
