"""Taking back whole actions, newest first."""

from lanthorn.narration import Line
from lanthorn.refusal import Refusal
from lanthorn.table import KEEPER_ONLY, Command, Event, Feature, Turn
from lanthorn.table.inputs import Id


class Undone(Event, tag="undone"):
    label: str

    undoable = False

    def words(self) -> Line:
        return Line(f"Undone: {self.label}")


class Undo(Command, tag="undo"):
    action: Id = ""
    """The action that the button showed. With none, the latest, whichever it is."""

    def decide(self, turn: Turn) -> None:
        latest = turn.history.latest_action()
        if latest is None or latest.label is None:
            raise Refusal("There is nothing to undo.", "not-found")
        if self.action and self.action != latest.id:
            raise Refusal(f"Something else has happened since: {latest.label}", "conflict")
        turn.take_back(latest)
        turn.tell(Undone(latest.label), KEEPER_ONLY)


class Undoing(Feature):
    messages = (Undo,)
