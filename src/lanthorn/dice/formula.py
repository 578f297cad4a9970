"""A parsed dice formula, and rolling it."""

import operator
from collections.abc import Callable

from lanthorn.dice.source import Dice
from lanthorn.value import Value

# Division rounds down, as everywhere in the game.
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Die(Value):
    sides: int
    face: int
    kept: bool = True


class RolledFormula(Value):
    formula: str
    dice: tuple[Die, ...]
    total: int


class Pool(Value):
    """Dice of one size, of which the highest or lowest `keep` are added up."""

    count: int
    sides: int
    keep: int
    lowest: bool = False

    def roll(self, dice: Dice) -> list[Die]:
        faces = [dice.roll(self.sides) for _ in range(self.count)]
        if self.keep == self.count:
            return [Die(self.sides, face) for face in faces]
        ranked = sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)
        kept = set(ranked[: self.keep])
        return [Die(self.sides, face, place in kept) for place, face in enumerate(faces)]


class Chain(Value):
    """Terms of equal precedence, worked from left to right. It is flat, so a long sum needs no deep recursion."""

    first: "Term"
    rest: "tuple[tuple[str, Term], ...]"


Term = int | Pool | Chain


class Formula(Value):
    text: str
    term: Term
    minimum: int
    maximum: int

    def roll(self, dice: Dice) -> RolledFormula:
        thrown: list[Die] = []
        total = _total(self.term, dice, thrown)
        return RolledFormula(self.text, tuple(thrown), total)

    def highest(self) -> "Formula":
        """One that gives the most that this can, with no dice thrown."""
        return self.but(term=self.maximum, minimum=self.maximum)


def _total(term: Term, dice: Dice, thrown: list[Die]) -> int:
    if isinstance(term, int):
        return term
    if isinstance(term, Pool):
        rolled = term.roll(dice)
        thrown += rolled
        return sum(die.face for die in rolled if die.kept)
    total = _total(term.first, dice, thrown)
    for sign, operand in term.rest:
        total = OPERATORS[sign](total, _total(operand, dice, thrown))
    return total
