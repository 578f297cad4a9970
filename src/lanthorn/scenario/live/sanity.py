"""A Sanity roll and its loss, when prose tells them apart: "Make a Sanity roll. If you fail, lose 1D4 points."."""

from bisect import bisect
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from lanthorn.scenario.behaviours import LiveSanity
from lanthorn.scenario.live.amounts import Amount, behaviour
from lanthorn.scenario.live.checks import Roll
from lanthorn.scenario.live.phrase import most
from lanthorn.scenario.live.tokens import ProseTokens

_SENTENCES = 3
_NEAR = 8
"""A loss within so many words of its roll shares a button with it."""


class FoundSanityRoll(NamedTuple):
    first: int
    last: int
    loss: LiveSanity
    roll: int | None
    amounts: tuple[Amount, ...]
    """These and the roll, which is known by its first word, need no buttons of their own."""


def find_sanity_rolls(words: ProseTokens, rolls: list[Roll], amounts: list[Amount]) -> Iterator[FoundSanityRoll]:
    if not rolls:
        yield from _implied(words, amounts)
    ends = [amount.last for amount in amounts]
    for number, (button, *others) in enumerate(rolls):
        if others or button.check.trait != "Sanity":
            continue
        end = button.last
        for _ in range(_SENTENCES):
            end = words.until(end + 1, 1, reach=40).stop
        end = min(end, rolls[number + 1][0].first) if number + 1 < len(rolls) else end
        near = amounts[bisect(ends, button.last) : bisect(ends, end)]
        losses = list(islice((each for each in near if _may_be_lost(words, each)), 2))
        if losses and (told := _loss(words, button.first, losses)):
            loss, used = told
            first, last = button.first, button.last
            if used[-1].last in words.until(last + 1, 1, reach=_NEAR) and used[-1] is near[len(used) - 1]:
                last = used[-1].last
                held = range(first, last + 1)
                last += words.has(last + 1, "close") and words.among(held, "open") and not words.among(held, "close")
            elif len(used[0].sides) == 2:
                first, last = used[0].first, used[0].last
            yield FoundSanityRoll(first, last, loss, button.first, used)


def _implied(words: ProseTokens, amounts: list[Amount]) -> Iterator[FoundSanityRoll]:
    """With no roll named at all, a loss for success and one for failure can only be a Sanity roll's."""
    for one, other in pairwise(amounts):
        if len(sides := one.sides + other.sides) > 2:
            continue
        if "sanity" in (one.measure, other.measure) and _may_be_lost(words, one) and _may_be_lost(words, other):
            sentence = range(words.until(one.first, -1).stop + 1, words.until(one.last, 1).stop)
            outcomes = words.among(sentence, "succeeded") and words.among(sentence, "failed")
            if outcomes and other.last in sentence:
                yield FoundSanityRoll(one.first, other.last, LiveSanity(*sorted(sides, key=most)), None, (one, other))


def _may_be_lost(words: ProseTokens, amount: Amount) -> bool:
    if amount.measure not in (None, "sanity") or amount.verbs == {"gain"}:
        return False
    if len(amount.sides) == 2:
        return isinstance(behaviour(amount._replace(measure="sanity")), LiveSanity)
    # With no word for what it counts, it must not be counting something else: "1D4 rats come".
    after = words.run(amount.last + 1, 1, "points", "padding").stop
    ends = words.has(after, "stop", "comma", "close", "and", "or", "link", "lose_after", "failed", "succeeded")
    return amount.measure == "sanity" or ends or after > amount.last + 1 or "lose" in amount.verbs


def _loss(words: ProseTokens, roll: int, losses: list[Amount]) -> tuple[LiveSanity, tuple[Amount, ...]] | None:
    one, other = losses[0], losses[-1]
    if len(one.sides) == 2:
        return LiveSanity(*one.sides), (one,)
    start = words.run(roll - 1, -1, "article", "link", "failed").stop
    if other is not one and len(other.sides) == 1:
        told = range(start, words.until(other.last, 1).stop)
        outcomes = sum(words.among(told, role) for role in ("succeeded", "failed"))
        if outcomes == 2 or (outcomes and words.among(told, "otherwise")):
            return LiveSanity(*sorted((one.sides[0], other.sides[0]), key=most)), (one, other)
    told = range(start, words.until(one.last, 1).stop)
    meant = one.measure == "sanity" or "lose" in one.verbs
    if meant and (words.among(told, "failed", "otherwise") or (one.first <= roll + 1 and not one.is_fixed)):
        return LiveSanity("0", one.sides[0]), (one,)
    return None
