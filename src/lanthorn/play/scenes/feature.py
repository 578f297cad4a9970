"""Scenes as each seat sees them."""

from lanthorn.play.parts import ShowsPictures
from lanthorn.play.scenes.stage import Scene
from lanthorn.table import Feature, Seat, Table


class Scenes(Feature, ShowsPictures):
    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        return any(each.shown and each.cover.is_clear and each.picture == picture for each in table.all(Scene))
