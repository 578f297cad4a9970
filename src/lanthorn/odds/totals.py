"""The chances of a formula's totals. The work is counted before it is done, so that too much is refused at once."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from math import comb
from operator import sub

from lanthorn.dice import Formula
from lanthorn.dice.formula import OPERATORS, Chain, Pool, Term
from lanthorn.language import _, joined
from lanthorn.odds.distribution import Distribution, certain
from lanthorn.refusal import Refusal

MAX_TOTALS = 20_000
MAX_STEPS = 3_000_000
"""A step is about one addition. One on very long numbers counts as several."""


@lru_cache(maxsize=16)
def totals(formula: Formula) -> Distribution[int]:
    return _TotalsCounter().whole(formula.term)


def pool_totals(sizes: Iterable[int]) -> Distribution[int]:
    """The sum of dice of mixed sizes, such as a pool of stress dice."""
    return _TotalsCounter().whole(Chain(0, tuple(("+", Pool(1, sides, 1)) for sides in sizes)))


class _TotalsCounter:
    def __init__(self) -> None:
        self._steps = 0
        self._bits = 0

    def whole(self, term: Term) -> Distribution[int]:
        spread = self._term(term)
        self._spend(len(spread.ways) * (20 + self._bits // 20))  # For reducing each chance to its lowest terms.
        return Distribution(dict(sorted(spread.ways.items())))

    def _term(self, term: Term) -> Distribution[int]:
        if isinstance(term, int):
            return certain(term)
        if isinstance(term, Pool):
            return self._added(certain(0), term) if term.keep == term.count else self._kept(term)
        spread = self._term(term.first)
        for sign, operand in term.rest:
            unbroken = max(spread.ways) - min(spread.ways) < len(spread.ways)
            self._spend(len(spread.ways))
            if sign == "+" and isinstance(operand, Pool) and operand.keep == operand.count and unbroken:
                spread = self._added(spread, operand)
            else:
                spread = self._combined(spread, sign, self._term(operand))
        return spread

    def _added(self, spread: Distribution[int], pool: Pool) -> Distribution[int]:
        """Add dice to totals that have no gaps, which is much quicker than pairing every total with every face."""
        lowest, most = min(spread.ways), len(spread.ways) + pool.count * (pool.sides - 1)
        self._note(pool, most)
        self._spend(pool.count * (len(spread.ways) + most) // 2 + most)
        ways = [spread.ways[lowest + step] for step in range(len(spread.ways))]
        for _die in range(pool.count):
            ways = _one_more_die(ways, pool.sides)
        return Distribution(dict(enumerate(ways, lowest + pool.count)))

    def _kept(self, pool: Pool) -> Distribution[int]:
        """Count by the face of the last die kept, and by how many dice beat it."""
        count, sides, keep = pool.count, pool.sides, pool.keep
        self._note(pool, keep * (sides - 1) + 1)
        self._spend(sides * keep * (keep * sides // 2 * (keep > 1) + 8 * keep + 20))
        ways = [0] * (keep * (sides - 1) + 1)
        for face in range(1, sides + 1):
            excesses = [1]
            for better in range(keep if face < sides else 1):
                excesses = _one_more_die(excesses, sides - face) if better else excesses
                rest = count - better
                too_few = sum(comb(rest, equal) * (face - 1) ** (rest - equal) for equal in range(keep - better))
                arrangements = comb(count, better) * (face**rest - too_few)
                for place, each in enumerate(excesses, keep * (face - 1) + better):
                    ways[place] += each * arrangements
        return Distribution(dict(enumerate(reversed(ways) if pool.lowest else ways, keep)))

    def _combined(self, left: Distribution[int], sign: str, right: Distribution[int]) -> Distribution[int]:
        self._spend(5 * len(left.ways) * len(right.ways))
        spread = left.pair(right, OPERATORS[sign])
        _limit_totals(len(spread.ways))
        return spread

    def _note(self, pool: Pool, possible: int) -> None:
        _limit_totals(possible)
        self._bits += pool.count * (pool.sides - 1).bit_length()

    def _spend(self, steps: int) -> None:
        self._steps += steps * (1 + self._bits // 1_000)
        if self._steps > MAX_STEPS:
            raise _too_large(
                _("That is too large to work out exactly: the limit is {limit:,} steps of counting.", limit=MAX_STEPS)
            )


def _one_more_die(ways: list[int], sides: int) -> list[int]:
    running = list(accumulate(ways + [0] * (sides - 1)))
    return list(map(sub, running, [0] * sides + running))


def _limit_totals(possible: int) -> None:
    if possible > MAX_TOTALS:
        raise _too_large(
            _("That is too large to work out exactly: the limit is {limit:,} different totals.", limit=MAX_TOTALS)
        )


def _too_large(reason: str) -> Refusal:
    return Refusal(joined(" ", (reason, _("Try fewer or smaller dice."))), "too-large")
