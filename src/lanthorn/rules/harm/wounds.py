"""The Hack's bruises and wounds. Two bruises are a wound, so all harm is counted in bruises."""

from collections.abc import Mapping
from functools import lru_cache

from lanthorn.rules.harm.hit_points import killed, most_hp
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.traits import trait_value

BRUISE, WOUND = 1, 2
HP_IN_A_WOUND = 3


@lru_cache(maxsize=1024)
def endurance(sheet: Sheet) -> int | None:
    """How many wounds leave somebody dying: the tens of their Fortitude, or a third of a 7th edition NPC's HP."""
    if (fortitude := sheet.characteristics.get("Fortitude")) is not None:
        return max(1, fortitude // 10)
    return max(1, most_hp(sheet) // HP_IN_A_WOUND) if most_hp(sheet) else None


def harm_of(damage: int) -> int:
    """What a blow that is given in hit points comes to. One blow is one harm, however hard."""
    return WOUND if damage >= HP_IN_A_WOUND else BRUISE if damage > 0 else 0


def bearing(sheet: Sheet, harm: int) -> Sheet:
    """The sheet of somebody whose harm has just risen to this total. Nobody dies of an unfinished sheet."""
    if (limit := endurance(sheet)) is None:
        return sheet
    if harm // WOUND > limit or "dead" in sheet.conditions:
        return killed(sheet)
    return sheet.with_conditions("dying") if harm // WOUND == limit else sheet


def after_care(sheet: Sheet, harm: int) -> int:
    """Medical care leaves the patient a bruise short of dying."""
    limit = endurance(sheet)
    return harm if limit is None else min(harm, WOUND * limit - BRUISE)


@lru_cache(maxsize=1024)
def defences(sheet: Sheet, *, ranged: bool = False, cover: bool = False) -> Mapping[str, int]:
    """The skills that can stop an attack, with their values. Only Dodge stops a shot, and only with cover."""
    dodge = {"Dodge": trait_value(sheet, "Dodge") or 0}
    if ranged:
        return dodge if cover else {}
    toughness = trait_value(sheet, "Toughness")
    return dodge | {"Toughness": sheet.characteristics.get("CON", 0) // 2 if toughness is None else toughness}
