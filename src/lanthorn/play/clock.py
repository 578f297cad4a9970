"""Time in the story. The Keeper moves it on, and each feature that follows it says what is now due."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import Wording, _, dated, joined, plural
from lanthorn.narration import Line
from lanthorn.play.checks import lapse_offers
from lanthorn.play.prompts import Prompt, settle_first, withdraw_all
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.moon import MoonPhase, moon_phase
from lanthorn.table import (
    KEEPER_ONLY,
    Action,
    Choice,
    ChoiceField,
    Command,
    Event,
    Feature,
    Moment,
    NumberField,
    Record,
    Seat,
    Table,
    TableInfo,
    Transaction,
    View,
)
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import Id
from lanthorn.value import Value

HOUR, DAY, WEEK, MONTH = 1, 24, 24 * 7, 24 * 28

HourOfDay = Annotated[int, Meta(ge=0, le=23)]
DayNumber = Annotated[int, Meta(ge=1, le=1_000_000)]
Unit = Literal["hour", "day", "week", "month"]
_HOURS: dict[Unit, int] = {"hour": HOUR, "day": DAY, "week": WEEK, "month": MONTH}
_UNIT_NAMES: dict[Unit, str] = {
    "hour": _("Hours"),
    "day": _("Days"),
    "week": _("Weeks"),
    "month": _("Months of 28 days"),
}
_MOONS: dict[MoonPhase, str] = {
    "new": _("New moon"),
    "waxing-crescent": _("Waxing crescent moon"),
    "first-quarter": _("Moon in its first quarter"),
    "waxing-gibbous": _("Waxing gibbous moon"),
    "full": _("Full moon"),
    "waning-gibbous": _("Waning gibbous moon"),
    "last-quarter": _("Moon in its last quarter"),
    "waning-crescent": _("Waning crescent moon"),
}
_MOST_AT_ONCE = 100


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


class TimeSpan(Value):
    """A stretch of story time, in hours since the beginning."""

    start: int
    end: int

    @property
    def hours(self) -> int:
        return self.end - self.start

    def periods(self, length: int, since: int = 0) -> int:
        """How many whole periods, counted from the hour `since`, are completed in this stretch."""
        return max(0, (self.end - since) // length) - max(0, (self.start - since) // length)


class FollowsTime:
    """A feature for which something comes due. It applies what needs no choice, and prompts for the rest.

    While the party is split it is told once for each group, and `tx.all` leaves out the characters of the others.
    """

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None: ...

    def round_ends(self, tx: Transaction) -> None: ...

    def fight_ends(self, tx: Transaction) -> None: ...

    def session_ends(self, tx: Transaction) -> None: ...

    def story_ends(self, tx: Transaction) -> None: ...


class NothingDue(Event, tag="nothing-due"):
    def words(self) -> Line:
        return Line(_("Nothing comes due."))


def _bring_due(tx: Transaction, step: Callable[[FollowsTime], None]) -> None:
    """Tell each feature that follows time. Silence would leave the Keeper wondering, so that is said too."""
    lapse_offers(tx)
    told, asked = tx.lines_told, tx.all(Prompt)
    for group in tx.groups:
        with tx.group_alone(group):
            for feature in tx.rules.each(FollowsTime):
                step(feature)
    if tx.lines_told == told and all(prompt in asked for prompt in tx.all(Prompt)):
        tx.tell(NothingDue(), KEEPER_ONLY)


class TimePassed(Event, tag="time-passed"):
    amount: int
    unit: Unit
    now: Wording = ""
    """Empty at a table with no date."""

    reaches_all_groups = True

    def words(self) -> Line:
        sentences = {
            "hour": plural("{count} hour passes.", "{count} hours pass.", self.amount),
            "day": plural("{count} day passes.", "{count} days pass.", self.amount),
            "week": plural("{count} week passes.", "{count} weeks pass.", self.amount),
            "month": plural("{count} month passes.", "{count} months pass.", self.amount),
        }
        now = _("It is {when}.", when=self.now) if self.now else ""
        return Line(joined(" ", (sentences[self.unit], now)), "heading")


class PassTime(Command, tag="pass-time"):
    amount: Annotated[int, Meta(ge=1, le=_MOST_AT_ONCE)] = 1
    unit: Unit = "hour"

    aimed_at = (TIME,)

    def decide(self, tx: Transaction) -> None:
        _pass_time(tx, self.amount, self.unit)


class PassTimeUntil(Command, tag="pass-time-until"):
    hour: HourOfDay
    date: Id = ""
    """As 1926-10-16, at a table that has a date."""
    day: DayNumber = 1
    """At one that has none."""

    aimed_at = (TIME,)

    def decide(self, tx: Transaction) -> None:
        now = clock(tx)
        hours = now.hour_ahead(self.date, self.day, self.hour) - now.hours
        if hours > _MOST_AT_ONCE * MONTH:
            words = _("{limit} months can pass at once, at most. To leap further, set the date.", limit=_MOST_AT_ONCE)
            raise Refusal(words, "too-large")
        if hours % DAY:
            _pass_time(tx, hours, "hour")
        else:
            _pass_time(tx, hours // DAY, "day")


def _pass_time(tx: Transaction, amount: int, unit: Unit) -> None:
    settle_first(tx, "time")
    withdraw_all(tx, lambda prompt: prompt.fleeting)
    before = clock(tx)
    after = tx.put(before.but(hours=before.hours + amount * _HOURS[unit]))
    tx.tell(TimePassed(amount, unit, "" if after.epoch is None else after.when(after.hours, brief=True)))
    _bring_due(tx, lambda feature: feature.time_passes(tx, TimeSpan(before.hours, after.hours)))


class SessionEnded(Event, tag="session-ended"):
    session: int

    reaches_all_groups = True

    def words(self) -> Line:
        return Line(_("Session {session} ends.", session=self.session), "heading")


class EndSession(Command, tag="end-session"):
    aimed_at = (TIME,)

    def decide(self, tx: Transaction) -> None:
        withdraw_all(tx, lambda prompt: prompt.fleeting and not prompt.question(tx).pressing)
        before = clock(tx)
        tx.put(before.but(session=before.session + 1))
        tx.tell(SessionEnded(before.session))
        _bring_due(tx, lambda feature: feature.session_ends(tx))


class ClockView(Value):
    session: int
    day: int
    hour: int
    now: str
    brief: str = ""
    """Empty, as the moon is, at a table with no date."""
    moon: MoonPhase | None = None
    moon_name: str = ""


def _show(table: Table, info: TableInfo, seat: Seat) -> ClockView:
    now = clock(table)
    view = ClockView(now.session, now.hours // DAY + 1, now.hours % DAY, now.when(now.hours))
    if (moment := now.date_at(now.hours)) is None:
        return view
    moon = moon_phase(moment)
    return view.but(hour=moment.hour, brief=dated(moment, brief=True), moon=moon, moon_name=_MOONS[moon])


class Timekeeping(Feature):
    accepts = (PassTime, PassTimeUntil, EndSession)
    views = (View("clock", TableInfo, _show),)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        units = ChoiceField(
            "unit", _("Of", context="a unit of time"), tuple(Choice(unit, name) for unit, name in _UNIT_NAMES.items())
        )
        due = _("Whatever is then due comes up, for the whole party.")
        yield Action(
            _("Let time pass"),
            PassTime(),
            (NumberField("amount", _("How many"), 1, _MOST_AT_ONCE), units),
            "Time",
            due,
            rolls=True,
        )
        yield Action(_("End the session"), EndSession(), group="Time", hint=due, confirm=True, rolls=True)
