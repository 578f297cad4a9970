"""Finding a module's Sanity rolls."""

from collections.abc import Iterator

from lanthorn.refusal import Refusal
from lanthorn.rehearsal.script import Fright
from lanthorn.rules.mind.loss import parse_loss
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.behaviours import LiveSanity
from lanthorn.scenario.model import Aside, Blocks, Grid, Listing, Module, ModuleCard, Paragraph, Quote, Section, Spans

_LEAD_IN = 90


def frights_of(module: Module) -> list[Fright]:
    """In reading order. The loss in a stat block counts only if the story never calls for it."""
    creatures = [npc.sheet for npc in module.npcs().values() if npc.sheet.san_loss]
    endings = {card.section for card in module.of_kind("ending")}
    found = [
        (fright.but(in_ending=section.id in endings), any(npc.sheet.name == fright.creature for npc in section.npcs))
        for section in module.sections
        for fright in _in_section(section, creatures)
    ]
    met = {fright.creature for fright, in_stat_block in found if not in_stat_block}
    return [fright for fright, in_stat_block in found if not (in_stat_block and fright.creature in met)]


def _in_section(section: Section, creatures: list[Sheet]) -> Iterator[Fright]:
    own = [npc.sheet for npc in section.npcs]
    for spans in _passages(section.blocks):
        text = "".join(span.text for span in spans).casefold()
        for place, span in enumerate(spans):
            if isinstance(span.does, LiveSanity):
                loss = f"{span.does.success}/{span.does.failure}"
                named = (each for each in creatures if each in own or each.name.casefold() in text)
                creature = next((each.name for each in named if _costs(each, loss)), "")
                words = _last_sentence("".join(each.text for each in spans[: place + 1]))
                yield Fright(loss, section.title, words, span.does.success == span.does.failure, creature)


def _costs(creature: Sheet, loss: str) -> bool:
    try:
        return str(parse_loss(creature.san_loss or "")) == loss
    except Refusal:
        return False


def _last_sentence(text: str) -> str:
    sentence = text.replace("\n", ". ").rpartition(". ")[2].strip()
    return sentence if len(sentence) <= _LEAD_IN else f"…{sentence[-_LEAD_IN:]}"


def _passages(blocks: Blocks) -> Iterator[Spans]:
    """An embedded section is left for where it is written out."""
    for block in blocks:
        match block:
            case Paragraph(spans):
                yield spans
            case Grid(rows):
                yield from (cell for row in rows for cell in row)
            case Listing(items):
                yield from (spans for item in items for spans in _passages(item))
            case Quote() | Aside() | ModuleCard():
                yield from _passages(block.blocks)
