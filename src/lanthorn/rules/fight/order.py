"""Who acts when."""

from lanthorn.rules.fight.weapons import arms, skill_value
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet

READIED_GUN = 50


def comparable(sheet: Sheet, characteristic: str) -> int:
    """A characteristic on the 7th edition's scale, whichever kind of sheet it is on."""
    layout = layout_of(sheet)
    return sheet.characteristics.get(layout.stand_ins.get(characteristic, characteristic), 0) * layout.scale


def initiative(sheet: Sheet, readied: bool = False) -> tuple[int, int]:
    """The higher goes first: DEX, with 50 more for a gun that is drawn, and then the best combat skill."""
    best = max(skill_value(sheet, each.skill) for each in arms(sheet))
    return comparable(sheet, "DEX") + READIED_GUN * readied, best
