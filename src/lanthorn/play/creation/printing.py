"""A sheet for the printer."""

from lanthorn.play.characters.sheets import MarksView, SheetView, marks_for, sheet_for
from lanthorn.table import Character, History, Query, Seat, Table
from lanthorn.table.inputs import Id
from lanthorn.value import Value


class PlayersSheet(Value):
    sheet: SheetView
    marks: MarksView


class ReadPlayersSheet(Query, tag="read-players-sheet"):
    """What the Keeper prints is handed to a player, so it leaves out all that only the Keeper knows."""

    character: Id

    def answer(self, table: Table, seat: Seat, history: History) -> PlayersSheet:
        character = table.find(Character, self.character)
        player = Seat(character.player or "", "")
        return PlayersSheet(sheet_for(table, character, player), marks_for(table, character, player))
