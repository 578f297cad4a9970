"""The names from the rules that are kept in English, and translated by `term` where they are shown."""

from functools import cache
from typing import get_args

from lanthorn.play.hack.breaking_points import GRIEVES_FOR
from lanthorn.play.magic.tomes import MYTHOS_RATING
from lanthorn.rules import names, sheet, skills, traits
from lanthorn.rules.creation.occupations import OCCUPATIONS
from lanthorn.rules.creation.sheet_builder import SPECIALITIES
from lanthorn.rules.fight.weapons import UNARMED, WEAPONS
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.rules.ready_made import READY_MADE
from lanthorn.table.forms import Group

_IMPORTED = (
    *("Age", "Archetype", "Attacks per round", "Backstory", "Gender", "My story", "Notes", "Organization", "Sex"),
    *("Sanity loss", "Stress", "Talent", "Fighting", "Firearms", "Language (Other)", "Weapon"),
    *("Era", "Health", "Name", "Native language", "Player", "State of mind", "Assets", "Gear", "Weapons"),
    *("Companions", "Experiences", "Key connection", "Secret"),
)
"""Other names that an imported sheet or its preview may have."""


@cache
def terms():
    blank = sheet.Sheet("")
    return frozenset(
        {
            *(name for layout in (SEVENTH, HACK) for name in (*layout.characteristics, *layout.skills(blank))),
            *skills.COMMON,
            *skills.MODERN,
            *skills.UNCOMMON,
            *skills.FAMILIES,
            traits.LUCK,
            traits.SANITY,
            MYTHOS_RATING,
            *sheet.BACKSTORY,
            GRIEVES_FOR,
            *get_args(sheet.Condition),
            *(weapon.name for weapon in (*WEAPONS, UNARMED)),
            *OCCUPATIONS,
            *names.DERIVED,
            *(each for family, kinds in SPECIALITIES.items() for each in (family, *kinds)),
            *(name for each in READY_MADE for name in (each.occupation, *each.skills)),
            *(weapon.name for each in READY_MADE for weapon in each.weapons),
            *_IMPORTED,
            *get_args(Group),
            "This device",  # Groups that the page adds.
            "Search",
        }
    )
