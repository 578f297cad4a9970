"""A hero's hit points, and carrying them from one reckoning to another."""

from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.rules.sheet import Sheet


def derived_hp(sheet: Sheet) -> int | None:
    if not {"CON", "SIZ"} <= sheet.characteristics.keys():
        return None
    doubled = sheet.layout == "pulp" and sheet.pulp.doubled
    return (sheet.characteristics["CON"] + sheet.characteristics["SIZ"]) // (5 if doubled else 10)


def rescaled(before: Sheet, after: Sheet) -> Sheet:
    """With the same share of the new maximum, rounded up. A stated maximum stands, and so do the points under it."""
    old, new = derived_hp(before), derived_hp(after)
    if before.max_hp is not None:
        return after.but(max_hp=None) if before.max_hp == new else after
    if before.hp is None or not old or new is None:
        return after
    return after.but(hp=-(-before.hp * new // old))


def as_pulp(sheet: Sheet, traits: PulpTraits) -> Sheet:
    return rescaled(sheet, sheet.but(layout="pulp", pulp=traits))


def without_pulp(sheet: Sheet, *, keeping_hp: bool = False) -> Sheet:
    """A Pulp sheet as a 7th edition one. Any other is left alone."""
    if sheet.layout != "pulp":
        return sheet
    if keeping_hp and sheet.pulp.doubled and sheet.max_hp is None:
        return sheet.but(layout="seventh", max_hp=derived_hp(sheet))
    return rescaled(sheet, sheet.but(layout="seventh"))
