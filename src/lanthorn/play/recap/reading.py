"""A recap as one seat gets it."""

from collections.abc import Callable

from lanthorn.play.recap.drafting import RecapDraft
from lanthorn.play.recap.editing import SHARED, edits_of, require_ended
from lanthorn.play.recap.sessions import PlayedSession, sessions_backwards
from lanthorn.table import History, Query, Seat, Table
from lanthorn.table.inputs import Amount
from lanthorn.table.state import missing
from lanthorn.table.viewpoint import seen_from
from lanthorn.value import Value


class RecapPart(Value):
    """For the Keeper's editor."""

    key: str
    player: str
    draft: str
    written: str | None


class Recap(Value):
    session: int
    ended: int | None
    shared: str
    own: str
    parts: tuple[RecapPart, ...] = ()


def recap_for(table: Table, session: PlayedSession, seat: Seat) -> Recap:
    draft, edits = RecapDraft(table, session), edits_of(table, session.number)

    def part(key: str, drafted: Callable[[Seat], str]) -> str:
        return draft.as_believed(edits.parts[key], edits.titles, seat) if key in edits.parts else drafted(seat)

    own = "" if seat.is_keeper else part(seat.id, draft.own)
    return Recap(session.number, session.ended, part(SHARED, draft.shared), own)


def _parts(table: Table, session: PlayedSession, keeper: Seat) -> tuple[RecapPart, ...]:
    written = edits_of(table, session.number).parts
    own = {each: RecapDraft(seen_from(table, each), session).own(each) for each in table.players()}
    players = (RecapPart(seat.id, seat.name, draft, written.get(seat.id)) for seat, draft in own.items())
    return (RecapPart(SHARED, "", RecapDraft(table, session).shared(keeper), written.get(SHARED)), *players)


class ReadRecap(Query, tag="read-recap"):
    session: Amount

    for_players = True
    slow = True

    def answer(self, table: Table, seat: Seat, history: History) -> Recap:
        require_ended(table, self.session)
        session = next((each for each in sessions_backwards(table, history) if each.number == self.session), None)
        if session is None:
            raise missing()
        recap = recap_for(table, session, seat)
        return recap.but(parts=_parts(table, session, seat)) if seat.is_keeper else recap
