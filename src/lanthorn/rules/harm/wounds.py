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


def bearable(sheet: Sheet, harm: int) -> int:
    """So much of some harm as a sheet's conditions allow. Whoever is on their feet is a bruise short of dying."""
    limit = endurance(sheet)
    if limit is None or "dead" in sheet.conditions:
        return harm
    return min(harm, WOUND * limit + (BRUISE if "dying" in sheet.conditions else -BRUISE))


def after_care(sheet: Sheet, harm: int) -> int:
    return bearable(sheet.without_conditions("dying"), harm)


def with_harm_corrected(before: Sheet, old: int, sheet: Sheet, harm: int) -> Sheet:
    """Without the conditions that fewer wounds, or more endurance, contradict."""
    limit, was = endurance(sheet), endurance(before)
    if limit is None or was is None or (excess := harm // WOUND - limit) >= old // WOUND - was:
        return sheet
    if excess < 0:
        return sheet.without_conditions("dying", *(("dead",) if old // WOUND >= was else ()))
    if excess == 0 and "dead" in sheet.conditions:
        return sheet.without_conditions("dead").with_conditions("dying")
    return sheet


def as_wounds(sheet: Sheet) -> tuple[Sheet, int]:
    """Lost hit points as the same share of the wounds that can be borne, to the nearest bruise. None is overlooked."""
    limit, most = endurance(sheet), most_hp(sheet)
    if limit is None or sheet.hp is None or sheet.hp >= most:
        return sheet.without_conditions("major wound"), 0
    share = max(BRUISE, round(WOUND * limit * (most - sheet.hp) / most))
    harm = WOUND * limit if {"dying", "dead"} & {*sheet.conditions} else bearable(sheet, share)
    whole = sheet.but(hp=most).without_conditions("major wound")
    return whole.without_conditions("unconscious") if sheet.hp == 0 or "dying" in sheet.conditions else whole, harm


def as_hit_points(sheet: Sheet, harm: int, *, stable: bool) -> Sheet:
    """The other way. Only the dying and the dead are left with none."""
    limit, most = endurance(sheet), most_hp(sheet)
    if limit is None or not (harm and most):
        return sheet
    if "dead" in sheet.conditions:
        return sheet.but(hp=0)
    if "dying" in sheet.conditions:
        return sheet.but(hp=int(stable)).with_conditions("major wound", "unconscious")
    return sheet.but(hp=max(1, most - max(1, round(most * harm / (WOUND * limit)))))


@lru_cache(maxsize=1024)
def defences(sheet: Sheet, *, ranged: bool = False, cover: bool = False) -> Mapping[str, int]:
    """The skills that can stop an attack, with their values. Only Dodge stops a shot, and only with cover."""
    dodge = {"Dodge": trait_value(sheet, "Dodge") or 0}
    if ranged:
        return dodge if cover else {}
    toughness = trait_value(sheet, "Toughness")
    return dodge | {"Toughness": sheet.characteristics.get("CON", 0) // 2 if toughness is None else toughness}
