"""The journal as each seat sees it."""

from lanthorn.play.journal.findings import Finding
from lanthorn.play.journal.passages import pictures_in
from lanthorn.play.parts import ShowsPictures
from lanthorn.table import Feature, Seat, Table


class Journal(Feature, ShowsPictures):
    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        return any(each.audience.includes(seat) and picture in pictures_in(each.blocks) for each in table.all(Finding))
