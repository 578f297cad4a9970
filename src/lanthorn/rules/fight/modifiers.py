"""The extra dice and the difficulty of an attack, and why."""

from functools import lru_cache
from typing import Literal

from lanthorn.rules.fight.order import comparable
from lanthorn.rules.fight.weapons import fires_shot, kind_of
from lanthorn.rules.grading import MAX_EXTRA_DICE, capped
from lanthorn.rules.layout import Perk
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.seventh.automatic import ladder
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.value import Value

Reasons = tuple[tuple[str, int], ...]
"""The code of each thing that bears on a roll, or a talent, and its dice. `play/fight/reasons.py` words them."""
Obstacle = Literal["size", "range", "difficulty"]

_RANGES: tuple[tuple[int, Difficulty], ...] = ((1, "regular"), (2, "hard"), (4, "extreme"))
_DISTANCES: dict[Difficulty, Reasons] = {"regular": (), "hard": (("far", 0),), "extreme": (("farthest", 0),)}
_USUAL_RANGE = 15
_WAIVABLE: tuple[Perk, ...] = ("small target", "into a melee", "loaded in haste", "several shots")  # plain: codes


class Situation(Value):
    """All that bears on an attack and is on neither sheet."""

    yards: int | None = None
    """None for somewhere within base range."""
    manoeuvre: bool = False
    outnumbered: bool = False
    off_guard: bool = False
    aimed: bool = False
    dived: bool = False
    cover: bool = False
    running: bool = False
    in_melee: bool = False
    loading: bool = False
    moving: bool = False
    armour: int = 0
    """Of a vehicle that the target is in."""
    shots: int = 1
    volleys_fired: int = 0
    ruling: int = 0
    """The Keeper's own bonus dice, or penalty dice when negative."""
    two_weapons: bool = False


class AttackModifiers(Value):
    bonus: int = 0
    difficulty: Difficulty = "regular"
    reasons: Reasons = ()
    band: int = 0
    """Which of a shotgun's ranges the target is at."""
    impossible: Obstacle | None = None
    """Why the attack cannot be made. The other terms are then the worst there are, for a Keeper who overrules it."""


def modifiers_of(attacker: Sheet, weapon: Weapon, target: Sheet, situation: Situation) -> AttackModifiers:
    if kind_of(weapon) == "melee":
        larger_by = max(0, _build(target) - _build(attacker)) if situation.manoeuvre else 0
        talent = layout_of(attacker).talent_for(attacker, "larger Build") if larger_by else ""  # plain: a code
        return _melee(situation, "prone" in target.conditions, larger_by, talent)
    return _ranged(attacker, weapon, target, situation)


def point_blank(sheet: Sheet) -> int:
    """A fifth of DEX in feet, as whole yards."""
    return comparable(sheet, "DEX") // 5 // 3


def reaches(sheet: Sheet, weapon: Weapon) -> list[tuple[int, Difficulty]]:
    """How far each of a weapon's ranges goes, in yards, with its difficulty."""
    if fires_shot(weapon):
        return [(yards, "regular") for yards in weapon.ranges]
    usual = max(1, comparable(sheet, "STR") // 5) if kind_of(weapon) == "thrown" else _USUAL_RANGE
    base = weapon.ranges[0] if weapon.ranges else usual
    return [(base * times, difficulty) for times, difficulty in _RANGES]


@lru_cache(maxsize=256)
def _melee(situation: Situation, prone: bool, larger_by: int, talent: str) -> AttackModifiers:
    """A `talent` makes up for one Build."""
    most = MAX_EXTRA_DICE + bool(talent)
    dice = {
        "outnumbered": situation.outnumbered,
        "surprise": situation.off_guard,
        "target prone": prone,
        "larger Build": -min(larger_by, most),
        talent: bool(talent),
        "two weapons": -situation.two_weapons,
        "ruling": situation.ruling,
    }
    impossible: Obstacle | None = "size" if larger_by > most else None
    return AttackModifiers(capped(sum(dice.values())), reasons=_reasons(dice), impossible=impossible)


def _ranged(attacker: Sheet, weapon: Weapon, target: Sheet, situation: Situation) -> AttackModifiers:
    ranges, yards = reaches(attacker, weapon), situation.yards
    band = next((place for place, each in enumerate(ranges) if (yards or 0) <= each[0]), len(ranges) - 1)
    farthest, difficulty = ranges[band]
    close, build = yards is not None and yards <= point_blank(attacker), _build(target)
    dice = {
        "point blank": close,
        "aimed": situation.aimed,
        "large target": build >= 4,
        "firing prone": "prone" in attacker.conditions and kind_of(weapon) == "firearm",
        "surprise": situation.off_guard,
        "dived for cover": -situation.dived,
        "half hidden": -situation.cover,
        "fast target": -(situation.running and (layout_of(target).move(target) or 0) >= 8),
        "small target": -(build <= -2),
        "target prone": -("prone" in target.conditions and not close),
        "into a melee": -situation.in_melee,
        "loaded in haste": -situation.loading,
        "on the move": -situation.moving,
        "several shots": -(situation.two_weapons or (situation.shots > 1 and not fires_shot(weapon))),
        "ruling": situation.ruling,
    }
    for perk in _WAIVABLE:
        if dice[perk] and (talent := layout_of(attacker).talent_for(attacker, perk, weapon.skill)):
            dice[talent] = dice.get(talent, 0) + 1
    rung = ladder(min(sum(dice.values()), MAX_EXTRA_DICE) - situation.volleys_fired, difficulty)
    reasons = _DISTANCES[difficulty] + _reasons(dice | {"later volley": -situation.volleys_fired})
    impossible: Obstacle | None = "range" if (yards or 0) > farthest else None if rung else "difficulty"
    return AttackModifiers(*(rung or (-MAX_EXTRA_DICE, "critical")), reasons, band, impossible)


def _reasons(dice: dict[str, int]) -> Reasons:
    return tuple(each for each in dice.items() if each[1])


@lru_cache(maxsize=1024)
def _build(sheet: Sheet) -> int:
    return layout_of(sheet).build(sheet)
