"""Who may know."""

from lanthorn.table.seat import KEEPER, Seat
from lanthorn.value import Value


class Audience(Value, omit_defaults=True):
    keeper: bool = True
    players: bool = False
    """Every player, those who join later too."""
    seats: tuple[str, ...] = ()
    excepted: tuple[str, ...] = ()
    """Players who are left out of `players`, because they were told a fuller version."""
    retold: bool = False
    """Whether others were told a version that says less."""
    group: str | None = None
    """If `seats` are a group of a split party, its name. The rest have an empty one."""

    @staticmethod
    def of(*seats: str | None, keeper: bool = True) -> "Audience":
        """The Keeper and these seats. None, an NPC's player, is nobody."""
        return Audience(keeper or KEEPER in seats, False, tuple(seat for seat in seats if seat and seat != KEEPER))

    def includes(self, seat: Seat) -> bool:
        if seat.id == KEEPER:
            return self.keeper
        return seat.id in self.seats or (self.players and seat.id not in self.excepted)


EVERYONE = Audience(players=True)
"""While the party is split, what is told to everyone reaches one group: see `Table.within_group`."""
KEEPER_ONLY = Audience()
PLAYERS_ONLY = Audience(keeper=False, players=True)
"""For the players' version of something that the Keeper is told in full."""
