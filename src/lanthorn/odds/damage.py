"""The chances of the damage that one hit deals."""

from functools import lru_cache
from itertools import product
from math import prod

from lanthorn.dice import Dice, parse_formula
from lanthorn.language import _
from lanthorn.odds.distribution import Distribution, certain
from lanthorn.odds.totals import totals
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.fight.weapons import fires_shot

MAX_PELLET_FALLS = 10_000


@lru_cache(maxsize=256)
def dealt(damage: DamageDice) -> Distribution[int]:
    """What gets through armour."""
    hit = damage.roll(Dice(chance=lambda sides: sides))
    if (rolled := hit.rolled) is None:
        return certain(hit.dealt)
    if damage.armour and fires_shot(damage.weapon):  # Armour comes off each die, so the faces matter.
        if prod(die.sides for die in rolled.dice) > MAX_PELLET_FALLS:
            raise Refusal(
                _("Odds against armour are worked out for {limit:,} falls of pellets at most.", limit=MAX_PELLET_FALLS)
            )
        falls = product(*(range(1, die.sides + 1) for die in rolled.dice))
        return Distribution.of((damage.roll(Dice(each)).dealt, 1) for each in falls)
    sums = totals(parse_formula(rolled.formula, "0" if damage.extreme else damage.bonus))
    return sums.map(lambda total: max(0, hit.but(rolled=rolled.but(total=total)).total - damage.armour))
