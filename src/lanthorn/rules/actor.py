"""A character as the rules see one."""

from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.fight.fighter import Fighter, Guns
from lanthorn.rules.hack.stress import Pool
from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.rules.sheet import Sheet
from lanthorn.value import Value


class Actor(Value, cache_hash=True, gc=False):
    """The sheet, and all else that a rule needs to know of somebody."""

    sheet: Sheet
    is_investigator: bool = False
    id: str = ""

    fighter: Fighter = Fighter("")
    guns: Guns = Guns("")
    runner: Runner = Runner("")

    bruises: int = 0
    """Where harm is counted in those, two to a wound."""
    newly_dying: bool = False
    """Began dying this round, so that the first CON roll waits for the end of the next."""
    stable: bool = False

    facing_phobia: bool = False
    in_bout: bool = False
    sceptic: bool = False
    mythos_insanities: int = 0
    exposure: Exposure = Exposure("")
    stress: Pool = ()

    @property
    def is_asked(self) -> bool:
        """Whether somebody chooses how they meet each attack. Other NPCs go by their stance."""
        return self.is_investigator or self.fighter.stance == "ask"
