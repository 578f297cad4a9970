"""Which log entries have been undone, withdrawn or taken back. The search and the chronicle leave those out."""

from lanthorn.play.journal import Handout
from lanthorn.play.journal.correcting import HandoutCorrected
from lanthorn.play.journal.giving import HandoutTakenBack
from lanthorn.play.journal.handouts import HandoutRevealed
from lanthorn.play.talk import Withdrawn
from lanthorn.play.undo import Undone
from lanthorn.table import Entry, Seat, Table

_RETRACTIONS = frozenset((Undone, Withdrawn, HandoutTakenBack))


def is_retracted(entry: Entry) -> bool:
    """Undone or withdrawn, or the line that says so. That is for good."""
    return entry.undone or type(entry.event) in _RETRACTIONS


def stands(table: Table, reader: Seat, entry: Entry) -> bool:
    """The giving of a handout stands for as long as the reader has it."""
    if isinstance(entry.event, HandoutRevealed | HandoutCorrected) and not entry.undone:
        handout = table.get(Handout, entry.event.handout)
        return handout is not None and handout.audience.includes(reader)
    return not is_retracted(entry)
