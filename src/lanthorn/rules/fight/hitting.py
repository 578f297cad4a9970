"""Who hits."""

from typing import Literal

from lanthorn.rules.grading import Outcome
from lanthorn.rules.levels import RANK
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.seventh.automatic import Volley, excels, read_volley
from lanthorn.rules.sheet import Weapon

Response = Literal["dodge", "fight back", "manoeuvre", "none"]


def exchange(attack: Outcome, response: Response, defence: Outcome) -> Verdict:
    """Who comes out on top, the attacker being first. Only levels count: a dodge wins a tie, and a counter loses it."""
    attacker, defender = _rank(attack), _rank(defence)
    if response == "dodge":
        return "first" if attacker > defender else "second"
    return "second" if defender > attacker else "first" if attacker else "neither"


def lands_undefended(attack: Outcome) -> bool:
    """A blow at somebody who does not respond misses only on a fumble."""
    return attack.level != "fumble"


def is_extreme(attack: Outcome) -> bool:
    """Whether a hit on the attacker's own turn does extreme damage. Where it took an Extreme to hit, only 01 does."""
    return attack.level == "critical" or excels(attack)


def read_shot(outcome: Outcome, weapon: Weapon, bullets: int = 1, *, automatic: bool = False) -> Volley:
    """What one pull of the trigger does. Its `impales` are its Extreme hits, whether or not the weapon can impale."""
    volley = read_volley(outcome, bullets, weapon.malfunction)
    return volley.but(hits=0, impales=1) if volley.hits and not automatic and is_extreme(outcome) else volley


def _rank(outcome: Outcome) -> int:
    return RANK[outcome.level] if outcome.passed else 0
