"""When a module starts, and `> [!at] 21:00 The bell rings`: what it sets to happen."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from lanthorn.language import _, joined
from lanthorn.refusal import excerpt
from lanthorn.scenario.marked_asides import MarkedAside, keepers_words, written
from lanthorn.scenario.model import Fault, TimedPassage
from lanthorn.scenario.notes import Note
from lanthorn.scenario.outline import IdAllocator
from lanthorn.scenario.passages import said
from lanthorn.scenario.times import WrittenTime, read_time
from lanthorn.scenario.vocabulary import slug

MAX_TIMED = 200

_DAY = 24
_LONGEST_TITLE = 80


def read_start(lead: Note, faults: list[Fault], *, needed: bool) -> datetime | None:
    """In a module that sets nothing to happen, the property may well mean something else."""
    given = lead.get("starts")
    starts = found[0].on_its_date() if (found := read_time(given)) else None
    if given and needed and starts is None:
        words = _("{text} is not a date. Write it as 1926-10-16 18:00.", text=excerpt(given))
        faults.append(Fault(lead.path, lead.property_line(given), words))
    return starts


def read_timetable(asides: list[MarkedAside], starts: datetime | None, faults: list[Fault]) -> Iterator[TimedPassage]:
    ids = IdAllocator()
    for aside in asides[MAX_TIMED : MAX_TIMED + 1]:
        words = _("A module can set {limit} things to happen. This and the rest are only text.", limit=MAX_TIMED)
        faults.append(aside.fault(words))
    for aside in asides[:MAX_TIMED]:
        when, title = read_time(aside.title, starts) or (None, "")
        if when is None:
            fix = _("Open its title with a time such as 21:00, day 2 21:00, 1926-10-17 09:00 or after 3 hours.")
            faults.append(aside.fault(joined(" ", (_("This cannot be put on the calendar."), fix))))
        elif when.on and starts is None:
            words = _("A date needs the module’s own start. Add “starts: 1926-10-16 18:00” to the front matter.")
            faults.append(aside.fault(words))
        elif (hours := _hours(when, starts)) < 0:
            faults.append(aside.fault(_("This is set for a time before the module starts.")))
        else:
            text = "" if aside.secret else said(aside.blocks)
            notes = written(aside.blocks) if aside.secret else keepers_words(aside.blocks)
            title = (title or " ".join(text.split()) or aside.title)[:_LONGEST_TITLE]
            from_midnight = starts is None and when.delay is None
            yield TimedPassage(ids.claim(slug(title)), title, text, notes, hours, from_midnight)


def _hours(when: WrittenTime, starts: datetime | None) -> int:
    """From the start, or with no start from the midnight before it. An hour alone is the first such."""
    if when.delay is not None:
        return when.delay
    if starts and (moment := when.on_its_date()):
        return (moment - starts) // timedelta(hours=1)
    hours = (when.hour or 0) - (starts.hour if starts else 0)
    if when.day is not None:
        return (when.day - 1) * _DAY + hours
    return hours % _DAY if starts else hours
