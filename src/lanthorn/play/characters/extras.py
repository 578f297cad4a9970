"""People whom the Keeper has given a name and some lines, and no sheet."""

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.names import folded
from lanthorn.table import Character, Command, Record, Table, Transaction
from lanthorn.table.inputs import Id, tidy

MAX_EXTRAS = 50
"""Past this the earliest is forgotten. What they said stands."""


class Extra(Record, tag="extra"):
    name: str

    undoable = False


def extra_named(table: Table, name: str) -> Extra | None:
    return table.get(Extra, _id_of(table, name))


def cast_extra(tx: Transaction, name: str) -> Extra:
    """Remember somebody who speaks. One who has spoken before keeps their spelling."""
    if not tx.seat.is_keeper:
        raise Refusal(_("Only the Keeper speaks for somebody who has no sheet."), "forbidden")
    if not tidy(name):
        raise Refusal(_("Give the character a name."), "bad-input")
    if known := extra_named(tx, name):
        return known
    if len(extras := tx.all(Extra)) >= MAX_EXTRAS:
        tx.remove(extras[0])
    return tx.put(Extra(_id_of(tx, name), tidy(name)))


def has_a_sheet(table: Table, extra: Extra) -> bool:
    return any(folded(each.name) == folded(extra.name) for each in table.all(Character))


def _id_of(table: Table, name: str) -> str:
    return table.id_for(f"extra {folded(tidy(name))}")  # plain: a key


class ForgetExtra(Command, tag="forget-extra"):
    extra: Id

    def decide(self, tx: Transaction) -> None:
        tx.remove(tx.find(Extra, self.extra))
