"""Traits: the numbers on a sheet that can be rolled against or set, whatever their kind."""

from functools import lru_cache

from lanthorn.language import _, joined, term
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.layout import Layout
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import folded, nearest_translation, standard_name
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import family

LUCK = "Luck"
SANITY = "Sanity"

_SURE = 90
"""How alike, out of 100, a slip and an English name are when no other language need be tried."""

_FIELDS = {
    "HP": "hp",
    "MP": "mp",
    SANITY: "san",
    LUCK: "luck",
    "HP max": "max_hp",
    "MP max": "max_mp",
    "Build": "build",
    "Move": "move",
    "Armour": "armour",
}


def trait_named(sheet: Sheet, name: str) -> str | None:
    """The trait that a written name means on this sheet, or None if it is new to the sheet and to the rules."""
    if name in sheet.skills or name in (layout := layout_of(sheet)).characteristics:
        return name
    return _meaning(name, layout, tuple(sheet.skills))


@lru_cache(maxsize=4096)
def _meaning(name: str, layout: Layout, skills: tuple[str, ...]) -> str | None:
    if own := next((skill for skill in skills if folded(skill) == folded(name)), None):
        return own
    standard = standard_name(name)
    wanted = folded(standard or name)
    for skill in skills:
        if wanted in _spellings(skill):
            return skill
    if standard is None:  # It may be a speciality alone, in another language: `Latein`.
        return next((skill for skill in skills if standard_name(f"{family(skill)} ({name})") == skill), None)
    # A creature's plain Fighting serves for Brawl, and `Science` means the one science that a character has.
    if standard == "Fighting (Brawl)" and "Fighting" in skills:
        return "Fighting"
    kin = [skill for skill in skills if family(skill) == standard]
    if len(kin) == 1:
        return kin[0]
    return "Fighting (Brawl)" if standard == "Fighting" else layout.stand_ins.get(standard, standard)


def trait_value(sheet: Sheet, trait: str) -> int | None:
    if trait in sheet.skills:
        return sheet.skills[trait]
    layout = layout_of(sheet)
    if trait in layout.characteristics:
        return sheet.characteristics.get(trait)
    if trait not in _FIELDS:
        return layout.base(sheet, trait)
    derived = {"HP max": layout.max_hp, "MP max": layout.max_mp, "Build": layout.build, "Move": layout.move}
    value: int | None = derived[trait](sheet) if trait in derived else getattr(sheet, _FIELDS[trait])
    return value


def find_trait(sheet: Sheet, name: str) -> tuple[str, int]:
    """The trait that a written name means, and its value. Refuses, with a suggestion, where there is none."""
    trait = trait_named(sheet, name)
    if trait is None:
        reason = _("{name} has no skill called {skill}.", name=sheet.name, skill=excerpt(name))
        raise Refusal(joined(" ", (reason, _suggestion(sheet, name))), "unknown-skill")
    if (value := trait_value(sheet, trait)) is not None:
        return trait, value
    if trait in layout_of(sheet).absent:
        raise Refusal(
            _(
                "There is no {skill} roll under these rules: say how you search, and the Keeper tells you.",
                skill=term(trait),
            )
        )
    reason = _("{name} has no value for {trait}. Set one on the sheet first.", name=sheet.name, trait=term(trait))
    raise Refusal(reason, "unknown-skill")


def with_trait(sheet: Sheet, trait: str, value: int) -> Sheet:
    """The sheet with one value set, and no consequences. A name that is nothing else becomes a skill."""
    if trait in _FIELDS:
        return sheet.but(**{_FIELDS[trait]: value})
    if trait in layout_of(sheet).characteristics:
        return sheet.but(characteristics=sheet.characteristics | {trait: value})
    return sheet.but(skills=sheet.skills | {trait: value})


def has_characteristic(sheet: Sheet, name: str) -> bool:
    """By either rule set's name for it."""
    return layout_of(sheet).stand_ins.get(name, name) in sheet.characteristics


def is_skill(sheet: Sheet, trait: str) -> bool:
    return trait not in _FIELDS and trait not in layout_of(sheet).characteristics


@lru_cache(maxsize=1024)
def _spellings(skill: str) -> tuple[str, str]:
    """A skill's whole name, and its speciality alone."""
    return folded(skill), folded(skill.partition("(")[2].rstrip(")"))


def _suggestion(sheet: Sheet, name: str) -> str:
    from rapidfuzz import fuzz, process  # Slow to import, and wanted only after a slip.

    layout = layout_of(sheet)
    traits = [*layout.skills(sheet), *layout.characteristics, LUCK, SANITY]
    best = process.extractOne(name[:80], traits, scorer=fuzz.WRatio, processor=str.casefold, score_cutoff=60)
    meant = best[0] if best else None
    if not (best and best[1] >= _SURE) and (translated := nearest_translation(name[:80])) in traits:
        meant = translated
    return _("Did you mean {skill}?", skill=term(meant)) if meant else ""
