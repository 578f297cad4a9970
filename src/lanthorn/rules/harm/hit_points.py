"""Hit points: major wounds, falling, dying, and getting better."""

from functools import lru_cache

from lanthorn.rules.layouts import layout_of
from lanthorn.rules.levels import Level
from lanthorn.rules.sheet import Condition, Sheet

_DOWN: frozenset[Condition] = frozenset({"unconscious", "dying", "dead", "gone"})

WEEKLY_HEALING: dict[Level, str] = {"critical": "2D3", "extreme": "2D3", "hard": "1D3", "regular": "1D3"}
"""What a week gives somebody with a major wound, by the level of their CON roll."""


def is_down(sheet: Sheet) -> bool:
    """Unable to act or to defend themselves."""
    return not _DOWN.isdisjoint(sheet.conditions)


@lru_cache(maxsize=1024)
def most_hp(sheet: Sheet) -> int:
    return layout_of(sheet).max_hp(sheet) or sheet.hp or 0


def is_hurt(sheet: Sheet) -> bool:
    return sheet.hp is not None and (sheet.hp < most_hp(sheet) or "major wound" in sheet.conditions)


def is_major(sheet: Sheet, damage: int) -> bool:
    return sheet.hp is not None and damage > 0 and 2 * damage >= most_hp(sheet)


def struck(sheet: Sheet, damage: int) -> Sheet:
    """A sheet after one blow, less armour. Whoever is still awake after a major one has a CON roll to make."""
    if sheet.hp is None or damage <= 0 or "dead" in sheet.conditions:
        return sheet
    after = sheet.but(hp=max(0, sheet.hp - damage))
    injuries = layout_of(sheet).injuries(after, damage, most_hp(sheet))
    if "dead" in injuries:
        return killed(after.but(hp=0))
    return after.with_conditions(*injuries) if injuries else after


def killed(sheet: Sheet) -> Sheet:
    return sheet.without_conditions("dying", "unconscious", "prone").with_conditions("dead")


def healed(sheet: Sheet, gain: int) -> Sheet:
    """With some hit points back, up to the maximum. Nobody is dying who reaches that.

    Unless they are dying, whoever has any comes round, and a gain that leaves them half closes a major wound.
    """
    before = sheet.hp or 0
    after = sheet.but(hp=max(before, min(most_hp(sheet), before + gain)))
    if before < (after.hp or 0) == most_hp(after):
        after = after.without_conditions("dying")
    if not after.hp or "dying" in after.conditions:
        return after
    closes = gain > 0 and 2 * after.hp >= most_hp(after)
    return after.without_conditions("unconscious", *(("major wound",) if closes else ()))


def mended(sheet: Sheet, level: Level, gain: int) -> Sheet:
    """After a week with a major wound. An Extreme success closes it, however few the hit points."""
    after = healed(sheet, gain)
    return after.without_conditions("major wound") if level in ("critical", "extreme") else after


def rolls_constitution(sheet: Sheet, is_investigator: bool) -> bool:
    """A creature with no CON on its sheet is never asked to roll it."""
    return is_investigator or "CON" in sheet.characteristics or "Fortitude" in sheet.characteristics
