"""A party that has split: who is where, whom the Keeper is turned to, and what each seat last saw of the absent."""

from msgspec import field

from lanthorn.language import _
from lanthorn.table.character import Character
from lanthorn.table.info import TABLE
from lanthorn.table.record import Record
from lanthorn.table.seat import SHARED_SCREEN

REST = TABLE
"""The group of those who have not gone off, and so of a party that is together."""
NOWHERE = ""
"""Where the shared screen is while the party is split."""


class Split(Record, tag="split"):
    """It is there for as long as any group is apart from the rest."""

    names: dict[str, str]
    """Of those groups, by id."""
    places: dict[str, str]
    """Each character's group. An NPC has none until it takes part in something."""

    @property
    def groups(self) -> list[str]:
        return [*self.names, REST]

    def place_of(self, character: Character) -> str | None:
        return self.places.get(character.id, REST if character.is_investigator else None)


def group_title(name: str) -> str:
    return name or _("The rest", context="of a split party")


class Attention(Record, tag="attention"):
    """The group that the Keeper is turned to."""

    group: str
    waiting_since: dict[str, int]
    """For the other groups, in seconds since 1970, the longest waiting first."""
    voices: dict[str, str] = field(default_factory=dict)
    """For NPCs who have spoken since they last did anything, the group that heard them."""

    undoable = False


class LastSeen(Record, tag="last-seen"):
    """The character with this id has changed out of some seats' sight."""

    versions: tuple[Character | None, ...]
    """As the character once was. None for somebody unheard of."""
    seats: dict[str, int | None]
    """Which version each seat remembers, or None if it has missed nothing. A newcomer knows what the screen does."""

    def version_for(self, seat_id: str) -> int | None:
        return self.seats.get(seat_id, self.seats.get(SHARED_SCREEN))
