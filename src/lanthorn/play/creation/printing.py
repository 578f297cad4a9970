"""A sheet for the printer."""

from lanthorn.play.characters.sheets import SheetView, sheet_for
from lanthorn.table import Character, History, Query, Seat, Table
from lanthorn.table.inputs import Id


class ReadPlayersSheet(Query, tag="read-players-sheet"):
    """What the Keeper prints is handed to a player, so it leaves out all that only the Keeper knows."""

    character: Id

    def answer(self, table: Table, seat: Seat, history: History) -> SheetView:
        character = table.find(Character, self.character)
        return sheet_for(table, character, Seat(character.player or "", ""))
