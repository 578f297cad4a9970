"""Who acts when."""

from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.fight.weapons import arms, kind_of, skill_value
from lanthorn.rules.harm.hit_points import is_down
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
    if layout_of(sheet).talent_for(sheet, "quick draw"):  # plain: a code
        readied = readied or any(kind_of(each) == "firearm" for each in sheet.weapons)
    return comparable(sheet, "DEX") + READIED_GUN * readied, best


def precedence(sheet: Sheet, fighter: Fighter) -> tuple[bool, tuple[int, int]]:
    """Of those with a turn left, the highest acts next, and of equals whoever came first."""
    return not fighter.delayed, initiative(sheet, fighter.readied)


def turns_left(sheet: Sheet, fighter: Fighter) -> int:
    return 0 if fighter.acted >= sheet.attacks or is_down(sheet) else sheet.attacks - fighter.acted


def after_acting(fighter: Fighter) -> Fighter:
    return fighter.but(acted=fighter.acted + 1, aiming=False)


def after_forfeit(sheet: Sheet, fighter: Fighter) -> Fighter:
    """With the next turn given up, in this round or else in the next."""
    return fighter.but(acted=fighter.acted + 1) if turns_left(sheet, fighter) else fighter.but(owed=fighter.owed + 1)


def in_next_round(sheet: Sheet, fighter: Fighter) -> Fighter:
    paid = min(fighter.owed, sheet.attacks)
    return fighter.but(acted=paid, owed=fighter.owed - paid, responses=0, delayed=False, dived=None)
