"""What a fight remembers of each character, and of their guns."""

from typing import Literal

from lanthorn.rules.fight.weapons import arms, best_weapon, magazine
from lanthorn.rules.sheet import Sheet, Weapon
from lanthorn.value import Record, Value

Stance = Literal["usual", "dodge", "fight back", "none", "ask"]


class Fighter(Record, tag="fighter", omit_defaults=True):
    """A character's part in the fight."""

    # These begin again with each round.
    acted: int = 0
    responses: int = 0
    delayed: bool = False
    dived: bool | None = None
    """Whether a dive for cover came off; None if there has been none."""

    moves: int = 0
    """Counts what they have done with a part of a turn, so that each such move can be aimed at."""
    owed: int = 0
    """Turns of later rounds that are given up already."""
    readied: bool = False
    aiming: bool = False
    cover: bool = False
    running: bool = False
    never_outnumbered: bool = False
    melee_with: str | None = None
    held_by: str | None = None
    yards: int | None = None
    """From the other side."""
    ruling: int = 0
    """The Keeper's extra dice for the next attack."""
    stance: Stance = "usual"
    """How an NPC responds, so that the Keeper need not be asked each time."""


class Gun(Value, omit_defaults=True):
    spent: int = 0
    jammed: bool = False
    work_left: int | None = None
    """The rounds that clearing the jam still takes; None until somebody has begun."""


_IN_ORDER = Gun()


class Guns(Record, tag="guns"):
    """By the name of the weapon. One that is not here is loaded and in order."""

    guns: dict[str, Gun] = {}

    def __hash__(self) -> int:
        return hash(frozenset(self.guns.items()))

    def gun(self, name: str) -> Gun:
        return self.guns.get(name, _IN_ORDER)

    def with_gun(self, name: str, gun: Gun) -> "Guns":
        return Guns(self.id, {name: each for name, each in (self.guns | {name: gun}).items() if each != _IN_ORDER})

    def rounds_in(self, weapon: Weapon) -> int | None:
        """None where they are not counted."""
        capacity = magazine(weapon)
        return None if capacity is None else max(0, capacity - self.gun(weapon.name).spent)

    def is_usable(self, weapon: Weapon) -> bool:
        return self.rounds_in(weapon) != 0 and not self.gun(weapon.name).jammed

    def best_weapon(self, sheet: Sheet) -> Weapon:
        """Of all that is neither empty nor jammed."""
        return best_weapon(sheet, [each for each in arms(sheet) if self.is_usable(each)])

    def loaded(self, weapon: Weapon, rounds: int) -> "Guns":
        """With rounds put in, or with a negative number used up."""
        if not (rounds and (capacity := magazine(weapon))):
            return self
        gun = self.gun(weapon.name)
        return self.with_gun(weapon.name, gun.but(spent=min(capacity, max(0, min(capacity, gun.spent) - rounds))))

    def jammed(self, weapon: Weapon) -> "Guns":
        return self.with_gun(weapon.name, self.gun(weapon.name).but(jammed=True, work_left=None))
