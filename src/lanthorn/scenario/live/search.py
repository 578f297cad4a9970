"""Finding every live phrase of a paragraph."""

from collections.abc import Iterator

from lanthorn.scenario.behaviours import Behaviour
from lanthorn.scenario.live.amounts import behaviour, find_amounts
from lanthorn.scenario.live.checks import find_rolls
from lanthorn.scenario.live.explicit import find_explicit
from lanthorn.scenario.live.extra_dice import with_extra_dice
from lanthorn.scenario.live.phrase import LivePhrase
from lanthorn.scenario.live.sanity import find_sanity_rolls
from lanthorn.scenario.live.tokens import ProseTokens


def find_phrases(text: str) -> list[LivePhrase]:
    """In order, and never overlapping: what is spelt out comes first, then Sanity rolls, amounts and checks."""
    phrases = list(find_explicit(text))
    starts, ends = [*(each.start for each in phrases), len(text)], [0, *(each.end for each in phrases)]
    for start, end in zip(ends, starts, strict=True):
        words = ProseTokens(text[start:end])
        if not words.mentions("name", "dice", "damage", "hit_points"):
            continue
        taken: set[int] = set()
        for first, last, does in _candidates(words):
            if taken.isdisjoint(places := range(first, last + 1)):
                taken.update(places)
                phrases.append(LivePhrase(start + words[first].start, start + words[last].end, does))
    return sorted(phrases, key=lambda phrase: phrase.start)


def _candidates(words: ProseTokens) -> Iterator[tuple[int, int, Behaviour]]:
    rolls, amounts = with_extra_dice(words, list(find_rolls(words))), list(find_amounts(words))
    sanity_rolls = list(find_sanity_rolls(words, rolls, amounts))
    yield from ((found.first, found.last, found.loss) for found in sanity_rolls)
    lost, rolled = (
        {amount for found in sanity_rolls for amount in found.amounts},
        {found.roll for found in sanity_rolls},
    )
    for amount in amounts:
        if amount not in lost and (does := behaviour(amount)):
            yield amount.first, amount.last, does
    yield from (button for roll in rolls for button in roll if button.first not in rolled)
