"""The turn and the round as `Moment`s: a move that arrives after its own has passed is refused."""

from lanthorn.language import _
from lanthorn.play.fight.state import Fight
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.table import Character, Moment, Seat, Table, TableInfo


def _round(table: Table, info: TableInfo, seat: Seat) -> int:
    fight = table.get(Fight, table.group)
    return fight.round if fight else 0


def _turn(table: Table, info: TableInfo, seat: Seat) -> object:
    if (fight := table.get(Fight, table.group)) is None:
        return ()
    acted = [(each.id, each.acted, each.moves) for each in table.here(Fighter) if each.acted or each.moves]
    return fight.round, sorted(each for each in acted if table.find(Character, each[0]).is_known_to(seat))


ROUND = Moment("round", TableInfo, _round, _("That round is over already."))
TURN = Moment("turn", TableInfo, _turn, _("The fight has just moved on, so that was not done. Look, and try again."))
