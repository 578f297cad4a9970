"""A fight as it stands: who is in it, and whose turn it is."""

from lanthorn.rules.fight import order
from lanthorn.rules.fight.fighter import Fighter, Guns
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Record, Seat, Table
from lanthorn.table.slow import remembering_the_last


class Fight(Record, tag="fight", omit_defaults=True):
    """Each group of a split party can have one, under the group's id."""

    round: int = 1
    called: str | None = None
    """Whom the Keeper has given the turn, out of order."""
    departed: tuple[Fighter, ...] = ()
    """Those who have fled or been taken out, with the turns that they have used. Leaving gives nobody a fresh one."""


class CountsRounds:
    """A feature for which rounds can matter outside a fight."""

    def rounds_matter(self, table: Table) -> bool:
        raise NotImplementedError


def fight_is_on(table: Table) -> bool:
    return table.get(Fight, table.group) is not None


def fighter_of(table: Table, character: Character) -> Fighter:
    return table.get(Fighter, character.id) or departed(table, character) or Fighter(character.id)


def departed(table: Table, character: Character) -> Fighter | None:
    fight = table.get(Fight, table.group)
    return next((each for each in fight.departed if each.id == character.id), None) if fight else None


def guns_of(table: Table, character: Character) -> Guns:
    return table.get(Guns, character.id) or Guns(character.id)


def are_kin(one: Character, other: Character) -> bool:
    """NPCs who differ only in the number after their name."""
    return one.sheet.kind == other.sheet.kind and not (one.is_investigator or other.is_investigator)


def comes_along(table: Table, other: Character, named: Character) -> bool:
    """Whether naming one NPC brings its kin too. Not one who is down, elsewhere, or hidden while the first is known."""
    is_at_hand = table.place_of(other) in (None, table.group) and (other.shown or not named.shown)
    return are_kin(other, named) and is_at_hand and not (is_down(other.sheet) or other.is_lost)


def turns_left(table: Table, character: Character) -> int:
    return order.turns_left(character.sheet, fighter_of(table, character))


def fighters_in_order(table: Table, seat: Seat | None = None) -> list[Character]:
    """The fighters in the order in which they act: all of them, or those that a seat knows of."""
    fighters = {each.id: each for each in table.here(Fighter)}
    ranked = _ranked([(each, fighters[each.id]) for each in table.all(Character) if each.id in fighters])
    return [each for each in ranked if seat is None or table.knows(seat, each)]


@remembering_the_last
def _ranked(fighters: list[tuple[Character, Fighter]]) -> list[Character]:
    """Every seat's view asks for this in turn."""
    ranked = sorted(fighters, key=lambda each: order.precedence(each[0].sheet, each[1]), reverse=True)
    return [character for character, _fighter in ranked]


def whose_turn(table: Table, seat: Seat | None = None) -> Character | None:
    """As far as a seat can tell: waiting for somebody hidden would give them away."""
    return next_to_act(table, fighters_in_order(table, seat))


def next_to_act(table: Table, in_order: list[Character]) -> Character | None:
    called = table.find(Fight, table.group).called
    in_line = sorted(in_order, key=lambda each: each.id != called) if called else in_order
    return next((each for each in in_line if turns_left(table, each)), None)
