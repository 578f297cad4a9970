"""Dice and numbers in prose: what each is an amount of, and whether it is lost or gained."""

from collections.abc import Iterator
from typing import NamedTuple

from lanthorn.scenario.behaviours import (
    Behaviour,
    LiveDamage,
    LiveDice,
    LiveHealing,
    LiveMythos,
    LiveReward,
    LiveSanity,
)
from lanthorn.scenario.live.phrase import formula, most
from lanthorn.scenario.live.tokens import ProseTokens
from lanthorn.scenario.live.vocabulary import Role, plain

_MOST_FIXED = 20
"""Beyond this, "SAN 45/99" is a score and its maximum."""
_NUMBERS: dict[Role, str] = {"one": "1", "two": "2", "three": "3"}
_MEASURES: tuple[Role, ...] = ("damage_bonus", "sanity", "damage", "hit_points", "mythos", "other")
_VERBS: dict[Role, Role] = {
    "spare": "spare_after",
    "lose": "lose_after",
    "gain": "gain_after",
    "suffer": "suffer_after",
}
_ANY_VERB: tuple[Role, ...] = (*_VERBS, *_VERBS.values(), "reduce")
_FILLING: tuple[Role, ...] = ("points", "of", "padding", "percent")


class Amount(NamedTuple):
    first: int
    last: int
    """With the words that say what it is of."""
    sides: tuple[str, ...]
    """Two formulas for 1/1D6, else one."""
    measure: Role | None
    verbs: frozenset[Role]
    """What the nearest verb may mean: "receives" is both to gain and to suffer."""
    regenerated: bool = False
    """Whether it is hit points that come back round by round, as only a creature's do."""

    @property
    def is_fixed(self) -> bool:
        return self.sides[-1].isdigit()


def find_amounts(words: ProseTokens) -> Iterator[Amount]:
    done = -1
    previous = None
    # Most numbers are dates and scores, and are not worth a look where nothing is named that they could count.
    counted = words.mentions("sanity", "damage", "hit_points", "mythos", "dice")
    for first in words.places("dice", "number", *_NUMBERS) if counted else ():
        if first <= done or not (words.has(first, "dice", "number") or _counts_points(words, first)):
            continue
        done = first
        while words.has(done + 1, "slash") and words.has(done + 2, "dice", "number"):
            done += 2
        sides = tuple(_formula(words, place) for place in range(first, done + 1, 2))
        if len(sides) > 2 or not all(sides) or _is_part_of_a_sum(words, first, done) or _is_code(words, first, done):
            continue
        amount = _measured(words, Amount(first, done, sides, None, frozenset()))
        if previous and previous.measure == "mythos" and words.has(first - 2, "slash"):  # A tome's +2/+4.
            amount = amount._replace(first=first - 1, measure="mythos", verbs=previous.verbs)
        elif previous and amount.measure is None and not amount.is_fixed and _is_instead(words, previous, first):
            amount = amount._replace(measure=previous.measure, verbs=previous.verbs)
        yield (previous := amount)


def behaviour(amount: Amount) -> Behaviour | None:
    dice, verbs = amount.sides[-1], amount.verbs
    if len(amount.sides) == 2:
        return LiveSanity(*amount.sides) if _is_loss(amount) else None
    if amount.measure == "damage_bonus" or dice == "0":
        return None
    match amount.measure:
        case "sanity" if "gain" in verbs:
            return LiveReward(dice)
        case "sanity" if verbs & {"lose", "suffer", "reduce"}:
            return LiveSanity(dice, dice)
        case "mythos" if "gain" in verbs:
            return LiveMythos(dice)
        case "hit_points" if "gain" in verbs and not amount.regenerated:
            return LiveHealing(dice)
        case "hit_points" if verbs & {"lose", "suffer", "reduce"}:
            return LiveDamage(dice)
        case "damage" if "suffer" in verbs or not (amount.is_fixed or verbs & {"spare", "reduce"}):
            return LiveDamage(dice)
    return None if amount.is_fixed else LiveDice(dice)


def _is_loss(amount: Amount) -> bool:
    """Even with no word of Sanity, little else is written like 1/1D6."""
    success, failure = map(most, amount.sides)
    if amount.measure == "sanity":
        return not amount.is_fixed or success <= failure <= _MOST_FIXED
    return amount.measure in (None, "other") and not amount.is_fixed and success <= failure


def _formula(words: ProseTokens, place: int) -> str:
    if words.has(place, "dice"):
        return formula(plain(words.written(place)).replace("w", "d").replace("x", "*").replace("×", "*"))
    if words.has(place, "number"):
        digits = plain(words.written(place))
        return str(int(digits)) if digits.isdigit() and len(digits) <= 3 else ""
    return next(number for role, number in _NUMBERS.items() if words.has(place, role))


def _counts_points(words: ProseTokens, place: int) -> bool:
    """Whether a word such as "a" or "two" is an amount."""
    return words.has(place + 1 + words.has(place + 1, "padding"), "points", "hit_points")


