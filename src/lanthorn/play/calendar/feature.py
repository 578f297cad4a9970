"""The calendar as each seat sees it."""

from collections.abc import Iterable
from datetime import datetime

from lanthorn.language import _, plural
from lanthorn.play.calendar.dating import DropDate, SetDate
from lanthorn.play.calendar.items import CalendarItem, CallOffItem, ScheduleItem, bring_items_due
from lanthorn.play.clock import DAY, Clock, FollowsTime, TimeSpan, clock
from lanthorn.play.clock.passing import PassTimeUntil
from lanthorn.play.search.findables import Findable, OffersToSearch
from lanthorn.table import (
    Action,
    DateField,
    Feature,
    Field,
    FlagField,
    NumberField,
    Seat,
    Table,
    TextField,
    Transaction,
    View,
)
from lanthorn.value import Value

_SUGGESTED = datetime(1925, 1, 15, 9)

_DATE = DateField("date", _("Date"))
_HOUR = NumberField("hour", _("Hour"), 0, 23, hint=_("From 0, which is midnight, to 23."))
_MOVES = FlagField(
    "moves_items", _("What is set to happen moves with it"), hint=_("Otherwise each thing keeps its date and hour.")
)


def _time_fields(now: Clock) -> tuple[Field, ...]:
    return NumberField("day", _("Day"), 1) if now.epoch is None else _DATE, _HOUR


def _as_fields(now: Clock, hour: int) -> tuple[int, str, int]:
    """An hour of the clock as the hour, date and day of a form."""
    if date := now.date_at(hour):
        return date.hour, date.date().isoformat(), 1
    return hour % DAY, "", hour // DAY + 1


def _scheduling(label: str, now: Clock, item: CalendarItem) -> Action:
    fields = (
        TextField("title", _("What happens"), _("The cult meets")),
        *_time_fields(now),
        TextField("text", _("To read out then"), long=True, optional=True),
        FlagField("announced", _("The players know that it is coming"), hint=_("They see its name and time only.")),
        TextField("notes", _("For you alone"), long=True, optional=True, rare=not item.notes),
    )
    command = ScheduleItem(item.title, *_as_fields(now, item.hour), item.text, item.notes, item.announced, item.id)
    return Action(label, command, fields, "Time", _("You are reminded when its time comes."))


def _how_soon(hours: int) -> str:
    if hours < 2 * DAY:
        return plural("in {count} hour", "in {count} hours", hours)
    return plural("in {count:,} day", "in {count:,} days", round(hours / DAY))


class CalendarItemView(Value):
    id: str
    title: str
    when: str
    soon: str
    hours: int
    """From now."""
    secret: bool
    text: str = ""
    actions: tuple[Action, ...] = ()


def _show(table: Table, item: CalendarItem, seat: Seat) -> CalendarItemView | None:
    if not (seat.is_keeper or item.announced):
        return None
    now = clock(table)
    hours = item.hour - now.hours
    view = CalendarItemView(item.id, item.title, now.when(item.hour), _how_soon(hours), hours, not item.announced)
    if not seat.is_keeper:
        return view
    actions = (
        Action(_("Go on until then"), PassTimeUntil(*_as_fields(now, item.hour)), group="Time", rolls=True, often=True),
        _scheduling(_("Edit"), now, item),
        Action(_("Call it off"), CallOffItem(item.id), group="Time"),
    )
    return view.but(text=item.text or item.notes, actions=actions)


class Calendar(Feature, FollowsTime, OffersToSearch):
    accepts = (SetDate, DropDate, ScheduleItem, CallOffItem)
    views = (View("calendar", CalendarItem, _show),)

    def time_passes(self, tx: Transaction, span: TimeSpan) -> None:
        bring_items_due(tx)

    def findables(self, table: Table, seat: Seat) -> Iterable[Findable]:
        for item in table.all(CalendarItem):
            if seat.is_keeper or item.announced:
                yield Findable("calendar", item.id, item.title, f"{item.text}\n{item.notes}" if seat.is_keeper else "")

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if not seat.is_keeper:
            return
        now = clock(table)
        until = PassTimeUntil(*_as_fields(now, now.hours + 1))
        yield Action(
            _("Go on until"), until, _time_fields(now), "Time", _("Time passes, up to a day and hour."), rolls=True
        )
        yield _scheduling(_("Set something to happen"), now, CalendarItem("", now.hours + DAY, ""))
        date = now.date_at(now.hours) or _SUGGESTED
        moves = [_MOVES] if now.epoch is not None and table.all(CalendarItem) else []
        hint = _("With its weekday and its moon. No time passes by this.")
        yield Action(
            _("Set the date"), SetDate(date.date().isoformat(), date.hour), (_DATE, _HOUR, *moves), "Time", hint
        )
        if now.epoch is not None:
            yield Action(_("Do without a date"), DropDate(), group="Time", hint=_("Days are counted from the first."))
