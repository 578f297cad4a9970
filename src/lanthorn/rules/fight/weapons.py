"""The weapon list, and what kind of weapon something is."""

import re
from functools import lru_cache
from typing import Literal

from lanthorn.dice import parse_formula
from lanthorn.refusal import Refusal
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import standard_name
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.rules.skills import family
from lanthorn.rules.traits import trait_named, trait_value

Kind = Literal["melee", "thrown", "firearm"]
Feed = Literal["loose", "magazine", "belt"]

_BRAWL, _HANDGUN, _LONG_GUN, _BOW = (
    "Fighting (Brawl)",
    "Firearms (Handgun)",
    "Firearms (Rifle/Shotgun)",
    "Firearms (Bow)",
)
_NEXT_RANGE = re.compile(r"/(?=[0-9]*[Dd][0-9])")
_SELF_LOADING = re.compile(r"auto|pistol|luger", re.IGNORECASE)
_FISTS = re.compile(r"(?:bare )?(?:fists|hands)|kick|head ?butt|grapple|unarmed\b.*", re.IGNORECASE)
_FISTS_DAMAGE = re.compile(r"1?D3(?:$|[+-])", re.IGNORECASE)

UNARMED = Weapon("Unarmed", _BRAWL, "1D3+DB")  # plain: a term

WEAPONS = (
    Weapon("Small knife", _BRAWL, "1D4+DB", True),
    Weapon("Medium knife", _BRAWL, "1D4+2+DB", True),
    Weapon("Large knife or machete", _BRAWL, "1D8+DB", True),
    Weapon("Small club", _BRAWL, "1D6+DB"),
    Weapon("Large club", _BRAWL, "1D8+DB"),
    Weapon("Wood axe", "Fighting (Axe)", "1D8+2+DB", True),
    Weapon("Rapier", "Fighting (Sword)", "1D6+1+DB", True),
    Weapon("Thrown rock", "Throw", "1D4+DB/2"),
    Weapon("Bow", _BOW, "1D6+DB/2", False, (30,), capacity=1, malfunction=97),
    Weapon(".32 revolver", _HANDGUN, "1D8", True, (15,), 3, capacity=6, malfunction=100),
    Weapon(".38 revolver", _HANDGUN, "1D10", True, (15,), 3, capacity=6, malfunction=100),
    Weapon(".45 automatic", _HANDGUN, "1D10+2", True, (15,), 3, capacity=7, malfunction=100),
    Weapon(".30 lever carbine", _LONG_GUN, "2D6", True, (50,), capacity=6, malfunction=98),
    Weapon(".30-06 bolt rifle", _LONG_GUN, "2D6+4", True, (110,), capacity=5, malfunction=100),
    Weapon("12-gauge shotgun", _LONG_GUN, "4D6/2D6/1D6", False, (10, 20, 50), 2, capacity=2, malfunction=100),
    Weapon(".45 submachine gun", "Firearms (Submachine Gun)", "1D10+2", True, (20,), 1, True, 20, 96),
)


@lru_cache(maxsize=256)
def by_range(damage: str) -> tuple[str, ...]:
    """A shotgun's three formulas, or another weapon's one. The stroke in `DB/2` divides."""
    return tuple(_NEXT_RANGE.split(damage))


@lru_cache(maxsize=256)
def kind_of(weapon: Weapon) -> Kind:
    if weapon.skill == "Throw":
        return "thrown"
    return "firearm" if weapon.ranges or family(weapon.skill) == "Firearms" else "melee"  # plain: a term


def fires_shot(weapon: Weapon) -> bool:
    """A shotgun, which loses damage with range instead of growing harder to aim."""
    return len(weapon.ranges) > 1


@lru_cache(maxsize=256)
def magazine(weapon: Weapon) -> int | None:
    """How many rounds it holds; None where nothing is counted. Nocking an arrow is part of shooting it."""
    return None if weapon.skill == _BOW or kind_of(weapon) != "firearm" else weapon.capacity


def feed_of(weapon: Weapon) -> Feed:
    """How a gun is most likely loaded. Sheets do not say."""
    if weapon.skill == "Firearms (Machine Gun)":
        return "belt"
    return "magazine" if weapon.automatic or _SELF_LOADING.search(weapon.name) else "loose"


def arms(sheet: Sheet) -> tuple[Weapon, ...]:
    """Everything that somebody can attack with, their fists too."""
    has_fists = any(each.name.casefold() in ("unarmed", "brawl", "fighting") for each in sheet.weapons)
    return sheet.weapons if has_fists else (*sheet.weapons, UNARMED)


def is_lethal(weapon: Weapon) -> bool:
    """Anything but fists, unless the Keeper says otherwise. A bare “Fighting” is fists if it does what they do."""
    if kind_of(weapon) != "melee":
        return True
    if standard_name(weapon.name) == _BRAWL or _FISTS.fullmatch(weapon.name):
        return False
    return weapon.impales or not _FISTS_DAMAGE.match(weapon.damage.replace(" ", ""))


@lru_cache(maxsize=4096)
def skill_value(sheet: Sheet, skill: str) -> int:
    trait = trait_named(sheet, skill)
    return (trait_value(sheet, trait) if trait else None) or 0


@lru_cache(maxsize=1024)
def damage_bonus(sheet: Sheet) -> str:
    return layout_of(sheet).damage_bonus(sheet)


def best_weapon(sheet: Sheet, among: list[Weapon]) -> Weapon:
    """The one that promises the most harm in this character's hands."""
    bonus = damage_bonus(sheet)

    def promise(weapon: Weapon) -> int:
        try:
            formula = parse_formula(by_range(weapon.damage)[0], bonus)
        except Refusal:  # It makes no sense with this damage bonus. Whoever uses the weapon is told why.
            return 0
        return skill_value(sheet, weapon.skill) * max(1, formula.minimum + formula.maximum)

    return max(among, key=promise, default=UNARMED)


def melee_weapons(sheet: Sheet) -> list[Weapon]:
    return [each for each in arms(sheet) if kind_of(each) == "melee"]


@lru_cache(maxsize=2048)
def best_melee_weapon(sheet: Sheet) -> Weapon:
    return best_weapon(sheet, melee_weapons(sheet))