def _is_part_of_a_sum(words: ProseTokens, first: int, last: int) -> bool:
    """As in "1D3+DB", whose bonus is nobody's, or the range "1-3"."""
    if words.has(last + 1, "plus") and words.has(last + 2, "damage_bonus"):
        return True
    return words.has(first, "number") and words.has(first - 1, "minus") and words.has(first - 2, "number")


def _is_code(words: ProseTokens, first: int, last: int) -> bool:
    """Whether it runs into letters that mean nothing here, as in "3rd", "A2D4" and the unfinished "1D"."""
    neighbours = [first - 1] * words.touch(first - 1) + [last + 1] * words.touch(last)
    meant: tuple[Role, ...] = (*_MEASURES, "points", "roll_after", "times")
    return any(words.written(each).encode().isalpha() and not words.has(each, *meant) for each in neighbours)


def _is_instead(words: ProseTokens, previous: Amount, place: int) -> bool:
    """As in "1D6 Sanity, or 1D10 if nobody died"."""
    return words.has(place - 1, "or") and words.run(place - 2, -1, "comma", "open").stop == previous.last


def _measured(words: ProseTokens, amount: Amount) -> Amount:
    first, last = amount.first, amount.last
    signed = words.has(first - 1, "plus") or (words.has(first - 1, "minus") and words.touch(first - 1))
    start = first - signed
    after, before = _measure_after(words, last), _measure_before(words, start)
    if after is not None and before is not None and _measure(words, after) == "other" and words[after].trait:
        after = None  # "damage 1D6 Dodge 30%"
    place = after if after is not None else before
    measure = None if place is None else _measure(words, place)
    if measure in (None, "other"):
        return amount._replace(measure=measure, verbs=_verbs(words, start, last))
    end = last + words.has(last + 1, "percent") if after is None else after
    end += after is not None and words.has(end + 1, "points")
    sign: Role = "gain" if words.has(start, "plus") else "lose"
    verbs = frozenset({sign}) if signed and measure != "damage" else _verbs(words, start, end)
    if after is None and before is not None:
        start = before
        bracket = end + 1 + words.has(end + 1, "lose")
        end = bracket if words.among(range(before, first), "open") and words.has(bracket, "close") else end
    regenerated = measure == "hit_points" and "gain" in verbs and _is_each_round(words, start, end)
    return Amount(start, end, amount.sides, measure, verbs, regenerated)


def _is_each_round(words: ProseTokens, start: int, end: int) -> bool:
    near = range(words.until(start - 1, -1, reach=8).stop + 1, words.until(end + 1, 1, "comma", reach=5).stop)
    return words.among(near, "each_round")


def _measure(words: ProseTokens, place: int) -> Role:
    return next(role for role in _MEASURES if words.has(place, role))


def _measure_after(words: ProseTokens, last: int) -> int | None:
    """As in "1D6 points of Sanity" and "1D6 fire damage"."""
    last += words.has(last - 1, "slash") and words.has(last + 1, "close") and words.has(last + 2, "of")
    place = words.run(last + 1, 1, *_FILLING, "skill_open", "quote").stop
    if words.has(place, "hit_points") and words.has(end := words.run(place + 1, 1, "of").stop, "damage"):
        return end
    if not words.has(place, *_MEASURES):
        kind = words.until(place, 1, *_MEASURES, *_ANY_VERB, "comma", "and", "or", "open", "close", "number", reach=2)
        place = kind.stop if words.has(kind.stop, "damage") else place
    # In "1D6 Sanity loss: 0/1D4" and "-1 HP -2", the word belongs with the amount after it.
    label = words.run(place + 1, 1, "lose", "colon", "plus", "minus")
    is_label = words.has(label.stop, "number", "dice") and not words.has(place + 1, "comma")
    return place if words.has(place, *_MEASURES) and not (is_label and not words.has(label.stop + 1, "other")) else None


def _measure_before(words: ProseTokens, start: int) -> int | None:
    """As in "Sanity loss: 1D6", "SAN check (0/1D4)" and "damage of 1D6"."""
    marks: tuple[Role, ...] = ("colon", "open", "close", "skill_close", "quote", "minus")
    place = words.run(start - 1, -1, *_FILLING, *_ANY_VERB, *marks, "roll_after", "maybe_after").stop
    return place if words.has(place, "damage_bonus", "sanity", "damage", "hit_points", "mythos") else None


def _verbs(words: ProseTokens, start: int, end: int) -> frozenset[Role]:
    """Of a verb or noun straight after it, or else the nearest before it in the clause, or else one that ends it."""
    beside = words.run(end + 1, 1, *_FILLING).stop
    closing = words.first(words.until(end + 1, 1, "comma", reach=8), *_VERBS.values())
    before = words.first(words.until(start - 1, -1, reach=14), *_ANY_VERB)
    if words.has(beside, "spare") and words.has(beside + 1, "of", "damage", "comma", "stop", "suffer"):
        return frozenset({"spare"})
    is_noun = words.has(beside, "lose", "gain") and not words.has(beside + 1, "number", "dice")
    place = closing if closing is not None else beside if is_noun and not words.has(beside - 1, "padding") else before
    if place is None:
        return frozenset()
    meanings: list[Role] = [verb for verb, late in _VERBS.items() if words.has(place, verb, late)]
    return frozenset(meanings or ["reduce"])
