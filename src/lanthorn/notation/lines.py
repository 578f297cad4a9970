"""What a typed roll line asks for, whichever bot's notation it was written in."""

from typing import Literal

from lanthorn.rules.levels import Difficulty
from lanthorn.value import Value

Secrecy = Literal["open", "hidden", "blind"]
"""A hidden roll is for the roller and the Keeper, a blind one for the Keeper alone."""


class RollTarget(Value):
    """What a percentile roll is read against: a number, or else the named skill as the sheet has it."""

    skill: str = ""
    value: int | None = None
    modifier: int = 0
    difficulty: Difficulty = "regular"
    bonus: int = 0
    """Bonus dice, or penalty dice when negative."""


class FormulaRequest(Value):
    formula: str
    """Known to be well formed. It stays text because `DB` in it depends on who rolls."""


class PercentileRequest(Value):
    """A d100 with no target, and so no verdict."""

    bonus: int = 0


class CheckRequest(Value):
    target: RollTarget


class CombinedRequest(Value):
    """One roll for several targets. The first one's extra dice and difficulty go for all."""

    targets: tuple[RollTarget, ...]


class OpposedRequest(Value):
    first: RollTarget
    second: RollTarget


class AutomaticFireRequest(Value):
    bullets: int
    skill: int
    malfunction: int
    bonus: int = 0
    hardest: Difficulty = "critical"
    volley: int | None = None


class SanityRequest(Value):
    loss: str
    """Such as `1/1D6`. One amount alone is the loss on a failure, or under the Hack the stress die."""
    san: int | None = None


class DevelopmentRequest(Value):
    skills: tuple[RollTarget, ...]
    """Empty for every skill that is due a roll."""


class BoutRequest(Value):
    summary: bool


class PhobiaOrManiaRequest(Value):
    kind: Literal["phobia", "mania"]


Request = (
    FormulaRequest
    | PercentileRequest
    | CheckRequest
    | CombinedRequest
    | OpposedRequest
    | AutomaticFireRequest
    | SanityRequest
    | DevelopmentRequest
    | BoutRequest
    | PhobiaOrManiaRequest
)


class RollLine(Value):
    request: Request
    label: str = ""
    secrecy: Secrecy = "open"
    repeats: int = 1
    mentions: tuple[str, ...] = ()
    given: int | None = None
    """A d100 that was rolled already, to be judged."""
    runs_on: bool = False
    """Whether the label follows a number with no `#` between them, so that the number may be meant as part of it."""
