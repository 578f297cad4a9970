"""Stopping the scene. Nobody learns who asked: it is in no view, no event and no stored row."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.table import Command, Event, Feature, Record, Seat, Table, Turn, View
from lanthorn.table.info import TABLE
from lanthorn.value import Value


class Pause(Record, tag="pause"):
    undoable = False


class Paused(Event, tag="paused"):
    paused: bool

    undoable = False

    def words(self) -> Line:
        return Line(_("Someone has asked to pause the scene.") if self.paused else _("The scene goes on."))


class AskPause(Command, tag="ask-pause"):
    for_players = True

    def decide(self, turn: Turn) -> None:
        if turn.get(Pause) is None:
            turn.put(Pause(TABLE))
            turn.tell(Paused(True))


class Resume(Command, tag="resume"):
    def decide(self, turn: Turn) -> None:
        if pause := turn.get(Pause):
            turn.remove(pause)
            turn.tell(Paused(False))


class PauseView(Value):
    paused: bool = True


def _show(table: Table, pause: Pause, seat: Seat) -> PauseView:
    return PauseView()


class Pausing(Feature):
    messages = (AskPause, Resume)
    views = (View("pause", Pause, _show),)
