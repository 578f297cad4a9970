"""A fight as it stands: who is in it, and whose turn it is."""

from typing import Literal

from lanthorn.rules.fight.order import initiative
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Record, Seat, Table

Stance = Literal["usual", "dodge", "fight back", "none", "ask"]


class Fight(Record, tag="fight", omit_defaults=True):
    round: int = 1
    called: str | None = None
    """Whom the Keeper has given the turn, out of order."""


class Fighter(Record, tag="fighter", omit_defaults=True):
    """A character's part in the fight."""

    # These begin again with each round.
    acted: int = 0
    responses: int = 0
    delayed: bool = False
    dived: bool | None = None
    """Whether a dive for cover came off; None if there has been none."""

    owed: int = 0
    """Turns of later rounds that are given up already."""
    readied: bool = False
    aiming: bool = False
    cover: bool = False
    running: bool = False
    melee_with: str | None = None
    held_by: str | None = None
    yards: int | None = None
    """From the other side."""
    ruling: int = 0
    """The Keeper's extra dice for the next attack."""
    stance: Stance = "usual"
    """How an NPC responds, so that the Keeper need not be asked each time."""


class CountsRounds:
    """A feature for which rounds can matter outside a fight."""

    def rounds_matter(self, table: Table) -> bool:
        raise NotImplementedError


def fight_is_on(table: Table) -> bool:
    return table.get(Fight) is not None


def fighter_of(table: Table, character: Character) -> Fighter:
    return table.get(Fighter, character.id) or Fighter(character.id)


def are_kin(one: Character, other: Character) -> bool:
    """NPCs who differ only in the number after their name."""
    return one.sheet.kind == other.sheet.kind and not (one.is_investigator or other.is_investigator)


def turns_left(table: Table, character: Character) -> int:
    return 0 if is_down(character.sheet) else max(0, character.sheet.attacks - fighter_of(table, character).acted)


def line_up(table: Table, seat: Seat | None = None) -> list[Character]:
    """The fighters in the order in which they act: all of them, or those that a seat knows of."""

    def place(character: Character) -> tuple[bool, tuple[int, int]]:
        fighter = fighter_of(table, character)
        return not fighter.delayed, initiative(character.sheet, fighter.readied)

    characters = [each for each in table.all(Character) if table.get(Fighter, each.id)]
    return sorted((each for each in characters if seat is None or each.is_known_to(seat)), key=place, reverse=True)


def whose_turn(table: Table, seat: Seat | None = None) -> Character | None:
    """As far as a seat can tell: waiting for somebody hidden would give them away."""
    waiting = [each for each in line_up(table, seat) if turns_left(table, each)]
    called = table.find(Fight).called
    return min(waiting, key=lambda each: each.id != called, default=None)
