"""Taking back whole actions, newest first."""

from lanthorn.language import Wording, _
from lanthorn.narration import Line
from lanthorn.refusal import Refusal
from lanthorn.table import KEEPER_ONLY, Command, Event, Feature, Transaction
from lanthorn.table.inputs import Id


class Undone(Event, tag="undone"):
    label: Wording

    undoable = False

    def words(self) -> Line:
        return Line(_("Undone: {action}", action=self.label))


class Undo(Command, tag="undo"):
    action: Id = ""
    """The action that the button showed. With none, the latest, whichever it is."""

    def decide(self, tx: Transaction) -> None:
        latest = tx.history.latest_action()
        if latest is None or latest.label is None:
            raise Refusal(_("There is nothing to undo."), "not-found")
        if self.action and self.action != latest.id:
            raise Refusal(_("Something else has happened since: {action}", action=latest.undo_label()), "conflict")
        tx.take_back(latest)
        tx.tell(Undone(latest.undo_label()), KEEPER_ONLY)


class Undoing(Feature):
    accepts = (Undo,)
