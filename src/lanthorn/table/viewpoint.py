"""The table as it looks from one seat, when the party is split or has been. Views and queries are given this."""

from lanthorn.table.character import Character
from lanthorn.table.groups import LastSeen, Split
from lanthorn.table.record import Change
from lanthorn.table.seat import Seat
from lanthorn.table.state import Table
from lanthorn.value import Value


class Viewpoint(Value):
    """All that makes one seat's table differ from the true one."""

    split: Split | None
    group: str
    away: frozenset[str] = frozenset()
    """The characters who are out of sight. What is kept about them, such as a token, is left out."""
    remembered: tuple[tuple[str, Character | None], ...] = ()

    def on(self, table: Table) -> Table:
        records = table.records() if self.away else ()
        changes = [Change(each, None) for each in records if each.concerns in self.away and type(each) is not Character]
        for character_id, version in self.remembered:
            if now := table.get(Character, character_id):
                changes.append(Change(now, version or now.but(role="npc", shown=False, player=None)))
        seen = table.fold(changes)
        seen.group = self.group
        return seen


def viewpoint_of(table: Table, seat: Seat) -> Viewpoint | None:
    """None for a seat that sees the table as it is."""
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
    viewpoint = viewpoint_of(table, seat) if table.is_divided else None
    return viewpoint.on(table) if viewpoint else table
