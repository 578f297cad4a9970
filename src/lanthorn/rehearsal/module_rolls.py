"""Finding a module's Sanity rolls."""

from collections.abc import Iterator

from lanthorn.refusal import Refusal
from lanthorn.rehearsal.script import ModuleSanityRoll
from lanthorn.rules.sanity.loss import parse_loss
from lanthorn.rules.sheet import Sheet
from lanthorn.scenario.behaviours import LiveSanity
from lanthorn.scenario.model import (
    Aside,
    Blocks,
    ListBlock,
    Module,
    ModuleCard,
    ParagraphBlock,
    QuoteBlock,
    Section,
    Spans,
    TableBlock,
)

_LEAD_IN = 90


def sanity_rolls_of(module: Module) -> list[ModuleSanityRoll]:
    """In reading order. The loss in a stat block counts only if the story never calls for it."""
    creatures = [npc.sheet for npc in module.npcs().values() if npc.sheet.san_loss]
    endings = {card.section for card in module.of_kind("ending")}
    found = [
        (
            sanity_roll.but(in_ending=section.id in endings),
            any(npc.sheet.name == sanity_roll.creature for npc in section.npcs),
        )
        for section in module.sections
        for sanity_roll in _in_section(section, creatures)
    ]
    met = {sanity_roll.creature for sanity_roll, in_stat_block in found if not in_stat_block}
    return [sanity_roll for sanity_roll, in_stat_block in found if not (in_stat_block and sanity_roll.creature in met)]


def _in_section(section: Section, creatures: list[Sheet]) -> Iterator[ModuleSanityRoll]:
    own = [npc.sheet for npc in section.npcs]
    for spans in _passages(section.blocks):
        if not (rolls := list(_rolls(spans))):
            continue
        text = "".join(span.text for span in spans).casefold()
        named = [each for each in creatures if each in own or each.name.casefold() in text]
        by_loss = {_loss_of(each): each.name for each in reversed(named)}
        for roll, words in rolls:
            loss = f"{roll.success}/{roll.failure}"
            yield ModuleSanityRoll(loss, section.title, words, roll.success == roll.failure, by_loss.get(loss, ""))


def _rolls(spans: Spans) -> Iterator[tuple[LiveSanity, str]]:
    """Each with the words that lead up to it."""
    latest = ""
    for span in spans:
        latest = (latest + span.text)[-2 * _LEAD_IN :]
        if isinstance(span.does, LiveSanity):
            yield span.does, _last_sentence(latest)


def _loss_of(creature: Sheet) -> str | None:
    try:
        return str(parse_loss(creature.san_loss or ""))
    except Refusal:
        return None


def _last_sentence(text: str) -> str:
    sentence = text.replace("\n", ". ").rpartition(". ")[2].strip()
    return sentence if len(sentence) <= _LEAD_IN else f"…{sentence[-_LEAD_IN:]}"


def _passages(blocks: Blocks) -> Iterator[Spans]:
    """An embedded section is left for where it is written out."""
    for block in blocks:
        match block:
            case ParagraphBlock(spans):
                yield spans
            case TableBlock(rows):
                yield from (cell for row in rows for cell in row)
            case ListBlock(items):
                yield from (spans for item in items for spans in _passages(item))
            case QuoteBlock() | Aside() | ModuleCard():
                yield from _passages(block.blocks)
