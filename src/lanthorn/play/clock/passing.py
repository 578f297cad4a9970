"""Moving the clock on and ending a session. Each feature that follows time then says what is due."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import Wording, _, joined, plural
from lanthorn.narration import Line
from lanthorn.play.checks import lapse_offers
from lanthorn.play.clock.following import FollowsTime, TimeSpan
from lanthorn.play.clock.state import DAY, HOUR, MONTH, TIME, WEEK, DayNumber, HourOfDay, clock
from lanthorn.play.prompts import Prompt, settle_first, withdraw_all
from lanthorn.refusal import Refusal
from lanthorn.table import (
    KEEPER_ONLY,
    Command,
    Event,
    Transaction,
)
from lanthorn.table.inputs import Id

Unit = Literal["hour", "day", "week", "month"]
_HOURS: dict[Unit, int] = {"hour": HOUR, "day": DAY, "week": WEEK, "month": MONTH}
MOST_AT_ONCE = 100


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
    amount: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] = 1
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
        if hours > MOST_AT_ONCE * MONTH:
            words = _("{limit} months can pass at once, at most. To leap further, set the date.", limit=MOST_AT_ONCE)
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
        withdraw_all(tx, lambda prompt: not prompt.outlasts_session(tx))
        before = clock(tx)
        tx.put(before.but(session=before.session + 1))
        tx.tell(SessionEnded(before.session))
        _bring_due(tx, lambda feature: feature.session_ends(tx))
