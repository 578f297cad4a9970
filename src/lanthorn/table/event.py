"""What happened, as the log keeps it."""

from typing import ClassVar

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.table.audience import Audience
from lanthorn.value import Value


class Event(Value, tag_field="type"):
    """A fact of the story: names as they were, faces, and values before and after. Never a sentence of ours.

    Its tag and its fields are the storage format. It is worded afresh whenever it is read.
    """

    undoable: ClassVar[bool] = True
    """Messages stay outside undo. They are withdrawn instead."""

    @property
    def reaches_all_groups(self) -> bool:
        """Whether it is about the table rather than the story, and so is no secret of one group of a split party."""
        return False

    def words(self) -> Line:
        raise NotImplementedError

    def words_when_undone(self) -> Line:
        """An undone line is struck through and can still be read, so one that lets out a secret says less."""
        line = self.words()
        return Line(_("A passage was read out.")) if line.style == "narration" else line

    def undo_label(self) -> str:
        """What the Keeper's undo button calls it, if not by its line."""
        return ""


class Entry(Value, omit_defaults=True):
    id: str
    at: int
    """Seconds since 1970."""
    event: Event
    audience: Audience
    author: str | None = None
    """The seat that may withdraw it."""
    typed: bool = False
    undone: bool = False
