"""What a chase remembers of each character, and the movement actions that follow from it."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.rules.chase.vehicles import Vehicle
from lanthorn.value import Record

Side = Literal["quarry", "pursuer"]


class Runner(Record, tag="runner", omit_defaults=True):
    """A character's part in a chase, on foot or on wheels."""

    chase: str = ""
    """The seed of its track, which tells one chase from another."""
    side: Side = "quarry"
    location: int = 0
    move: int | None = None
    """MOV after the speed roll. None until that is made, and for a passenger."""
    vehicle: Vehicle | None = None
    """The one that they drive."""
    passengers: tuple[str, ...] = ()
    riding: bool = False
    guided: bool = False
    """A passenger has eased the next acceleration."""
    owed: int = 0
    """Actions that are lost, from this round on."""

    # These begin again with each round.
    spent: int = 0
    attacks: int = 0

    @property
    def is_wrecked(self) -> bool:
        return self.vehicle is not None and not self.vehicle.build

    @property
    def aboard(self) -> tuple[str, ...]:
        return self.id, *self.passengers

    def allowance(self, lowest: int) -> int:
        return 0 if self.move is None else 1 + self.move - lowest

    def actions_left(self, lowest: int) -> int:
        return max(0, self.allowance(lowest) - self.spent - self.owed)

    def debt(self, lowest: int) -> int:
        """What is owed beyond this round."""
        return max(0, self.owed - max(0, self.allowance(lowest) - self.spent))

    def spending(self, actions: int) -> "Runner":
        return self.but(spent=self.spent + actions)

    def in_next_round(self, lowest: int) -> "Runner":
        return self.but(owed=self.debt(lowest), spent=0, attacks=0)


def lowest_move(runners: Iterable[Runner]) -> int:
    return min((each.move for each in runners if each.move is not None), default=0)
