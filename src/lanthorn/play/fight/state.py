"""A fight as it stands."""

from lanthorn.table import Record, Table


class Fight(Record, tag="fight"):
    round: int = 1


def fight_is_on(table: Table) -> bool:
    return table.get(Fight) is not None
