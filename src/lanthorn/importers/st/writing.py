"""A sheet as a `.st` line."""

import re

from lanthorn.rules.sheet import Sheet

_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ /][^\W\d_]+)*(?: \([^\W\d_]+(?:[ /][^\W\d_]+)*\))?")


def write_st(sheet: Sheet) -> str:
    """A sheet's numbers as one line, which reads back. Weapons and backstory have no place in it."""
    values = {
        **sheet.characteristics,
        "HP max": sheet.max_hp,
        "MP max": sheet.max_mp,
        "HP": sheet.hp,
        "MP": sheet.mp,
        "SAN": sheet.san,
        "Luck": sheet.luck,
        "DB": sheet.damage_bonus,
        "Build": sheet.build,
        "Move": sheet.move,
        "Armour": sheet.armour or None,
        "Age": sheet.age,
    }
    pairs = (f"{_written(name)}:{value}" for name, value in (values | sheet.skills).items() if value is not None)
    return f".st {_written(sheet.name)}-{' '.join(pairs)}"  # plain: a command


def _written(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else '"{}"'.format(name.replace('"', '""'))
