"""Times as an author writes them: `16 October 1926, 6 pm`, `day 2, 21:00`, `midnight` or `after 3 hours`."""

# plain file: the words that are searched for

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

_NAMES = "january february march april may june july august september october november december"
_MONTHS = [name[:3] for name in _NAMES.split()]
_MONTH = rf"(?P<month>{'|'.join((*_NAMES.split(), 'sept', *_MONTHS))})\b\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_DATES = tuple(
    re.compile(_WEEKDAY + each, re.I)
    for each in (
        r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d{1,2}) ?[-/.月] ?(?P<day>\d{1,2})日?",
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} {_DAY}(?!\d|:\d){_YEAR}",
    )
)
_DAY_NUMBER = re.compile(r"day (\d{1,4})|第 ?(\d{1,4}) ?[天日]|(\d{1,4})日目", re.I)
_HOUR = re.compile(
    r"""(?:T|,?\ ?(?:at\ )?)
    (?: (?P<word>midnight|noon|midday)\b
      | (?P<hour>\d{1,2})(?=[:.h]\d\d|[h时時点]|\ ?[ap]\.?m\b)
        (?:[:.h](?P<minute>\d\d)(?::\d\d)?|[h时時点])? (?:\ ?(?P<half>[ap])\.?m\b\.?)? )""",
    re.I | re.X,
)
_DELAY = re.compile(r"(?:after|in|\+) ?(\d{1,4}|an?) ?(hour|day|week)s?\b", re.I)
_HOURS = {"hour": 1, "day": 24, "week": 24 * 7}
_JOINT = " ,:.;-–—·"


class WrittenTime(NamedTuple):
    """Whichever parts were given. The clock counts whole hours, so one with minutes is the hour after."""

    on: date | None = None
    day: int | None = None
    hour: int | None = None
    """Midnight, as a word, ends its day and is 24."""
    delay: int | None = None

    def on_its_date(self) -> datetime | None:
        return datetime.combine(self.on, time()) + timedelta(hours=self.hour or 0) if self.on else None


def read_time(text: str, starts: datetime | None = None) -> tuple[WrittenTime, str] | None:
    """The time that a text opens with, and the rest. A date with no year is the first such from `starts`."""
    text = " ".join(text.split())
    narrow = "".join(plain if len(plain := unicodedata.normalize("NFKC", each)) == 1 else each for each in text)
    found = _opening_time(narrow, starts)
    return found and (found[0], text[len(text) - len(found[1]) :])


def _opening_time(rest: str, starts: datetime | None) -> tuple[WrittenTime, str] | None:
    if delay := _DELAY.match(rest):
        count = int(delay[1]) if delay[1].isdecimal() else 1
        return WrittenTime(delay=count * _HOURS[delay[2].lower()]), rest[delay.end() :].lstrip(_JOINT)
    try:
        when, rest = _day(rest, starts)
        if found := _HOUR.match(rest):
            rest = rest[found.end() :]
            if when == WrittenTime():  # As in "9 pm on 17 October".
                when, rest = _day(re.sub(r"\A,? (?:on (?=\d|day|[A-Z]))?", "", rest), starts)
            when = when._replace(hour=_hour(found))
        when.on_its_date()
    except (ValueError, OverflowError):
        return None
    return (when, rest.lstrip(_JOINT)) if when != WrittenTime() else None


def _day(text: str, starts: datetime | None) -> tuple[WrittenTime, str]:
    if found := next(filter(None, (each.match(text) for each in _DATES)), None):
        return WrittenTime(_date(found, starts)), text[found.end() :]
    if found := _DAY_NUMBER.match(text):
        return WrittenTime(day=int(found[found.lastindex or 0])), text[found.end() :]
    return WrittenTime(), text


def _date(found: re.Match[str], starts: datetime | None) -> date:
    month = int(found["month"]) if found["month"].isdecimal() else _MONTHS.index(found["month"][:3].lower()) + 1
    day = int(found["day"])
    if found["year"]:
        return date(int(found["year"]), month, day)
    if starts is None:
        raise ValueError
    return date(starts.year + ((month, day) < (starts.month, starts.day)), month, day)


def _hour(found: re.Match[str]) -> int:
    if found["word"]:
        return 24 if found["word"].lower() == "midnight" else 12
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > (12 if found["half"] else 24) or minute > 59:
        raise ValueError
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    return hour + (minute > 0)
