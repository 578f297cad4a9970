"""What the Keeper has written over a draft."""

from typing import Annotated

from msgspec import Meta

from lanthorn.language import _
from lanthorn.play.clock import clock
from lanthorn.play.journal import Handout
from lanthorn.play.scenes import Scene
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Record, Seat, Table, Transaction
from lanthorn.table.inputs import Amount, Id, Prose
from lanthorn.text import without_controls

SHARED = ""
"""The key of the part that everyone reads. A player's own goes by their seat."""


class EditedRecap(Record, tag="recap"):
    session: int
    parts: dict[str, str]
    """Those that are missing read as drafted."""
    titles: dict[str, str] = {}
    """The true titles of the scenes and handouts that it names, by id."""
    revisions: dict[str, int] = {}
    """How often each part has been changed."""

    undoable = False


def edits_of(table: Table, session: int) -> EditedRecap:
    recap_id = f"recap-{session}"
    return table.get(EditedRecap, recap_id) or EditedRecap(recap_id, session, {})


def require_ended(table: Table, session: int) -> None:
    if not 1 <= session < clock(table).session:
        raise Refusal(_("Session {number} has not ended, so it has no recap yet.", number=session), "not-found")


class EditRecap(Command, tag="edit-recap"):
    session: Amount
    parts: Annotated[dict[Id, Prose | None], Meta(max_length=200)]
    """Only those that change. None goes back to the draft."""

    def decide(self, tx: Transaction) -> None:
        require_ended(tx, self.session)
        before = edits_of(tx, self.session)
        parts = (before.parts | self.parts).items()
        kept = {
            key: without_controls(text).strip()
            for key, text in parts
            if text is not None and (key == SHARED or tx.get(Seat, key))
        }
        titles = {each.id: each.title for each in tx.all(Scene)} | {each.id: each.title for each in tx.all(Handout)}
        named = {key: title for key, title in titles.items() if title and any(title in it for it in kept.values())}
        changed = (key for key in kept | before.parts if kept.get(key) != before.parts.get(key))
        revisions = before.revisions | {key: before.revisions.get(key, 0) + 1 for key in changed}
        tx.put(before.but(parts=kept, titles=named, revisions=revisions))
