"""Opposing characteristics that were made to different scales."""

from lanthorn.language import _
from lanthorn.play.checks.check import CheckSpec
from lanthorn.rules.traits import trait_named
from lanthorn.table import Character, Table


def on_one_scale(table: Table, first: CheckSpec, second: CheckSpec) -> tuple[CheckSpec, CheckSpec]:
    """Against a 7th edition characteristic, one of the Hack's counts double, as it does for the order of a fight."""
    one, other = _characteristic(table, first), _characteristic(table, second)
    if one is None or other is None or one[1] == other[1]:
        return first, second
    return _scaled(first, *one), _scaled(second, *other)


def _characteristic(table: Table, check: CheckSpec) -> tuple[int, int] | None:
    """Its value and its scale, if that is what is rolled."""
    if (character := table.get(Character, check.character)) is None:
        return None
    value = character.sheet.characteristics.get(trait_named(character.sheet, check.trait) or "")
    return None if value is None else (value, character.layout.scale)


def _scaled(check: CheckSpec, value: int, scale: int) -> CheckSpec:
    if scale == 1 or check.value is not None:
        return check
    note = _("{value} × {scale}, on the opponent’s scale", value=value, scale=scale)
    return check.but(value=value * scale, notes=(*check.notes, note))
