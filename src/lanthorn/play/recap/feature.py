"""Recaps at the table."""

from lanthorn.play.recap.editing import SHARED, EditedRecap, EditRecap
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.table import Feature, Seat, Table, View
from lanthorn.value import Value


class RecapEdition(Value):
    """Tells a page to read a recap again."""

    session: int
    revision: str


def _show(table: Table, recap: EditedRecap, seat: Seat) -> RecapEdition | None:
    parts = [text for key, text in sorted(recap.parts.items()) if seat.is_keeper or key in (SHARED, seat.id)]
    return RecapEdition(recap.session, table.id_for(repr(parts))) if parts else None


class Recaps(Feature):
    accepts = (EditRecap, ReadRecap)
    views = (View("recaps", EditedRecap, _show),)
