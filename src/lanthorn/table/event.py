"""What happened, as the log keeps it."""

from collections.abc import Iterable
from typing import ClassVar

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.table.audience import Audience
from lanthorn.table.seat import Seat
from lanthorn.value import Value


class OtherWords(Value):
    """What some seats read in place of an event's own words."""

    seats: tuple[str, ...]
    text: str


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

    @property
    def other_words(self) -> OtherWords | None:
        return None

    def saying(self, text: str) -> "Event":
        """With the words of its second version in place of its own."""
        return self.but(text=text)

    def words(self) -> Line:
        raise NotImplementedError

    def words_when_undone(self) -> Line:
        """An undone line is struck through and can still be read, so one that lets out a secret says less."""
        line = self.words()
        return Line(_("A passage was read out.")) if line.style == "narration" else line

    def undo_label(self) -> str:
        """What the Keeper's undo button calls it, if not by its line."""
        return ""


class MayDeceive(Event, kw_only=True, omit_defaults=True):
    """An event with a second version. It is one entry for all, so neither its id nor its audience marks a reader."""

    instead: OtherWords | None = None

    @property
    def other_words(self) -> OtherWords | None:
        return self.instead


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

    def read_by(self, seat: Seat) -> "Entry":
        """The entry in the version that a seat gets."""
        instead = self.event.other_words
        return self.but(event=self.event.saying(instead.text)) if instead and seat.id in instead.seats else self


def deceived_by(entries: Iterable[Entry]) -> list[str]:
    """The seats that get a second version of any of these."""
    return [seat for entry in entries if (instead := entry.event.other_words) for seat in instead.seats]
