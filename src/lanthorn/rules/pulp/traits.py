"""What a Pulp sheet has that a 7th edition one lacks."""

from typing import Literal

from lanthorn.value import Value

PulpLevel = Literal["low", "standard", "high"]
Rank = Literal["hero", "villain", "mook", "ordinary", "monster"]
"""A monster is an NPC whose major wounds are tracked."""

TALENTS_AT: dict[PulpLevel, int] = {"low": 1, "standard": 2, "high": 3}


class PulpTraits(Value, omit_defaults=True):
    """Under any other rules they are kept, and do nothing."""

    rank: Rank = "ordinary"
    doubled: bool = False
    """Whether hit points are a fifth of CON and SIZ, and not a tenth."""
    archetype: str = ""
    talents: tuple[str, ...] = ()
    fast_load: str = ""
    """The skill that Fast Load goes with."""
    insane_talents: tuple[str, ...] = ()
    primed: tuple[str, ...] = ()
    """Talents that have been paid for, and wait for their roll."""
    psychic_costs: dict[str, str] = {}
    """In magic points, by skill, where the Keeper has set one."""

    @property
    def spends_luck(self) -> bool:
        return self.rank in ("hero", "villain")
