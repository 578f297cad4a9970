"""Which card of an edited module is which card of the text before. Most ids are no guide: they follow the wording."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence

from rapidfuzz.distance import Indel

from lanthorn.cjk import IDEOGRAPHS_AND_KANA
from lanthorn.scenario.model import Blocks, Module, ModuleCard, Section
from lanthorn.scenario.passages import said
from lanthorn.scenario.vocabulary import slug
from lanthorn.value import Value

MAX_COMPARISONS = 200_000
"""Beyond this, a changed card is compared only with those near its place."""

_FAMILIES = {"clue": "handout", "map": "scene"}
_OPENING = 1_000
"""So many characters of a text are compared."""
_WORD = re.compile(rf"[{IDEOGRAPHS_AND_KANA}]|[^\W{IDEOGRAPHS_AND_KANA}]+")
"""Chinese and Japanese go by the character."""

# How much of two texts must agree for them to be one text reworded, and for that to be likely if more speaks for it.
_MOST, _SOME = 0.6, 0.35
_HALF_A_TITLE = 0.5


class CardFingerprint(Value):
    """What a card is recognised by."""

    id: str
    family: str
    """A clue may become a handout, and a scene a map."""
    title: str
    """Empty where it only borrows its section's."""
    words: tuple[str, ...]
    picture: str | None
    section: str | None
    surroundings: tuple[str, ...]
    """The opening words of its section."""
    named: bool
    """Whether its author gave it its id."""


def fingerprints(module: Module) -> list[CardFingerprint]:
    holding = {card.section for card in module.cards.values()}
    sections = {each.id: (each, _words(each.blocks)) for each in module.sections if each.id in holding}
    return [_likeness(card, *sections[card.section]) for card in module.cards.values()]


def _likeness(card: ModuleCard, section: Section, surroundings: tuple[str, ...]) -> CardFingerprint:
    name = card.id.partition("/")[2]
    untitled = name in (section.id, f"{section.id}/") or name.startswith(f"{section.id}/~")
    named = not f"{name}/".startswith(("#", f"{section.id}/", slug(card.title) or "#"))  # By number, place or title.
    is_heading = not untitled and card.title in section.title
    words = _words(card.blocks) or (surroundings if is_heading else ())
    family, title = _FAMILIES.get(card.kind, card.kind), "" if untitled else card.title.casefold()
    return CardFingerprint(card.id, family, title, words, card.picture, section.title, surroundings, named)


def _words(blocks: Blocks) -> tuple[str, ...]:
    return tuple(_WORD.findall(said(blocks)[:_OPENING].casefold()))


def match(earlier: Sequence[CardFingerprint], later: Sequence[CardFingerprint]) -> dict[str, str]:
    """For each later card that goes on from an earlier one, the id of that one. The surest pairs are made first."""
    named = {card.id for card in (*earlier, *later) if card.named}
    pairs = {card.id: card.id for card in earlier if card.id in named}
    pairs = {card.id: card.id for card in later if card.id in pairs}
    _pair_equals(earlier, later, pairs, lambda card: card.but(id="", surroundings=(), named=False))
    _pair_equals(earlier, later, pairs, lambda card: (card.family, card.title, card.words, card.picture))
    taken = set(pairs.values())
    for _, new, old in sorted(_candidates(earlier, later, pairs), key=lambda candidate: candidate[0], reverse=True):
        if new not in pairs and old not in taken:
            pairs[new] = old
            taken.add(old)
    return pairs


def _pair_equals(
    earlier: Sequence[CardFingerprint],
    later: Sequence[CardFingerprint],
    pairs: dict[str, str],
    by: Callable[[CardFingerprint], Hashable],
) -> None:
    taken = set(pairs.values())
    waiting: defaultdict[Hashable, deque[str]] = defaultdict(deque)
    for card in earlier:
        if card.id not in taken:
            waiting[by(card)].append(card.id)
    for card in later:
        if card.id not in pairs and (equals := waiting.get(by(card))):
            pairs[card.id] = equals.popleft()


def _candidates(
    earlier: Sequence[CardFingerprint], later: Sequence[CardFingerprint], pairs: dict[str, str]
) -> Iterator[tuple[tuple[float, int], str, str]]:
    olds, news = _unpaired(earlier, {old: old for old in pairs.values()}), _unpaired(later, pairs)
    for place, (old, follows) in enumerate(olds):
        middle, reach = place * len(news) // len(olds), max(2, MAX_COMPARISONS // len(olds) // 2)
        for other in range(max(0, middle - reach), min(len(news), middle + reach)):
            new, now_follows = news[other]
            if old.family == new.family and (score := _resemblance(old, new, in_line=follows == now_follows)):
                yield (score, -abs(other - middle)), new.id, old.id


def _unpaired(cards: Sequence[CardFingerprint], paired: dict[str, str]) -> list[tuple[CardFingerprint, str]]:
    """Each with the earlier id of the last paired card above it."""
    found, above = [], ""
    for card in cards:
        above = paired.get(card.id, above)
        if card.id not in paired:
            found.append((card, above))
    return found


def _resemblance(old: CardFingerprint, new: CardFingerprint, in_line: bool) -> float:
    """Nothing, unless they are plausibly one card. The text counts most, since a title may pass to another card."""
    text, title = _shared(old.words, new.words), _shared(old.title, new.title)
    same_picture = old.picture is not None and old.picture == new.picture
    other_picture = bool(old.picture and new.picture) and not same_picture
    same_section = old.section == new.section or _shared(old.surroundings, new.surroundings) >= _MOST
    could_be = text >= _SOME or not (old.words and new.words)
    if title == 1:
        plausible = could_be or same_section or same_picture
    elif same_picture:
        plausible = could_be or old.family == "scene"
    else:
        akin = title >= _HALF_A_TITLE or (text >= _SOME and not (old.title and new.title))
        plausible = not other_picture and (text >= _MOST or (could_be and akin and same_section and in_line))
    return 3 * text + 2 * same_picture + title + (same_section + in_line) / 4 if plausible else 0


def _shared(one: Sequence[str], other: Sequence[str]) -> float:
    return Indel.normalized_similarity(one, other) if one and other else 0
