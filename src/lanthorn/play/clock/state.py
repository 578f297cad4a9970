"""The clock: the hours since the story began, the session's number, and the date that they stand for."""

from datetime import date, datetime, time, timedelta
from typing import Annotated

from msgspec import Meta

from lanthorn.language import _, dated
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import (
    Moment,
    Record,
    Table,
    TableInfo,
)
from lanthorn.table.info import TABLE

HOUR, DAY, WEEK, MONTH = 1, 24, 24 * 7, 24 * 28

HourOfDay = Annotated[int, Meta(ge=0, le=23)]
DayNumber = Annotated[int, Meta(ge=1, le=1_000_000)]


def hours_to(moment: datetime) -> int:
    """From the start of the year 1."""
    return (moment - datetime.min) // timedelta(hours=1)


def read_date(text: str, hour: int) -> datetime:
    try:
        return datetime.combine(date.fromisoformat(text.strip()), time(hour))
    except ValueError:
        raise Refusal(_("{text} is not a date. Write it as 1926-10-16.", text=excerpt(text)), "bad-input") from None


class Clock(Record, tag="clock"):
    hours: int = 0
    """Since the story began."""
    session: int = 1
    epoch: int | None = None
    """When the story began, in hours from the start of the year 1. None if it has no date."""

    def day_of(self, hour: int) -> int:
        """A number that goes up at each midnight."""
        return (hour + (self.epoch or 0)) // DAY

    def date_at(self, hour: int) -> datetime | None:
        if self.epoch is None:
            return None
        return datetime.min + timedelta(hours=min(max(0, self.epoch + hour), hours_to(datetime.max)))

    def when(self, hour: int, *, brief: bool = False) -> str:
        if moment := self.date_at(hour):
            return dated(moment, brief=brief)
        return _("day {day}, {hour}:00", day=hour // DAY + 1, hour=f"{hour % DAY:02}")

    def hour_ahead(self, date: str, day: int, hour: int) -> int:
        """The hour that a form names, by its date or else by its day. One that has come already is refused."""
        named = (day - 1) * DAY + hour if self.epoch is None else hours_to(read_date(date, hour)) - self.epoch
        if named <= self.hours:
            raise Refusal(_("Choose a later time: it is {when} already.", when=self.when(self.hours)), "bad-input")
        return named


def clock(table: Table) -> Clock:
    return table.get(Clock) or Clock(TABLE)


TIME = Moment("time", TableInfo, lambda table, info, seat: clock(table), _("Time has just been moved on already."))
