"""An investigator or an NPC at a table."""

from typing import Literal

from lanthorn.rules.disguise import reworded, rewording
from lanthorn.rules.layout import Layout
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sheet import Sheet
from lanthorn.table.audience import Audience
from lanthorn.table.record import Record
from lanthorn.table.seat import Seat
from lanthorn.value import Value

Role = Literal["investigator", "npc"]


class Identity(Value, omit_defaults=True):
    """Who somebody is behind a mask. It is for the Keeper alone."""

    name: str
    portrait: str | None = None
    wording: dict[str, str] = {}
    """For each text on the sheet that the name was taken out of, what it said before."""


class Character(Record, tag="character"):
    sheet: Sheet
    role: Role
    player: str | None = None
    shown: bool = False
    """Whether the players know of this NPC. They know of every investigator."""
    portrait: str | None = None
    keepers_notes: dict[str, str] | None = None
    """While an NPC is in a player's hands, the backstory that it had in the Keeper's. None for anybody else."""
    identity: Identity | None = None
    """While they are known as something else. The sheet and the portrait are then the mask's."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def unmasked(self) -> "Character":
        """As they are in truth."""
        if (identity := self.identity) is None:
            return self
        sheet = reworded(self.sheet, identity.wording).but(name=identity.name)
        return self.but(sheet=sheet, portrait=identity.portrait or self.portrait, identity=None)

    def without_true_name(self) -> "Character":
        """With no word of it left in a weapon, a skill or the like."""
        if not (self.identity and (changes := rewording(self.sheet, self.identity.name))):
            return self
        wording = self.identity.wording | {new: self.identity.wording.get(old, old) for old, new in changes.items()}
        return self.but(sheet=reworded(self.sheet, changes), identity=self.identity.but(wording=wording))

    def known_in_full_to(self, seat: Seat) -> "Character":
        """All that a seat may know of who they are."""
        return self.unmasked if seat.is_keeper else self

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
