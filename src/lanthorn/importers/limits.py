"""What any imported sheet is held to, so that a table can play it whatever the file said."""

import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from lanthorn.dice import parse_formula
from lanthorn.encoding import TERMINAL_COLOUR
from lanthorn.importers.pulp import strays_in
from lanthorn.language import _, plural, term
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.fight.weapons import by_range
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import MAX_HEADINGS, MAX_NAME, MAX_SKILLS, MAX_WEAPONS, Sheet, Weapon
from lanthorn.rules.traits import is_skill, trait_value
from lanthorn.text import without_controls

MAX_NUMBER = 1_000_000
MAX_PHRASE = 500
MAX_TEXT = 8_000
MAX_GEAR = 200
MAX_REMARKS = 200
SHOTGUN_RANGES = (10, 20, 50)
_MAX_COST = 10_000

T = TypeVar("T")

_NUMBERS = {
    "age": "Age",
    "hp": "HP",
    "mp": "MP",
    "san": "Sanity",
    "luck": "Luck",
    "max_hp": "HP max",
    "max_mp": "MP max",
    "move": "Move",
}


def printable(text: str) -> str:
    """Text with its tabs and line ends, and no other control character."""
    return unicodedata.normalize("NFC", without_controls(TERMINAL_COLOUR.sub("", text)))


def one_line(text: str) -> str:
    return " ".join(printable(" ".join(text.split())).split())


def is_formula(text: str, damage_bonus: str | None = None) -> bool:
    try:
        return len(text) <= MAX_NAME and parse_formula(text, damage_bonus).maximum <= MAX_NUMBER
    except Refusal:
        return False


def is_cost(text: str) -> bool:
    """Whether a spell can cost it."""
    return is_formula(text) and 0 <= parse_formula(text).minimum <= parse_formula(text).maximum <= _MAX_COST


def is_damage(damage: str) -> bool:
    formulas = by_range(damage)
    return len(formulas) <= len(SHOTGUN_RANGES) and all(is_formula(each, "0") for each in formulas)


def is_san_loss(loss: str) -> bool:
    formulas = loss.split("/")
    return len(formulas) == 2 and all(map(is_formula, formulas))


def brief(remarks: Iterable[str]) -> tuple[str, ...]:
    """Each remark once, and no more than a person would ever read."""
    distinct = list(dict.fromkeys(remarks))
    more = len(distinct) - MAX_REMARKS
    return (
        (*distinct[:MAX_REMARKS], plural("And {count:,} more.", "And {count:,} more.", more))
        if more > 0
        else tuple(distinct)
    )


def bounded(sheet: Sheet) -> tuple[Sheet, list[str]]:
    """The sheet with all that is out of bounds cut or left out, and a sentence about each loss."""
    cut = _Truncator()
    words = ("name", "occupation", "pronouns", "residence", "birthplace", "cash", "spending")
    sheet = sheet.but(
        **{field: cut.line(getattr(sheet, field)) for field in words},
        **{field: cut.number(term(name), getattr(sheet, field)) for field, name in _NUMBERS.items()},
        assets=cut.text(sheet.assets, MAX_PHRASE),
        build=cut.number(term("Build"), sheet.build, least=-2),
        armour=cut.number(term("Armour"), sheet.armour) or 0,
        attacks=cut.number(term("Attacks per round"), sheet.attacks, least=1) or 1,
        characteristics=cut.numbers(sheet.characteristics),
        skills=cut.numbers(sheet.skills),
        conditions=tuple(dict.fromkeys(sheet.conditions)),
        weapons=tuple(filter(None, map(cut.weapon, cut.few("weapons", sheet.weapons, MAX_WEAPONS)))),
        gear=tuple(cut.text(item, MAX_PHRASE) for item in cut.few("possessions", sheet.gear, MAX_GEAR)),
        backstory={
            cut.line(heading): cut.text(sheet.backstory[heading])
            for heading in cut.few("headings", tuple(sheet.backstory), MAX_HEADINGS)
        },
    )
    if sheet.damage_bonus is not None and not is_formula(sheet.damage_bonus):
        cut.losses.append(_("The damage bonus {text} is not a formula.", text=excerpt(sheet.damage_bonus)))
        sheet = sheet.but(damage_bonus=None)
    if sheet.san_loss is not None and not is_san_loss(sheet.san_loss):
        cut.losses.append(_("The Sanity loss {text} is not two formulas, such as 0/1D6.", text=excerpt(sheet.san_loss)))
        sheet = sheet.but(san_loss=None)
    return sheet, cut.losses


