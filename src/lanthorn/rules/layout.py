"""How a kind of sheet is read: its characteristics, its skills and all that is derived from them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Literal

from lanthorn.rules.levels import Level
from lanthorn.rules.pulp.hit_points import without_pulp
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.rules.skills import FAMILIES, MODERN, MYTHOS, UNCOMMON, family

_BUILDS = ((64, -2, "-2"), (84, -1, "-1"), (124, 0, "0"), (164, 1, "+1D4"), (204, 2, "+1D6"))
_MAX_BONUS_DICE = 500

Remedy = Literal["First Aid", "Medicine"]
Perk = Literal[
    "small target",
    "into a melee",
    "loaded in haste",
    "several shots",
    "larger Build",
    "free dive",
    "quick draw",
    "alert",
    "quick reading",
    "quick spells",
]
"""What a rule lets a talent change. The first five each take a penalty die off an attack, and go by its code."""


class Layout(ABC):
    """A derived value is None where the sheet lacks what it comes from, as a creature's often does."""

    characteristics: ClassVar[tuple[str, ...]]
    stand_ins: ClassVar[Mapping[str, str]]
    """What is rolled when the other rule set's name is asked for, so that any module and any NPC can be played."""
    fixed_skills: ClassVar[dict[str, int]]
    """The bases of the printed skills that are the same for everybody."""
    absent: ClassVar[tuple[str, ...]] = ()
    """Skills of the other rule set that are never rolled under this one."""
    scale: ClassVar[int] = 1
    """What a characteristic is multiplied by, to compare it with one from the 7th edition."""

    @abstractmethod
    def adopt(self, sheet: Sheet) -> Sheet:
        """An investigator's sheet, converted to this layout if it has another."""

    @abstractmethod
    def _derived_skills(self, sheet: Sheet) -> dict[str, int]: ...

    @abstractmethod
    def _derived_hp(self, sheet: Sheet) -> int | None: ...

    @abstractmethod
    def _derived_mp(self, sheet: Sheet) -> int | None: ...

    @abstractmethod
    def _derived_move(self, sheet: Sheet) -> int | None: ...

    @abstractmethod
    def _bulk(self, sheet: Sheet) -> int | None:
        """The number to look up for damage bonus and Build."""

    @abstractmethod
    def starting_san(self, sheet: Sheet) -> int | None: ...

    def skills(self, sheet: Sheet) -> dict[str, int]:
        """Every skill that the sheet lists, raised or not."""
        return (
            self.fixed_skills | self._derived_skills(sheet) | (MODERN if sheet.era == "modern" else {}) | sheet.skills
        )

    def base(self, sheet: Sheet, skill: str) -> int | None:
        """What an untrained character has in a skill; None for a custom one."""
        if skill in self.fixed_skills:
            return self.fixed_skills[skill]
        for bases in (self._derived_skills(sheet), UNCOMMON, MODERN):
            if skill in bases:
                return bases[skill]
        return FAMILIES.get(family(skill))

    def max_hp(self, sheet: Sheet) -> int | None:
        return _first(sheet.max_hp, self._derived_hp(sheet))

    def max_mp(self, sheet: Sheet) -> int | None:
        return _first(sheet.max_mp, self._derived_mp(sheet))

    def max_san(self, sheet: Sheet) -> int:
        return max(0, 99 - sheet.skills.get(MYTHOS, 0))

    def move(self, sheet: Sheet) -> int | None:
        return _first(sheet.move, self._derived_move(sheet))

    def build(self, sheet: Sheet) -> int:
        return _physique(self._bulk(sheet))[0] if sheet.build is None else sheet.build

    def damage_bonus(self, sheet: Sheet) -> str:
        return sheet.damage_bonus or _physique(self._bulk(sheet))[1]

    def filled(self, sheet: Sheet) -> Sheet:
        """The sheet with the current values that it lacks set to their starting ones."""
        san = self.starting_san(sheet)
        return sheet.but(
            hp=_first(sheet.hp, self.max_hp(sheet)),
            mp=_first(sheet.mp, self.max_mp(sheet)),
            san=_first(sheet.san, None if san is None or sheet.san_loss else min(san, self.max_san(sheet))),
            # With nothing to derive it from, the first hit points given are the maximum.
            max_hp=sheet.hp if self.max_hp(sheet) is None else sheet.max_hp,
        )

    def for_npc(self, sheet: Sheet) -> Sheet:
        """An NPC's sheet at a table of this layout. It keeps its own numbers."""
        return without_pulp(sheet, keeping_hp=True)

    def ready_made(self, sheet: Sheet) -> Sheet:
        """One of the ready-made investigators, as a table of this layout offers them."""
        return self.adopt(sheet)

    def has_major_wounds(self, sheet: Sheet) -> bool:
        return True

    def injuries(self, sheet: Sheet, damage: int, most: int) -> tuple[Condition, ...]:
        """The conditions that a blow brings on. Its hit points have come off the sheet already."""
        if damage > most:
            return ("dead",)
        wound: tuple[Condition, ...] = ("major wound", "prone") if 2 * damage >= most else ()
        if sheet.hp:
            return wound
        return (*wound, "unconscious", "dying") if wound or "major wound" in sheet.conditions else ("unconscious",)

    def healing(self, remedy: Remedy, level: Level) -> str:
        """The hit points that a success gives."""
        return "1" if remedy == "First Aid" else "1D3"

    def daily_healing(self, sheet: Sheet) -> int:
        return 1

    def bonus_dice(self, sheet: Sheet, trait: str) -> list[str]:
        """The talents that each give a bonus die on a roll."""
        return []

    def talent_for(self, sheet: Sheet, perk: Perk, skill: str = "") -> str:
        """The name of the talent that gives a perk, or nothing."""
        return ""


def total(sheet: Sheet, *characteristics: str, over: int = 1) -> int | None:
    """The sum of some characteristics, divided and rounded down; None if the sheet lacks any."""
    try:
        return sum(sheet.characteristics[name] for name in characteristics) // over
    except KeyError:
        return None


def _first(stated: int | None, derived: int | None) -> int | None:
    return derived if stated is None else stated


def _physique(bulk: int | None) -> tuple[int, str]:
    """Build and damage bonus."""
    if bulk is None:
        return 0, "0"
    for ceiling, build, bonus in _BUILDS:
        if bulk <= ceiling:
            return build, bonus
    dice = min(2 + (bulk - 205) // 80, _MAX_BONUS_DICE)
    return dice + 1, f"+{dice}D6"
