"""The names from the rules that are kept in English, and translated by `term` where they are shown."""

from functools import cache
from typing import get_args

from lanthorn.play.hack.breaking import GRIEVES_FOR
from lanthorn.play.magic.tomes import MYTHOS_RATING
from lanthorn.rules import sheet, skills, traits
from lanthorn.rules.creation.occupations import OCCUPATIONS
from lanthorn.rules.fight.weapons import WEAPONS
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.table.forms import Group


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
            *(weapon.name for weapon in WEAPONS),
            *OCCUPATIONS,
            *get_args(Group),
            "This device",  # A group that the page adds.
        }
    )
