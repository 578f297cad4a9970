"""The chances of the damage that one hit deals."""

from functools import lru_cache
from itertools import product
from math import prod

from lanthorn.dice import Dice, parse_formula
from lanthorn.odds.spread import Spread, certain
from lanthorn.odds.totals import totals
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.damage import roll_hit
from lanthorn.rules.fight.weapons import fires_shot
from lanthorn.rules.sheet import Weapon

MAX_PELLET_FALLS = 10_000


@lru_cache(maxsize=256)
def dealt(weapon: Weapon, bonus: str, armour: int, *, extreme: bool, band: int = 0) -> Spread[int]:
    """What gets through armour. The arguments are those of `roll_hit`, which says what is rolled."""
    hit = roll_hit(Dice(chance=lambda sides: sides), weapon, bonus, armour, extreme=extreme, band=band)
    if (rolled := hit.rolled) is None:
        return certain(hit.dealt)
    if armour and fires_shot(weapon):  # Armour comes off each die, so the faces matter and not only their sum.
        if prod(die.sides for die in rolled.dice) > MAX_PELLET_FALLS:
            raise Refusal(f"Odds against armour are worked out for {MAX_PELLET_FALLS:,} falls of pellets at most.")
        falls = product(*(range(1, die.sides + 1) for die in rolled.dice))
        return Spread.of(
            (roll_hit(Dice(each), weapon, bonus, armour, extreme=extreme, band=band).dealt, 1) for each in falls
        )
    sums = totals(parse_formula(rolled.formula, "0" if extreme else bonus))
    return sums.map(lambda total: max(0, hit.but(rolled=rolled.but(total=total)).total - armour))
