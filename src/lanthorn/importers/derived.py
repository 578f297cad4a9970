"""Telling a value that a source states from one that it merely worked out."""

from typing import TypeVar

from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet

T = TypeVar("T")


def without_the_derivable(sheet: Sheet, unhurt: bool) -> Sheet:
    """Keep a stated value only where it differs from the derived one, so that the rest follow later changes."""
    layout = layout_of(sheet)
    bare = sheet.but(max_hp=None, max_mp=None, damage_bonus=None, build=None, move=None)

    def most(stated: int | None, current: int | None, derived: int | None) -> int | None:
        implied = current if current is not None and (unhurt or current > (derived or 0)) else None
        return unless(stated or implied, derived)

    def unless(stated: T | None, derived: T | None) -> T | None:
        return None if stated == derived else stated

    return sheet.but(
        max_hp=most(sheet.max_hp, sheet.hp, layout.max_hp(bare)),
        max_mp=most(sheet.max_mp, sheet.mp, layout.max_mp(bare)),
        damage_bonus=unless(sheet.damage_bonus, layout.damage_bonus(bare)),
        build=unless(sheet.build, layout.build(bare)),
        move=unless(sheet.move, layout.move(bare)),
    )
