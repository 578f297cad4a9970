"""Reading a module from its source."""

from lanthorn.scenario.behaviours import SectionLink
from lanthorn.scenario.blocks import BlockReader
from lanthorn.scenario.cards import Deck, declared_by_heading
from lanthorn.scenario.creatures import Bestiary
from lanthorn.scenario.links import Index
from lanthorn.scenario.markdown import split_id
from lanthorn.scenario.model import Blocks, Fault, Figure, Module, ModuleCard, Npc, Paragraph, Quote, Section, TextSpan
from lanthorn.scenario.notes import read_note
from lanthorn.scenario.npcs import read_npcs
from lanthorn.scenario.outline import Ids, in_reading_order, is_lead, outline
from lanthorn.scenario.source import Source
from lanthorn.scenario.spans import Place, read_inline
from lanthorn.scenario.vocabulary import slug


def read_module(source: Source) -> Module:
    """Any text is a module. What looks like a slip is listed in its `faults`."""
    faults: list[Fault] = []
    notes = in_reading_order((read_note(path, text, faults) for path, text in source.notes.items()), source.name)
    drafts = outline(notes, faults)
    sheets = {}
    for draft, following in zip(drafts, [*drafts[1:], None], strict=True):
        end = following.line - 1 if following and following.parent else None
        sheets[draft.id] = read_npcs(draft.note.lines[draft.line if draft.heading else 0 : end], draft)
    place = Place(Index(drafts, source.pictures), Bestiary(sheets), faults, drafts[0])
    deck, npc_ids, sections = Deck(), Ids(), []
    for draft in drafts:
        place.draft, place.line = draft, draft.line
        if draft.parent is None:
            place.hidden = 0
        npcs = tuple(Npc(npc_ids.claim(slug(sheet.name)), sheet) for sheet in sheets[draft.id])
        secret = draft.secret or place.secret
        parent = draft.parent.id if draft.parent else None
        depth = len(draft.lineage) - 1
        blocks = _blocks(place, deck)
        path, page = draft.note.path, draft.note.page_at(draft.line)
        sections.append(Section(draft.id, draft.title, parent, depth, path, draft.line, secret, blocks, npcs, page))

    lead = notes[0]
    title = drafts[0].title if len(notes) == 1 or is_lead(lead, source.name) else source.name
    order = {note.path: number for number, note in enumerate(notes)}
    found = sorted(dict.fromkeys([*faults, *deck.faults()]), key=lambda fault: (order[fault.file], fault.line))
    found = [fault.but(page=notes[order[fault.file]].page_at(fault.line)) for fault in found]
    module_id = slug(lead.get("id")) or slug(title) or "module"
    return Module(module_id, title, lead.get("summary"), tuple(sections), deck.cards, tuple(found))


def _blocks(place: Place, deck: Deck) -> Blocks:
    draft = place.draft
    related = _related(place)
    declared = declared_by_heading(draft)
    blocks = BlockReader(place, deck).read(draft.body)
    if declared is None or any(isinstance(block, ModuleCard) and block.kind == declared[0] for block in blocks):
        return (*related, *blocks)
    kind, title = declared
    place.line = draft.line
    given = split_id(draft.heading)[1]
    if kind in ("clue", "handout", "read-aloud"):
        # Where something is quoted, that is what the players get, and the prose round it is the Keeper's.
        quoting = any(isinstance(block, Quote) for block in blocks)
        shown = tuple(block for block in blocks if not quoting or isinstance(block, Quote | Figure))
        return (
            *related,
            *(block for block in blocks if block not in shown),
            deck.deal(kind, title, shown, place, given),
        )
    # The prose of a scene, an event or an ending is the Keeper's. Only a picture that opens it goes with the card.
    picture = blocks[:1] if blocks and isinstance(blocks[0], Figure) else ()
    return (*related, deck.deal(kind, title, picture, place, given), *blocks[len(picture) :])


def _related(place: Place) -> Blocks:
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
    listed = [part for link in links for part in (TextSpan(", "), link)]
    return (Paragraph((TextSpan("See "), *listed[1:])),) if links else ()
