"""Where faces come from: real dice that somebody typed in, then chance."""

import secrets
from collections.abc import Callable, Sequence

from lanthorn.language import _
from lanthorn.refusal import Refusal

Chance = Callable[[int], int]
"""Gives a face from 1 to the number of sides."""


def system_chance(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Dice:
    """The dice of one command. Typed faces are used first, in order."""

    def __init__(self, typed: Sequence[int] = (), chance: Chance = system_chance) -> None:
        self._typed = typed
        self._chance = chance
        self.typed_used = 0

    @property
    def typed_left(self) -> bool:
        """Whether real dice are waiting, so that a rule should roll on where it would otherwise stop and ask."""
        return self.typed_used < len(self._typed)

    def roll(self, sides: int) -> int:
        face = self._next_typed(sides)
        return self._chance(sides) if face is None else face

    def another_tens(self, first: int) -> int:
        """Roll one more tens die beside the percentile roll `first`, and give the complete result, 1 to 100."""
        units = first % 10
        face = self._next_typed(100)
        if face is None:
            return self._chance(100) % 100 // 10 * 10 + units or 100
        if face % 10 != units:
            raise Refusal(
                _(
                    "{first} and {face} share one units die, so they must end in the same digit.",
                    first=first,
                    face=face,
                ),
                "bad-dice",
            )
        return face

    @property
    def typed_ran_out(self) -> bool:
        """Whether real dice were typed, and all have been used."""
        return 0 < self.typed_used == len(self._typed)

    def put_next(self, face: int) -> None:
        """Add a typed face ahead of those that are waiting."""
        self._typed = (*self._typed[: self.typed_used], face, *self._typed[self.typed_used :])

    def finish(self) -> None:
        """Refuse typed faces that no die needed."""
        if spare := self._typed[self.typed_used :]:
            faces = ", ".join(map(str, spare[:10]))
            raise Refusal(_("More dice were typed than this needs. Left over: {faces}.", faces=faces), "bad-dice")

    def _next_typed(self, sides: int) -> int | None:
        if self.typed_used == len(self._typed):
            return None
        face = self._typed[self.typed_used]
        if not 1 <= face <= sides:
            raise Refusal(_("A d{sides} cannot show {face}.", sides=sides, face=face), "bad-dice")
        self.typed_used += 1
        return face
