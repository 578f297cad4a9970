"""The `Moment` that a loss is aimed at, so that a player and the Keeper do not both take it off the same sheet."""

from lanthorn.language import _
from lanthorn.play.harm.injury import wounds_of
from lanthorn.table import Character, Moment, Seat, Table


def _vitals(table: Table, character: Character, seat: Seat) -> object:
    sheet = character.sheet
    return (sheet.hp, sheet.mp, sheet.san, wounds_of(table, character).harm) if character.is_played_by(seat) else None


VITALS = Moment(
    "vitals", Character, _vitals, _("That sheet has just changed. See whether this is done already, or try again.")
)
