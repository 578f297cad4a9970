"""What a command adds to a table's past, and the little that a command may ask about that past."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

from lanthorn.language import Message, _, joined
from lanthorn.language.message import JoinedMessage
from lanthorn.narration import Line
from lanthorn.table.client_message import ClientMessage
from lanthorn.table.event import Entry, Event
from lanthorn.table.record import Change
from lanthorn.table.seat import Seat
from lanthorn.value import Value

LAST_CHANGE = _("The last change")

_LONGEST_LABEL = 160
_MOST_PARTS = 5


class Origin(Value):
    """All that it takes to decide a command again."""

    seat: str
    command: ClientMessage
    faces: tuple[int, ...]
    """Of the dice that were left to chance."""


class Batch(Value):
    """All that one command did. It is saved whole or not at all."""

    id: str
    """The same for a retry of the same command from the same seat."""
    changes: tuple[Change, ...]
    entries: tuple[Entry, ...]
    label: str | None = None
    """None if there is nothing in it to undo. Empty if it goes by its first event, which is worded when it is read."""
    amended: tuple[Entry, ...] = ()
    """Earlier entries that are now struck through or withdrawn."""
    undoes: tuple[str, ...] = ()
    revised: tuple[Batch, ...] = ()
    """Later actions that stand, with the changes that they make without those that it undoes."""
    origin: Origin | None = None
    """Of an action that can be undone. It is saved, but read back only on request."""

    def undo_label(self, lines: Sequence[Line] = ()) -> str:
        """What the undo button calls it. `lines` are those of the entries, if they have been worded already."""
        if self.label:
            return _clipped(self.label)
        for place, entry in enumerate(self.entries):
            if entry.event.undoable:
                return _clipped(entry.event.undo_label() or str(lines[place] if lines else entry.event.words()))
        return LAST_CHANGE


def _clipped(words: str) -> str:
    """Long text is cut short, and so is a long series, but our own sentences stay whole."""
    if len(words) <= _LONGEST_LABEL:
        return words
    if isinstance(words, JoinedMessage):
        return joined(words.separator, map(_clipped, words.items[:_MOST_PARTS]))
    return words if isinstance(words, Message) else words[:_LONGEST_LABEL]


class History(Protocol):
    def latest_action(self) -> Batch | None:
        """The batch that undo would take back."""

    def actions(self) -> Iterator[Batch]:
        """The batches that can still be undone, newest first."""

    def origin(self, batch_id: str) -> Origin | None:
        """None if it was not kept, or if this release cannot read its command."""

    def entry(self, entry_id: str) -> Entry | None: ...

    def entries(self, before: str | None = None, reader: Seat | None = None) -> Iterator[Entry]:
        """The log, newest first. With no reader, secrets are included."""

    def entries_after(self, after: str | None, reader: Seat) -> Iterator[Entry]:
        """Oldest first, and with None from the beginning. Each step may be taken on another thread."""

    def entries_of(self, kinds: Sequence[type[Event]], reader: Seat) -> Iterator[Entry]:
        """Oldest first. The others are passed over without being read."""
