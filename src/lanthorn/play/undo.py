"""Taking back whole actions: the latest, or an earlier one from its line in the story."""

from typing import Annotated

from msgspec import Meta

from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line
from lanthorn.play.parts import tell_of_erasure
from lanthorn.play.setup import Reconfigured
from lanthorn.refusal import Refusal
from lanthorn.table import KEEPER_ONLY, Command, Event, Feature, History, Query, Seat, Table, Transaction
from lanthorn.table.hindsight import MAX_ACTIONS_BACK, Hindsight, without
from lanthorn.table.history import Batch
from lanthorn.table.inputs import Id
from lanthorn.value import Value

_MOST_NAMED = 3
_MOST_LINES = 8


class Undone(Event, tag="undone"):
    label: Wording

    undoable = False

    def words(self) -> Line:
        return Line(_("Undone: {action}", action=self.label))


class PutsItselfBack(Event):
    """It tells of a change to records that stay outside undo. Only the latest action can be undone so."""

    def put_back(self, tx: Transaction) -> None:
        raise NotImplementedError


def _require_reversible(actions: list[Batch], *barriers: type[Event]) -> None:
    """Settings stay outside undo, so what a new one did to the sheets cannot be taken back either."""
    if any(isinstance(entry.event, barriers) for action in actions for entry in action.entries):
        raise Refusal(_("Undo cannot go back past that change of settings. Change the setting again."), "conflict")


class Undo(Command, tag="undo"):
    action: Id = ""
    """The action that the button showed. With none, the latest, whichever it is."""

    def decide(self, tx: Transaction) -> None:
        latest = tx.history.latest_action()
        if latest is None or latest.label is None:
            raise Refusal(_("There is nothing to undo."), "not-found")
        if self.action and self.action != latest.id:
            raise Refusal(_("Something else has happened since: {action}", action=latest.undo_label()), "conflict")
        _require_reversible([latest], Reconfigured)
        tx.take_back([latest], [change.reversed() for change in latest.changes])
        for entry in latest.entries:
            if isinstance(entry.event, PutsItselfBack):
                entry.event.put_back(tx)
        tell_of_erasure(tx, latest.entries)
        tx.tell(Undone(latest.undo_label()), KEEPER_ONLY)


class UndoEarlier(Command, tag="undo-earlier"):
    entry: Id
    along: Annotated[tuple[Id, ...], Meta(max_length=MAX_ACTIONS_BACK)] = ()
    """The later actions that the Keeper has agreed to undo with it, if they depend on it."""

    def decide(self, tx: Transaction) -> None:
        found = without(tx.base, tx.history, self.entry)
        if unforeseen := [each.action for each in found.dependants if each.action.id not in self.along]:
            labels = joined("; ", (each.undo_label() for each in unforeseen[:_MOST_NAMED]))
            raise Refusal(_("It cannot be undone alone. This depends on it: {actions}", actions=labels), "conflict")
        actions = [found.action, *(each.action for each in found.dependants)]
        _require_reversible(actions, Reconfigured, PutsItselfBack)
        tx.take_back(actions, found.changes, found.revised)
        for action in actions:
            tell_of_erasure(tx, action.entries)
            tx.tell(Undone(action.undo_label()), KEEPER_ONLY)


class LaterAction(Value):
    id: str
    label: str
    certain: bool


class Dependence(Value):
    lines: list[str]
    """What the action itself told."""
    later: list[LaterAction]


class WhatDepends(Query, tag="what-depends"):
    entry: Id

    def answer(self, table: Table, seat: Seat, history: History) -> Dependence:
        found = without(table, history, self.entry)
        later = [LaterAction(each.action.id, each.action.undo_label(), each.certain) for each in found.dependants]
        return Dependence(_lines(found, seat), later)


def _lines(found: Hindsight, seat: Seat) -> list[str]:
    told = [each.event for each in found.action.entries if each.event.undoable and each.audience.includes(seat)]
    lines = [event.undo_label() or str(event.words()) for event in told[:_MOST_LINES]]
    return [*lines, "…"] if told[_MOST_LINES:] else lines


class Undoing(Feature):
    accepts = (Undo, UndoEarlier, WhatDepends)
