"""How much damage a hit does."""

from lanthorn.dice import Dice, RolledFormula, parse_formula
from lanthorn.rules.fight.weapons import by_range, fires_shot
from lanthorn.rules.sheet import Weapon
from lanthorn.value import Value

_LOADED_DICE = Dice(chance=lambda sides: sides)


class Hit(Value, omit_defaults=True):
    rolled: RolledFormula | None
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


class DamageDice(Value):
    """What is thrown for one hit."""

    weapon: Weapon
    bonus: str
    """The attacker's damage bonus."""
    armour: int = 0
    extreme: bool = False
    band: int = 0
    """Which of a shotgun's ranges the target is at."""

    def roll(self, dice: Dice) -> Hit:
        formulas, armour = by_range(self.weapon.damage), self.armour
        text = formulas[min(self.band, len(formulas) - 1)]
        formula = parse_formula(text, self.bonus)
        if self.extreme:
            hit = Hit(parse_formula(text, "0").roll(dice) if self.weapon.impales else None, formula.maximum)
        else:
            hit = Hit(formula.roll(dice))
        if armour and fires_shot(self.weapon):  # Armour comes off each die of pellets.
            most = formula.roll(_LOADED_DICE).dice if self.extreme else ()
            armour = sum(min(die.face, armour) for die in most + (hit.rolled.dice if hit.rolled else ()) if die.kept)
        return hit.but(stopped=min(hit.total, armour)) if armour else hit
