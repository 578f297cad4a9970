"""Recaps at the table."""

from collections.abc import Iterable

from lanthorn.language import _
from lanthorn.play.clock import clock
from lanthorn.play.recap.drafting import RecapDraft
from lanthorn.play.recap.editing import SHARED, EditedRecap, EditRecap
from lanthorn.play.recap.reading import ReadRecap
from lanthorn.play.recap.sessions import PlayedSession
from lanthorn.play.scenes.scene import SceneOpened
from lanthorn.play.search.findables import Findable, RecallsForSearch
from lanthorn.table import Feature, History, Seat, Table, View
from lanthorn.table.seat import KEEPER
from lanthorn.value import Value


class RecapEdition(Value):
    """Tells a page to read a recap again."""

    session: int
    revision: int


def _written_for(recap: EditedRecap, seat: Seat) -> str:
    return "\n".join(text for key, text in recap.parts.items() if _may_read(seat, key))


def _may_read(seat: Seat, part: str) -> bool:
    return seat.is_keeper or part in (SHARED, seat.id)


def _show(table: Table, recap: EditedRecap, seat: Seat) -> RecapEdition | None:
    revision = sum(count for key, count in recap.revisions.items() if _may_read(seat, key))
    return RecapEdition(recap.session, revision) if revision else None


class Recaps(Feature, RecallsForSearch):
    accepts = (EditRecap, ReadRecap)
    views = (View("recaps", EditedRecap, _show),)

    def recalled(self, table: Table, seat: Seat, history: History) -> Iterable[Findable]:
        """The parts that the Keeper has rewritten. A draft only lists things that are found by themselves."""
        going_on = clock(table).session
        recaps = [each for each in table.all(EditedRecap) if each.session < going_on and _written_for(each, seat)]
        if not recaps:
            return
        # Only the log knows what a scene that has since been removed was called for its believers.
        openings = list(history.entries_of([SceneOpened], table.find(Seat, KEEPER)))
        draft = RecapDraft(table, PlayedSession(going_on, None, openings))
        for recap in sorted(recaps, key=lambda each: each.session, reverse=True):
            text = draft.as_believed(_written_for(recap, seat), recap.titles, seat)
            yield Findable("recap", str(recap.session), _("Session {number}", number=recap.session), text)
