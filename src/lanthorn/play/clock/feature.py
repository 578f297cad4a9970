"""The clock as the page shows it, with its date and moon, and the Keeper's buttons for it."""

from collections.abc import Iterable

from lanthorn.language import _, dated
from lanthorn.play.clock.passing import MOST_AT_ONCE, EndSession, PassTime, PassTimeUntil, Unit
from lanthorn.play.clock.state import DAY, clock
from lanthorn.rules.moon import MoonPhase, moon_phase
from lanthorn.table import (
    Action,
    Choice,
    ChoiceField,
    Feature,
    NumberField,
    Seat,
    Table,
    TableInfo,
    View,
)
from lanthorn.value import Value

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
            (NumberField("amount", _("How many"), 1, MOST_AT_ONCE), units),
            "Time",
            due,
            rolls=True,
        )
        yield Action(_("End the session"), EndSession(), group="Time", hint=due, confirm=True, rolls=True)
