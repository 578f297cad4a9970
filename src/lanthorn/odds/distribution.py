"""A distribution, kept as whole numbers so that it stays exact and quick."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
V = TypeVar("V", bound=Hashable)


@dataclass(frozen=True)
class Distribution(Generic[T]):
    ways: dict[T, int]
    """In how many equally likely ways each outcome comes about. What cannot happen is left out."""

    @staticmethod
    def of(counted: Iterable[tuple[U, int]]) -> "Distribution[U]":
        ways: defaultdict[U, int] = defaultdict(int)
        for outcome, count in counted:
            ways[outcome] += count
        return Distribution(dict(ways))

    @property
    def out_of(self) -> int:
        return sum(self.ways.values())

    def chance(self, wanted: Callable[[T], bool]) -> Fraction:
        return Fraction(sum(count for outcome, count in self.ways.items() if wanted(outcome)), self.out_of)

    def chances(self, outcomes: Iterable[T]) -> dict[T, Fraction]:
        out_of = self.out_of
        return {outcome: Fraction(self.ways.get(outcome, 0), out_of) for outcome in outcomes}

    def map(self, read: Callable[[T], U]) -> "Distribution[U]":
        return Distribution.of((read(outcome), count) for outcome, count in self.ways.items())

    def pair(self, other: "Distribution[U]", read: Callable[[T, U], V]) -> "Distribution[V]":
        """What comes of this roll and another that is independent of it."""
        ways: dict[V, int] = {}
        for one, count in self.ways.items():
            for another, times in other.ways.items():
                outcome = read(one, another)
                ways[outcome] = ways.get(outcome, 0) + count * times
        return Distribution(ways)

    def then(self, follow: "Callable[[T], Distribution[U]]") -> "Distribution[U]":
        """What comes of a second roll that depends on this one."""
        branches = [(follow(outcome), count) for outcome, count in self.ways.items()]
        common = lcm(*(branch.out_of for branch, _ in branches))
        scaled = [(branch, count * common // branch.out_of) for branch, count in branches]
        return Distribution.of(
            (outcome, ways * scale) for branch, scale in scaled for outcome, ways in branch.ways.items()
        )


def certain(outcome: T) -> Distribution[T]:
    return Distribution({outcome: 1})


def mean(totals: Distribution[int]) -> Fraction:
    return Fraction(sum(total * count for total, count in totals.ways.items()), totals.out_of)
