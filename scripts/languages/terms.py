"""The names from the rules that are kept in English, and translated by `term` where they are shown."""

from functools import cache
from typing import get_args

from lanthorn.play.hack.breaking_points import GRIEVES_FOR
from lanthorn.play.magic.tomes import MYTHOS_RATING
from lanthorn.rules import names, sheet, skills, traits
from lanthorn.rules.aliases import ALIASES
from lanthorn.rules.creation.occupations import OCCUPATIONS
from lanthorn.rules.fight.weapons import UNARMED, WEAPONS
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.rules.pulp import archetypes, creation, talents
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.rules.skills import SPECIALITIES
from lanthorn.table.forms import Group

_IMPORTED = (
    *("Age", "Archetype", "Attacks per round", "Backstory", "Gender", "My story", "Notes", "Organization", "Sex"),
    *("Sanity loss", "Stress", "Talent", "Weapon"),
    *("Era", "Health", "Name", "Native language", "Player", "State of mind", "Assets", "Gear", "Weapons"),
    *("Companions", "Experiences", "Key connection", "Secret"),
)
"""Other names that an imported sheet or its preview may have."""


@cache
def terms():
    return frozenset(term_kinds())


def term_kinds():
    """Each name, with what to tell a translator of it."""
    blank, kinds = sheet.Sheet(""), {}
    named = {
        "A characteristic or a derived value. Players can type it.": (
            *SEVENTH.characteristics,
            *HACK.characteristics,
            traits.LUCK,
            traits.SANITY,
            *names.DERIVED,
        ),
        "A skill. Players can type it.": (
            *SEVENTH.skills(blank),
            *HACK.skills(blank),
            *skills.COMMON,
            *skills.MODERN,
            *skills.UNCOMMON,
            *skills.FAMILIES,
            *SPECIALITIES,
            *skills.PSYCHIC_SKILLS,
            *("Fighting", "Firearms", "Language (Other)"),
            *(name for each in READY_MADE for name in each.skills),
        ),
        **{f"A speciality of the skill {family}.": _specialities(family) for family in skills.FAMILIES},
        "A weapon.": [each.name for each in (*WEAPONS, UNARMED, *(it for who in READY_MADE for it in who.weapons))],
        "An occupation.": (*OCCUPATIONS, *(each.occupation for each in READY_MADE)),
        "An archetype of Pulp.": archetypes.ARCHETYPES,
        "A talent of Pulp.": (*talents.TALENTS, *talents.INSANE_TALENTS),
        "A group of Pulp’s talents.": talents.TALENT_GROUPS,
        "A character’s condition.": get_args(sheet.Condition),
        "A heading in a backstory.": (*sheet.BACKSTORY, GRIEVES_FOR),
        "A group in the menu.": (*get_args(Group), "This device", "Search"),
        "A field of a sheet or a tome.": (MYTHOS_RATING, creation.CORE, *_IMPORTED),
    }
    for kind, each in named.items():
        for name in sorted(each):
            kinds.setdefault(name, kind)
    return kinds


def _specialities(family):
    """Those that the wizard offers, and those that another tool's sheet may have."""
    imported = (
        name
        for name in (*ALIASES, *talents.LORE_SKILLS)
        if name.startswith(f"{family} (") and name not in skills.UNCOMMON
    )
    bare = (name.partition("(")[2].removesuffix(")") for name in imported if name != skills.OWN_LANGUAGE)
    return (*SPECIALITIES.get(family, ()), *bare)
