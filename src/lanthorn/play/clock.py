"""Time in the story. The Keeper moves it on, and each feature that follows it says what is now due."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.checks import lapse_offers
from lanthorn.play.prompts import Prompt
from lanthorn.table import (
    KEEPER_ONLY,
    Action,
    Choice,
    Command,
    Event,
    Feature,
    Info,
    Number,
    Pick,
    Record,
    Seat,
    Table,
    Turn,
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


class Span(Value):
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

    def time_passes(self, turn: Turn, span: Span) -> None: ...

    def round_ends(self, turn: Turn) -> None: ...

    def fight_ends(self, turn: Turn) -> None: ...

    def session_ends(self, turn: Turn) -> None: ...

    def story_ends(self, turn: Turn) -> None: ...


class NothingDue(Event, tag="nothing-due"):
    def words(self) -> Line:
        return Line(_("Nothing comes due."))


def _bring_due(turn: Turn, step: Callable[[FollowsTime], None]) -> None:
    """Tell each feature that follows time. Silence would leave the Keeper wondering, so that is said too."""
    lapse_offers(turn)
    told, asked = turn.lines_told, turn.all(Prompt)
    for feature in turn.rules.each(FollowsTime):
        step(feature)
    if turn.lines_told == told and all(prompt in asked for prompt in turn.all(Prompt)):
        turn.tell(NothingDue(), KEEPER_ONLY)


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

    def decide(self, turn: Turn) -> None:
        before = clock(turn)
        after = turn.put(before.but(hours=before.hours + self.amount * _HOURS[self.unit]))
        turn.tell(TimePassed(self.amount, self.unit))
        _bring_due(turn, lambda feature: feature.time_passes(turn, Span(before.hours, after.hours)))


class SessionEnded(Event, tag="session-ended"):
    session: int

    def words(self) -> Line:
        return Line(_("Session {session} ends.", session=self.session), "heading")


class EndSession(Command, tag="end-session"):
    def decide(self, turn: Turn) -> None:
        before = clock(turn)
        turn.put(before.but(session=before.session + 1))
        turn.tell(SessionEnded(before.session))
        _bring_due(turn, lambda feature: feature.session_ends(turn))


class ClockView(Value):
    session: int
    day: int
    hour: int


def _show(table: Table, info: Info, seat: Seat) -> ClockView:
    now = clock(table)
    return ClockView(now.session, now.hours // DAY + 1, now.hours % DAY)


class Time(Feature):
    messages = (PassTime, EndSession)
    views = (View("clock", Info, _show),)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        units = Pick(
            "unit", _("Of", context="a unit of time"), tuple(Choice(unit, name) for unit, name in _UNIT_NAMES.items())
        )
        due = _("Whatever is then due comes up, for the whole party.")
        yield Action(
            _("Let time pass"), PassTime(), (Number("amount", _("How many"), 1, 100), units), "Time", due, rolls=True
        )
        yield Action(_("End the session"), EndSession(), group="Time", hint=due, confirm=True, rolls=True)
