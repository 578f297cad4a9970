"""The table as it looks from one seat, which may be apart or deceived. Views and queries are given this."""

from lanthorn.table.character import Character
from lanthorn.table.groups import LastSeen, Split
from lanthorn.table.record import Change, Record
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.value import Value


class Deceives:
    """A feature by which some seats take a record for something that it is not. No view has to know of it."""

    def illusions(self, table: Table, seat: Seat) -> tuple[Record, ...]:
        """The records that say what a seat believes."""
        raise NotImplementedError

    def substitutes(self, table: Table, illusions: tuple[Record, ...]) -> list[Change]:
        """From each record as it is to that record as it seems."""
        raise NotImplementedError


class Viewpoint(Value):
    """All that makes one seat's table differ from the true one."""

    split: Split | None
    group: str
    away: frozenset[str] = frozenset()
    """The characters who are out of sight. What is kept about them, such as a token, is left out."""
    remembered: tuple[tuple[str, Character | None], ...] = ()
    illusions: tuple[Record, ...] = ()

    def on(self, table: Table) -> Table:
        records = table.records() if self.away else ()
        changes = [Change(each, None) for each in records if each.concerns in self.away and type(each) is not Character]
        for character_id, version in self.remembered:
            if now := table.get(Character, character_id):
                changes.append(Change(now, version or now.but(role="npc", shown=False, player=None)))
        if self.illusions:
            changes += table.rules.part(Deceives).substitutes(table, self.illusions)
        seen = table.fold(changes)
        seen.group = self.group
        return seen


def viewpoint_of(table: Table, seat: Seat) -> Viewpoint | None:
    """None for a seat that sees the table as it is."""
    apart = _apart(table, seat) if table.is_divided else None
    if illusions := table.rules.part(Deceives).illusions(table, seat):
        return (apart or Viewpoint(None, table.group)).but(illusions=illusions)
    return apart


def _apart(table: Table, seat: Seat) -> Viewpoint | None:
    split, group = table.split, table.group_of_seat(seat)
    if seat.is_keeper:
        return Viewpoint(split, group) if split else None
    heard = table.groups_heard_by(seat)
    others = {each.id: each for each in table.all(Character) if each.player != seat.id}
    away = frozenset(key for key, each in others.items() if split and split.place_of(each) not in (None, *heard))
    remembered = tuple(
        (seen.id, seen.versions[version])
        for seen in table.all(LastSeen)
        if (version := seen.version_for(seat.id)) is not None
        and seen.id in others
        and (seen.id in away or not others[seen.id].is_investigator)
    )
    return Viewpoint(split, group, away, remembered) if split or remembered else None


def seen_from(table: Table, seat: Seat) -> Table:
    viewpoint = viewpoint_of(table, seat)
    return viewpoint.on(table) if viewpoint else table
