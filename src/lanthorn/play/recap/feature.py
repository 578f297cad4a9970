"""Recaps at the table."""

from lanthorn.play.recap.editing import SHARED, EditedRecap, EditRecap
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.table import Feature, Seat, Table, View
from lanthorn.value import Value


class RecapEdition(Value):
    """Tells a page to read a recap again."""

    session: int
    revision: int


def _show(table: Table, recap: EditedRecap, seat: Seat) -> RecapEdition | None:
    revision = sum(count for key, count in recap.revisions.items() if seat.is_keeper or key in (SHARED, seat.id))
    return RecapEdition(recap.session, revision) if revision else None


class Recaps(Feature):
    accepts = (EditRecap, ReadRecap)
    views = (View("recaps", EditedRecap, _show),)
