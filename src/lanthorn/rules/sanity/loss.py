"""A Sanity loss as it is published: `1/1D6`."""

import unicodedata
from functools import lru_cache

from lanthorn.dice import Formula, parse_formula
from lanthorn.language import _, joined
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.levels import Level, meets
from lanthorn.value import Value


class SanityLoss(Value):
    success: Formula
    failure: Formula

    def __str__(self) -> str:
        return f"{self.success.text}/{self.failure.text}"

    @property
    def largest(self) -> int:
        return max(self.success.maximum, self.failure.maximum)

    def at(self, level: Level) -> Formula:
        """What a Sanity roll of this level costs. A fumble costs the most that a failure could."""
        return self.failure.highest() if level == "fumble" else self.success if meets(level) else self.failure


@lru_cache(maxsize=256)
def parse_loss(text: str) -> SanityLoss:
    """Read `1/1D6`. One amount alone is the loss on a failure, with none on a success."""
    sides = unicodedata.normalize("NFKC", text).split("/")
    if len(sides) > 2 or not all(side.strip() for side in sides):
        slip = _("{text} is not a Sanity loss.", text=excerpt(text)) if text.strip() else _("Give the Sanity loss.")
        raise Refusal(joined(" ", (slip, _("Write it as on success/on failure, such as 1/1D6."))), "bad-input")
    return SanityLoss(parse_amount(sides[0] if len(sides) == 2 else "0"), parse_amount(sides[-1]))


def parse_amount(text: str) -> Formula:
    """A number or dice to be lost, paid or gained. Where it rolls below zero, it counts as nothing."""
    formula = parse_formula(text)
    if formula.maximum < 0:
        raise Refusal(
            _("{text} is less than nothing. Leave out the minus sign.", text=excerpt(text.strip())), "bad-input"
        )
    return formula