def playable(sheet: Sheet) -> tuple[Sheet, list[str]]:
    """As `bounded`, for a sheet that no reader of ours has made, and whose parts may not fit together."""
    own = layout_of(sheet).characteristics
    strays = [name for name in sheet.characteristics if name not in own]
    strays += [name for name in sheet.skills if not is_skill(sheet, name)]
    pulp, unknown = strays_in(sheet.pulp, is_cost)
    sheet, strays = sheet if pulp == sheet.pulp else sheet.but(pulp=pulp), strays + unknown
    san_loss = sheet.san_loss and one_line(sheet.san_loss)[:MAX_NAME]  # At a table it may be any words.
    sheet, losses = bounded(
        sheet.but(
            san_loss=None,
            characteristics={name: value for name, value in sheet.characteristics.items() if name in own},
            skills={name: value for name, value in sheet.skills.items() if is_skill(sheet, name)},
        )
    )
    unskilled = {weapon.skill: 0 for weapon in sheet.weapons if trait_value(sheet, weapon.skill) is None}
    sheet = sheet.but(skills=sheet.skills | unskilled, san_loss=san_loss or None)
    return sheet, [*map(has_no_place, strays), *losses]


def has_no_place(name: str) -> str:
    return _("{text} has no place on a sheet.", text=excerpt(name))


def is_no_formula(weapon: str, damage: str) -> str:
    return _("The weapon {weapon} does {damage}: not a formula.", weapon=excerpt(weapon), damage=excerpt(damage))


def was_cut(text: str, most: int) -> str:
    return plural(
        "{text} was cut to {count:,} character.", "{text} was cut to {count:,} characters.", most, text=excerpt(text)
    )


def _cut_short(most: int, total: int) -> dict[str, str]:
    return {
        "skills": plural(
            "Only the first {count} skill was kept, of {total:,}.",
            "Only the first {count} skills were kept, of {total:,}.",
            most,
            total=total,
        ),
        "weapons": plural(
            "Only the first {count} weapon was kept, of {total:,}.",
            "Only the first {count} weapons were kept, of {total:,}.",
            most,
            total=total,
        ),
        "possessions": plural(
            "Only the first {count} possession was kept, of {total:,}.",
            "Only the first {count} possessions were kept, of {total:,}.",
            most,
            total=total,
        ),
        "headings": plural(
            "Only the first {count} heading of the backstory was kept, of {total:,}.",
            "Only the first {count} headings of the backstory were kept, of {total:,}.",
            most,
            total=total,
        ),
    }


class _Truncator:
    def __init__(self) -> None:
        self.losses: list[str] = []

    def line(self, text: str) -> str:
        return self.text(one_line(text), MAX_NAME).strip()

    def text(self, text: str, most: int = MAX_TEXT) -> str:
        if len(text) > most:
            self.losses.append(was_cut(text, most))
        return printable(text[:most])

    def few(self, what: str, items: tuple[T, ...], most: int) -> Iterable[T]:
        if len(items) > most:
            self.losses.append(_cut_short(most, len(items))[what])
        return islice(items, most)

    def number(self, what: str, number: int | None, least: int = 0) -> int | None:
        if number is None or least <= number <= MAX_NUMBER:
            return number
        self.losses.append(_("“{name}” is not between {least} and {most:,}.", name=what, least=least, most=MAX_NUMBER))
        return None

    def numbers(self, numbers: dict[str, int]) -> dict[str, int]:
        named = ((self.line(name), numbers[name]) for name in self.few("skills", tuple(numbers), MAX_SKILLS))
        return {name: number for name, number in named if name and self.number(term(name), number) is not None}

    def weapon(self, weapon: Weapon) -> Weapon | None:
        if not is_damage(weapon.damage):
            self.losses.append(is_no_formula(weapon.name, weapon.damage))
            return None
        bands = len(by_range(weapon.damage))
        ranges = tuple(filter(None, (self.number(_("A range"), yards, least=1) for yards in weapon.ranges[:bands])))
        return weapon.but(
            name=self.line(weapon.name) or "Weapon",
            skill=self.line(weapon.skill) or "Fighting (Brawl)",
            ranges=ranges if bands == 1 or len(ranges) == bands else SHOTGUN_RANGES[:bands],
            shots=self.number(_("Shots in a round"), weapon.shots, least=1) or 1,
            capacity=self.number(_("A weapon's load"), weapon.capacity),
            malfunction=self.number(_("A malfunction number"), weapon.malfunction, least=1),
        )
