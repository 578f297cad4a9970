"""All that a rehearsal needs to know. It is plain data, so that another process can play it."""

from lanthorn.refusal import Refusal
from lanthorn.rules.actor import Actor
from lanthorn.rules.grading import Grading
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.value import Value

RUNS = 1_000
MAX_SEED = 999_999_999
MAX_PARTY = 12
MAX_OPPONENTS = 30
MAX_ATTACKS = 60
"""In one round, by both sides together."""
MAX_FRIGHTS = 200


class HouseRules(Value):
    grading: Grading
    stress: bool = False
    """Stress dice, in place of Sanity that is lost at once."""
    wounds: bool = False
    """Bruises and wounds, in place of hit points."""
    hardening: bool = False


class Fright(Value):
    """One of a module's Sanity rolls."""

    loss: str
    section: str
    words: str = ""
    """The text that leads up to it."""
    unavoidable: bool = False
    """It is paid with no roll."""
    creature: str = ""
    """What is seen, if it has a stat block. That makes it a thing of the Mythos."""
    in_ending: bool = False
    new_day: bool = False
    """A night passes before it."""


class FightScript(Value, tag="fight"):
    rules: HouseRules
    seed: int
    party: tuple[Actor, ...]
    opponents: tuple[Actor, ...]

    def __post_init__(self) -> None:
        _require_some(len(self.party), MAX_PARTY, "characters in the party")
        _require_some(len(self.opponents), MAX_OPPONENTS, "opponents")
        sheets = [each.sheet for each in (*self.party, *self.opponents)]
        if sum(each.attacks for each in sheets) > MAX_ATTACKS:
            raise Refusal(f"A rehearsal takes {MAX_ATTACKS} attacks a round at most, all told.", "too-large")
        for sheet in sheets:
            if is_down(sheet):
                raise Refusal(f"{sheet.name} is in no state to fight.", "bad-input")
            if sheet.hp is None and not self.rules.wounds:
                raise Refusal(f"{sheet.name} has no hit points. Set them on the sheet first.", "bad-input")


class SanityScript(Value, tag="sanity"):
    rules: HouseRules
    seed: int
    party: tuple[Actor, ...]
    frights: tuple[Fright, ...]

    def __post_init__(self) -> None:
        _require_some(len(self.party), MAX_PARTY, "characters in the party")
        _require_some(len(self.frights), MAX_FRIGHTS, "Sanity rolls")
        for role in self.party:
            if not role.sheet.san:
                raise Refusal(f"{role.sheet.name} has no Sanity to lose. Set it on the sheet first.", "bad-input")


Script = FightScript | SanityScript


def _require_some(count: int, most: int, things: str) -> None:
    if not count:
        raise Refusal(f"There are no {things} to rehearse with.", "empty")
    if count > most:
        raise Refusal(f"A rehearsal takes {most} {things} at most, and this has {count}.", "too-large")
