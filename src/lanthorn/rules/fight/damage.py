"""How much damage a hit does."""

from lanthorn.dice import Dice, Rolled, parse_formula
from lanthorn.rules.fight.weapons import by_range, fires_shot
from lanthorn.rules.sheet import Weapon
from lanthorn.value import Value

_LOADED_DICE = Dice(chance=lambda sides: sides)


class Hit(Value, omit_defaults=True):
    rolled: Rolled | None
    """The weapon's damage, or an impale's further roll. None for an Extreme hit that does not impale."""
    maximum: int | None = None
    """The most that the weapon and the damage bonus give, for an Extreme hit."""
    stopped: int = 0
    """By armour."""

    @property
    def total(self) -> int:
        return max(0, (self.maximum or 0) + (self.rolled.total if self.rolled else 0))

    @property
    def dealt(self) -> int:
        return self.total - self.stopped


def roll_hit(dice: Dice, weapon: Weapon, bonus: str, armour: int = 0, *, extreme: bool = False, band: int = 0) -> Hit:
    """One hit. `bonus` is the attacker's damage bonus, and `band` which of a shotgun's ranges the target is at."""
    formulas = by_range(weapon.damage)
    text = formulas[min(band, len(formulas) - 1)]
    formula = parse_formula(text, bonus)
    if extreme:
        hit = Hit(parse_formula(text, "0").roll(dice) if weapon.impales else None, formula.maximum)
    else:
        hit = Hit(formula.roll(dice))
    if armour and fires_shot(weapon):  # Armour comes off each die of pellets.
        pellets = (formula.roll(_LOADED_DICE).dice if extreme else ()) + (hit.rolled.dice if hit.rolled else ())
        armour = sum(min(die.face, armour) for die in pellets if die.kept)
    return hit.but(stopped=min(hit.total, armour)) if armour else hit
