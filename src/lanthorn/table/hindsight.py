"""What the table would be without one of its earlier actions.

A later action depends on an earlier one if, without it, it would have been refused or have told another story. That is
found by deciding it again, as it was sent and with the dice as they fell. So whatever a rule read counts, and only as
far as it mattered: a roll depends on the correction of its skill, but not on a wound on the same sheet.
"""

from itertools import islice

from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.table.command import Command
from lanthorn.table.deciding import decide
from lanthorn.table.history import Batch, History
from lanthorn.table.record import Change, Key, Record
from lanthorn.table.seat import Seat
from lanthorn.table.slow import slow
from lanthorn.table.state import Table
from lanthorn.value import Value

MAX_ACTIONS_BACK = 1_000


class Dependant(Value):
    action: Batch
    certain: bool
    """False if it cannot be decided again, as when another release saved it."""


class Hindsight(Value):
    """The table without an action, and without those that depend on it."""

    action: Batch
    dependants: tuple[Dependant, ...]
    """Oldest first."""
    revised: tuple[Batch, ...]
    """Later actions that stand, but on other records than before. They can still be undone in their turn."""
    changes: tuple[Change, ...]


@slow
def without(table: Table, history: History, entry_id: str) -> Hindsight:
    """Leave out the action that told an entry."""
    action, *later = _since(history, entry_id)
    without_it = table.fold(change.reversed() for each in reversed((action, *later)) for change in each.changes)
    as_played = without_it.fold(action.changes)
    dependants, revised = [], []
    for each in later:
        kept = _kept(each, as_played, without_it, history)
        as_played = as_played.fold(each.changes)
        if isinstance(kept, Dependant):
            dependants.append(kept)
            continue
        without_it = without_it.fold(kept.changes)
        if kept.changes != each.changes:
            revised.append(kept)
    keys = dict.fromkeys(change.key for each in (action, *later, *revised) for change in each.changes)
    changes = (Change(table.get(*key), without_it.get(*key)) for key in keys)
    return Hindsight(action, tuple(dependants), tuple(revised), tuple(it for it in changes if it.before != it.after))


def _since(history: History, entry_id: str) -> list[Batch]:
    """The action that told an entry, and all that stand after it, oldest first."""
    entry = history.entry(entry_id)
    if entry is None or not entry.event.undoable:
        raise Refusal(_("There is nothing to undo."), "not-found")
    if entry.undone:
        raise Refusal(_("That has been undone already."), "conflict")
    actions = []
    for action in islice(history.actions(), MAX_ACTIONS_BACK):
        if action.label is None:  # It is damaged.
            break
        actions.append(action)
        if any(each.id == entry_id for each in action.entries):
            return actions[::-1]
    words = _("That is too far back: undo reaches {limit:,} actions at most.", limit=MAX_ACTIONS_BACK)
    raise Refusal(words, "too-large")


def _kept(action: Batch, as_played: Table, without_it: Table, history: History) -> Batch | Dependant:
    """A later action as it would stand without the earlier one. Both tables are as they were just before it."""
    again = _decided_again(action, as_played, history)
    if again is None:
        return Dependant(action, certain=False)
    instead = _decided_again(action, without_it, history)
    if instead is None or _story(instead) != _story(again):
        return Dependant(action, certain=True)
    if _records(instead) == _records(again) and all(without_it.get(*it.key) == it.before for it in action.changes):
        return action
    if _records(again) == _records(action):
        return action.but(changes=tuple(it for it in instead.changes if it.record.undoable))
    # The rules, or something outside undo, have changed since, and must not replace what was played.
    return Dependant(action, certain=False)


def _decided_again(action: Batch, table: Table, history: History) -> Batch | None:
    origin = history.origin(action.id)
    seat = table.get(Seat, origin.seat) if origin else None
    if origin is None or seat is None or not isinstance(origin.command, Command):
        return None
    faces = iter(origin.faces)  # If it wants other dice than it had, its story differs whatever they show.
    try:
        return decide(table, seat, origin.command, history, lambda sides: min(next(faces, 1), sides), 0)
    except Refusal:
        return None


def _story(action: Batch) -> list[object]:
    return [(entry.event, entry.audience) for entry in action.entries]


def _records(action: Batch) -> dict[Key, tuple[Record | None, Record | None]]:
    return {change.key: (change.before, change.after) for change in action.changes if change.record.undoable}
