"""An investigator or an NPC at a table."""

from typing import Literal

from lanthorn.rules.layout import Layout
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet
from lanthorn.table.audience import Audience
from lanthorn.table.record import Record
from lanthorn.table.seat import Seat

Role = Literal["investigator", "npc"]


class Character(Record, tag="character"):
    sheet: Sheet
    role: Role
    player: str | None = None
    shown: bool = False
    """Whether the players know of this NPC. They know of every investigator."""
    portrait: str | None = None
    keepers_notes: dict[str, str] | None = None
    """While an NPC is in a player's hands, the backstory that it had in the Keeper's. None for anybody else."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def layout(self) -> Layout:
        return layout_of(self.sheet)

    @property
    def is_investigator(self) -> bool:
        return self.role == "investigator"

    @property
    def is_seen(self) -> bool:
        """Whether every player knows of them."""
        return self.shown or self.is_investigator

    @property
    def is_lost(self) -> bool:
        return self.sheet.is_lost

    @property
    def readers(self) -> Audience:
        """Who may read the sheet, and so hear of changes to its numbers."""
        return Audience.of(self.player)

    def is_known_to(self, seat: Seat) -> bool:
        return self.is_seen or self.is_played_by(seat)

    def is_played_by(self, seat: Seat) -> bool:
        """The Keeper can play anyone."""
        return seat.is_keeper or self.player == seat.id
