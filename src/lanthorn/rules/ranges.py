"""Which rolls are criticals and fumbles: the two rule texts' ranges, and the house rules that groups use."""

from collections.abc import Callable
from dataclasses import dataclass

from lanthorn.language import _


@dataclass(frozen=True)
class Ranges:
    name: str
    summary: str
    critical: Callable[[int, int], bool]
    """Takes the roll and the skill."""
    fumble: Callable[[int, int], bool]
    """Takes the roll and the skill, or the target needed where `after_difficulty` is set."""
    after_difficulty: bool = False
    degrees: bool = True
    """Whether Hard and Extreme successes exist."""
    scattered: bool = False
    """Whether criticals and fumbles fall among the other rolls, and not only at the two ends."""

    @property
    def label(self) -> str:
        return _("{name}: {summary}", name=self.name, summary=self.summary)


def _only_01(roll: int, _skill: int) -> bool:
    return roll == 1


def _from_96(roll: int, _skill: int) -> bool:
    return roll >= 96


def _from_96_under_50(roll: int, skill: int) -> bool:
    return roll >= (96 if skill < 50 else 100)


def _doubles(roll: int) -> bool:
    return roll % 11 == 0 or roll == 100


RANGES: dict[str, Ranges] = {
    "basic": Ranges(_("Basic Rules"), _("critical on 01, fumble on 96–100"), _only_01, _from_96),
    "seventh": Ranges(
        _("7th edition"),
        _("critical on 01, fumble on 100, or 96–100 when under 50 is needed"),
        _only_01,
        _from_96_under_50,
        after_difficulty=True,
    ),
    "skilled": Ranges(
        _("Skilled hands"),
        _("from skill 50, critical on 01–05 and fumble only on 100"),
        lambda roll, skill: roll <= (1 if skill < 50 else 5),
        _from_96_under_50,
    ),
    "five-within-skill": Ranges(
        _("Five each way, within skill"),
        _("01–05 if it passes, 96–100 if it fails"),
        lambda roll, skill: roll == 1 or roll <= min(5, skill),
        lambda roll, skill: roll >= 96 and roll > skill,
    ),
    "five": Ranges(
        _("Five each way"), _("critical on 01–05, fumble on 96–100"), lambda roll, _skill: roll <= 5, _from_96
    ),
    "tenths": Ranges(
        _("Tenths", context="house rule"),
        _("each 10 of skill adds a critical, up to 05, and takes away a fumble"),
        lambda roll, skill: roll <= min(5, skill // 10),
        lambda roll, skill: roll >= min(100, 96 + skill // 10),
    ),
    "two": Ranges(
        _("Two each way"),
        _("critical on 01–02, fumble on 99–100, or 96–100 under skill 50"),
        lambda roll, skill: roll <= min(2, skill // 5),
        lambda roll, skill: roll >= (96 if skill < 50 else 99),
    ),
    "three": Ranges(
        _("Three each way"),
        _("critical on 01–03, fumble on 98–100"),
        lambda roll, _skill: roll <= 3,
        lambda roll, _skill: roll >= 98,
    ),
    "doubles": Ranges(
        _("Doubles", context="house rule"),
        _("matching digits make a critical or a fumble; no Hard or Extreme"),
        lambda roll, skill: roll == 1 or (_doubles(roll) and roll <= min(skill, 99)),
        lambda roll, skill: _doubles(roll) and roll > min(skill, 99),
        degrees=False,
        scattered=True,
    ),
}
