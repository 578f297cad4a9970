"""All that a rehearsal needs to know. It is plain data, so that another process can play it."""

from typing import NamedTuple

from lanthorn.language import _, joined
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
MAX_SANITY_ROLLS = 200


class _Limit(NamedTuple):
    most: int
    none: str
    too_many: str


_PARTY = _Limit(
    MAX_PARTY,
    _("There are no characters in the party to rehearse with."),
    _("A rehearsal takes {limit} characters in the party at most.", limit=MAX_PARTY),
)
_OPPONENTS = _Limit(
    MAX_OPPONENTS,
    _("There are no opponents to rehearse with."),
    _("A rehearsal takes {limit} opponents at most.", limit=MAX_OPPONENTS),
)
_ROLLS = _Limit(
    MAX_SANITY_ROLLS,
    _("There are no Sanity rolls to rehearse with."),
    _("A rehearsal takes {limit} Sanity rolls at most.", limit=MAX_SANITY_ROLLS),
)


class HouseRules(Value):
    grading: Grading
    stress: bool = False
    """Stress dice, in place of Sanity that is lost at once."""
    wounds: bool = False
    """Bruises and wounds, in place of hit points."""
    hardening: bool = False
    major_wounds: bool = True


class ModuleSanityRoll(Value):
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
        _require_some(len(self.party), _PARTY)
        _require_some(len(self.opponents), _OPPONENTS)
        sheets = [each.sheet for each in (*self.party, *self.opponents)]
        if sum(each.attacks for each in sheets) > MAX_ATTACKS:
            raise Refusal(
                _("A rehearsal takes {limit} attacks a round at most, all told.", limit=MAX_ATTACKS), "too-large"
            )
        for sheet in sheets:
            if is_down(sheet):
                raise Refusal(_("{name} is in no state to fight.", name=sheet.name), "bad-input")
            if sheet.hp is None and not self.rules.wounds:
                raise Refusal(_("{name} has no hit points. Set them on the sheet first.", name=sheet.name), "bad-input")


class SanityScript(Value, tag="sanity"):
    rules: HouseRules
    seed: int
    party: tuple[Actor, ...]
    sanity_rolls: tuple[ModuleSanityRoll, ...]

    def __post_init__(self) -> None:
        _require_some(len(self.party), _PARTY)
        _require_some(len(self.sanity_rolls), _ROLLS)
        for role in self.party:
            if not role.sheet.san:
                raise Refusal(
                    _("{name} has no Sanity to lose. Set it on the sheet first.", name=role.sheet.name), "bad-input"
                )


Script = FightScript | SanityScript


def _require_some(count: int, limit: _Limit) -> None:
    if not count:
        raise Refusal(limit.none, "empty")
    if count > limit.most:
        raise Refusal(joined(" ", (limit.too_many, _("This one has {number}.", number=count))), "too-large")
