"""The ways to each clue and handout of a module: where its card stands, and the rolls that lead to it there."""

from collections.abc import Iterator

from lanthorn.scenario.behaviours import LiveCheck, SectionLink
from lanthorn.scenario.model import CardKind, Embed, Module, ModuleCard, ParagraphBlock, Section, TextSpan, walk
from lanthorn.value import Value

_FOUND: tuple[CardKind, ...] = ("clue", "handout")
_ROAMING = ("map", "event")
"""Cards that may be played wherever the party is."""


class Way(Value):
    card: str
    section: str
    place: str
    """The section that the party must be in: the nearest above that has a scene, or else this one."""
    traits: tuple[str, ...] = ()
    """What may be rolled, of which one will do. Empty where there is no roll."""


class Routes(Value):
    ways: dict[str, list[Way]]
    """By card, in reading order."""
    places: dict[str, str]
    """By card, for those that stand in one place only. To play one shows that the party is there."""


def routes_in(module: Module) -> Routes:
    sections = {section.id: section for section in module.sections}
    cards = {key: [it for it in walk(each.blocks) if isinstance(it, ModuleCard)] for key, each in sections.items()}
    staged = {key for key, found in cards.items() if any(card.kind == "scene" for card in found)}
    standing: dict[str, list[Way]] = {}
    for section in module.sections:
        place = next((each for each in _upwards(section, sections) if each in staged), section.id)
        rolls = _rolls(section)
        for card in dict.fromkeys(card.id for card in (*cards[section.id], *_borrowed(section, sections, cards))):
            standing.setdefault(card, []).extend(Way(card, section.id, place, each) for each in rolls.get(card, [()]))

    def is_appendix(way: Way) -> bool:
        """Whether a card's text is only kept there, to be found elsewhere."""
        card = module.cards[way.card]
        prose = any(isinstance(block, ParagraphBlock) for block in sections[way.section].blocks)
        is_place = way.place in staged if staged else prose
        return card.kind in _FOUND and card.section == way.section and not (way.traits or is_place)

    ways = {card: [way for way in found if not is_appendix(way)] for card, found in standing.items()}
    places = {card: {way.place for way in found} for card, found in ways.items()}
    return Routes(
        {card.id: ways[card.id] or standing[card.id] for card in module.of_kind(*_FOUND)},
        {card: at.pop() for card, at in places.items() if len(at) == 1 and module.cards[card].kind not in _ROAMING},
    )


def _upwards(section: Section, sections: dict[str, Section]) -> Iterator[str]:
    yield section.id
    if section.parent in sections:
        yield from _upwards(sections[section.parent], sections)


def _spans(section: Section) -> Iterator[TextSpan]:
    for block in walk(section.blocks):
        yield from (
            block.spans if isinstance(block, ParagraphBlock) else block.ways if isinstance(block, ModuleCard) else ()
        )


def _borrowed(
    section: Section, sections: dict[str, Section], cards: dict[str, list[ModuleCard]]
) -> Iterator[ModuleCard]:
    """The clues and handouts of the sections that it embeds, and of those that it links to which are nothing else."""
    embedded = [block.section for block in walk(section.blocks) if isinstance(block, Embed)]
    linked = [span.does.section for span in _spans(section) if isinstance(span.does, SectionLink) and span.does.section]
    for key in (*embedded, *linked):
        for card in cards.get(key, ()) if key != section.id else ():
            if card.kind in _FOUND and (key in embedded or sections[key].title.endswith(card.title)):
                yield card


def _rolls(section: Section) -> dict[str, list[tuple[str, ...]]]:
    """By the card that they lead to. “History or Occult” is one roll."""
    rolls: dict[str, list[tuple[str, ...]]] = {}
    for span in _spans(section):
        if isinstance(check := span.does, LiveCheck) and check.card:
            found = rolls.setdefault(check.card, [])
            if not any(check.trait in traits for traits in found):
                found.append((*found.pop(), check.trait) if check.alternative and found else (check.trait,))
    return rolls
