"""What a typed roll line asks for, whichever bot's notation it was written in."""

from typing import Literal

from lanthorn.rules.levels import Difficulty
from lanthorn.value import Value

Secrecy = Literal["open", "hidden", "blind"]
"""A hidden roll is for the roller and the Keeper, a blind one for the Keeper alone."""


class Target(Value):
    """What a percentile roll is read against: a number, or else the named skill as the sheet has it."""

    skill: str = ""
    value: int | None = None
    modifier: int = 0
    difficulty: Difficulty = "regular"
    bonus: int = 0
    """Bonus dice, or penalty dice when negative."""


class Sum(Value):
    formula: str
    """Known to be well formed. It stays text because `DB` in it depends on who rolls."""


class Percentile(Value):
    """A d100 with no target, and so no verdict."""

    bonus: int = 0


class Check(Value):
    target: Target


class Combined(Value):
    """One roll for several targets. The first one's extra dice and difficulty go for all."""

    targets: tuple[Target, ...]


class Opposed(Value):
    first: Target
    second: Target


class AutomaticFire(Value):
    bullets: int
    skill: int
    malfunction: int
    bonus: int = 0
    hardest: Difficulty = "critical"
    volley: int | None = None


class SanityRoll(Value):
    loss: str
    """Such as `1/1D6`. One amount alone is the loss on a failure, or under the Hack the stress die."""
    san: int | None = None


class Development(Value):
    skills: tuple[Target, ...]
    """Empty for every skill that is due a roll."""


class Bout(Value):
    summary: bool


class Fixation(Value):
    kind: Literal["phobia", "mania"]


Request = Sum | Percentile | Check | Combined | Opposed | AutomaticFire | SanityRoll | Development | Bout | Fixation


class Line(Value):
    request: Request
    label: str = ""
    secrecy: Secrecy = "open"
    repeats: int = 1
    mentions: tuple[str, ...] = ()
    given: int | None = None
    """A d100 that was rolled already, to be judged."""
