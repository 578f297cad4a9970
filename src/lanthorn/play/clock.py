"""Time in the story. The Keeper moves it on, and each feature that follows it says what is now due."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.checks import lapse_offers
from lanthorn.play.prompts import Prompt, settle_first, withdraw_all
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
from lanthorn.value import Value

HOUR, DAY, WEEK, MONTH = 1, 24, 24 * 7, 24 * 28

Unit = Literal["hour", "day", "week", "month"]
_HOURS: dict[Unit, int] = {"hour": HOUR, "day": DAY, "week": WEEK, "month": MONTH}
_UNIT_NAMES: dict[Unit, str] = {"hour": _("Hours"), "day": _("Days"), "week": _("Weeks"), "month": _("Months")}


class Clock(Record, tag="clock"):
    hours: int = 0
    """Since the story began."""
    session: int = 1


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
    """A feature for which something comes due. It applies what needs no choice, and prompts for the rest."""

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
    for feature in tx.rules.each(FollowsTime):
        step(feature)
    if tx.lines_told == told and all(prompt in asked for prompt in tx.all(Prompt)):
        tx.tell(NothingDue(), KEEPER_ONLY)


class TimePassed(Event, tag="time-passed"):
    amount: int
    unit: Unit

    def words(self) -> Line:
        sentences = {
            "hour": plural("{count} hour passes.", "{count} hours pass.", self.amount),
            "day": plural("{count} day passes.", "{count} days pass.", self.amount),
            "week": plural("{count} week passes.", "{count} weeks pass.", self.amount),
            "month": plural("{count} month passes.", "{count} months pass.", self.amount),
        }
        return Line(sentences[self.unit], "heading")


class PassTime(Command, tag="pass-time"):
    amount: Annotated[int, Meta(ge=1, le=100)] = 1
    unit: Unit = "hour"

    aimed_at = (TIME,)

    def decide(self, tx: Transaction) -> None:
        settle_first(tx, "time")
        withdraw_all(tx, lambda prompt: prompt.fleeting)
        before = clock(tx)
        after = tx.put(before.but(hours=before.hours + self.amount * _HOURS[self.unit]))
        tx.tell(TimePassed(self.amount, self.unit))
        _bring_due(tx, lambda feature: feature.time_passes(tx, TimeSpan(before.hours, after.hours)))


class SessionEnded(Event, tag="session-ended"):
    session: int

    def words(self) -> Line:
        return Line(_("Session {session} ends.", session=self.session), "heading")


class EndSession(Command, tag="end-session"):
    aimed_at = (TIME,)

    def decide(self, tx: Transaction) -> None:
        before = clock(tx)
        tx.put(before.but(session=before.session + 1))
        tx.tell(SessionEnded(before.session))
        _bring_due(tx, lambda feature: feature.session_ends(tx))


class ClockView(Value):
    session: int
    day: int
    hour: int


def _show(table: Table, info: TableInfo, seat: Seat) -> ClockView:
    now = clock(table)
    return ClockView(now.session, now.hours // DAY + 1, now.hours % DAY)


class Timekeeping(Feature):
    accepts = (PassTime, EndSession)
    views = (View("clock", TableInfo, _show),)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        units = ChoiceField(
            "unit", _("Of", context="a unit of time"), tuple(Choice(unit, name) for unit, name in _UNIT_NAMES.items())
        )
        due = _("Whatever is then due comes up, for the whole party.")
        yield Action(
            _("Let time pass"),
            PassTime(),
            (NumberField("amount", _("How many"), 1, 100), units),
            "Time",
            due,
            rolls=True,
        )
        yield Action(_("End the session"), EndSession(), group="Time", hint=due, confirm=True, rolls=True)
