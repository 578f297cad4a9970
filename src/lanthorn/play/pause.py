"""Stopping the scene. Nobody learns who asked: it is in no view, no event and no stored row."""

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.table import Command, Event, Feature, Record, Seat, Table, Transaction, View
from lanthorn.table.info import TABLE
from lanthorn.value import Value


class Pause(Record, tag="pause"):
    undoable = False


class Paused(Event, tag="paused"):
    paused: bool

    undoable = False
    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_("Someone has asked to pause the scene.") if self.paused else _("The scene goes on."))


class AskPause(Command, tag="ask-pause"):
    for_players = True

    def decide(self, tx: Transaction) -> None:
        if tx.get(Pause) is None:
            tx.put(Pause(TABLE))
            tx.tell(Paused(True))


class Resume(Command, tag="resume"):
    def decide(self, tx: Transaction) -> None:
        if pause := tx.get(Pause):
            tx.remove(pause)
            tx.tell(Paused(False))


class PauseView(Value):
    paused: bool = True


def _show(table: Table, pause: Pause, seat: Seat) -> PauseView:
    return PauseView()


class Pausing(Feature):
    accepts = (AskPause, Resume)
    views = (View("pause", Pause, _show),)
