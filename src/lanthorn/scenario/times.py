"""Times as an author writes them: `16 October 1926, 6 pm`, `day 2, 21:00`, `after 3 hours` or `午後9時`."""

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
_CJK_WEEKDAY = r"(?: ?\([月火水木金土日](?:曜日?)?\)| ?[月火水木金土日]曜日?| ?(?:星期|[周週])[一二三四五六日天])?"
_YEAR = r"(?:,? (?P<year>\d{4}))?"
_DATES = tuple(
    re.compile(_WEEKDAY + each, re.I)
    for each in (
        r"(?P<year>\d{4}) ?[-/.] ?(?P<month>\d{1,2}) ?[-/.] ?(?P<day>\d{1,2})",
        rf"(?:(?P<year>\d{{4}}) ?年 ?)?(?P<month>\d{{1,2}}) ?月 ?(?P<day>\d{{1,2}})[日号號]?{_CJK_WEEKDAY}",
        rf"{_DAY} (?:of )?{_MONTH}{_YEAR}",
        rf"{_MONTH} {_DAY}(?!\d|:\d){_YEAR}",
    )
)
_DAY_NUMBER = re.compile(r"day (\d{1,4})|第 ?(\d{1,4}) ?[天日]|(\d{1,4})日目", re.I)
_HOUR = re.compile(
    r"""(?:T|\ ?[-–—:,]?\ ?(?:at\ )?)
    (?: (?P<word>midnight|noon|midday)\b
      | (?P<hour>\d{1,2})(?=[:.h]\d\d|h|\ ?[ap]\.?m\b)
        (?:[:.h](?P<minute>\d\d)(?::\d\d)?|h)? (?:\ ?(?P<half>[ap])\.?m\b\.?)? )""",
    re.I | re.X,
)
_MORNING = ("午前", "朝", "上午", "早上", "凌晨")
_AFTERNOON = ("午後", "夕方", "下午", "傍晚")
_NIGHT = ("深夜", "夜", "晚上")
_CJK_HOUR = re.compile(
    rf"""\ ?[-–—:,、の]?\ ?
    (?: (?P<part>{"|".join((*_MORNING, *_AFTERNOON, *_NIGHT))})?\ ?(?P<hour>\d{{1,2}})
        (?: :(?P<clock>\d\d) | \ ?[时時点點](?![間间])[钟鐘]?(?:(?P<minute>\d{{1,2}})分|(?P<half>半))? )
      | (?P<midnight>真夜中|午夜) | 正午 )""",
    re.X,
)
_DELAYS = (
    re.compile(r"(?:after|in|\+) ?(\d{1,4}|an?) ?(hour|day|week)s?\b", re.I),
    re.compile(r"(\d{1,4}) ?[个個]?(時間|小[时時]|[日天]|週間?|周)[後后]"),
)
_HOURS = {
    **dict.fromkeys(("hour", "時間", "小时", "小時"), 1),
    **dict.fromkeys(("day", "日", "天"), 24),
    **dict.fromkeys(("week", "週間", "週", "周"), 24 * 7),
}
_JOINT = " ,:.;-–—·、"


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
    if delay := _first_match(_DELAYS, rest):
        count = int(delay[1]) if delay[1].isdecimal() else 1
        return WrittenTime(delay=count * _HOURS[delay[2].lower()]), rest[delay.end() :].lstrip(_JOINT)
    try:
        when, rest = _day(rest, starts)
        if found := _HOUR.match(rest):
            rest = rest[found.end() :]
            if when == WrittenTime():  # As in "9 pm on 17 October".
                when, rest = _day(re.sub(r"\A,? (?:on (?=\d|day|[A-Z]))?", "", rest), starts)
            when = when._replace(hour=_hour(found))
        elif found := _CJK_HOUR.match(rest):
            when, rest = when._replace(hour=_cjk_hour(found)), rest[found.end() :]
        when.on_its_date()
    except (ValueError, OverflowError):
        return None
    return (when, rest.lstrip(_JOINT)) if when != WrittenTime() else None


def _first_match(patterns: tuple[re.Pattern[str], ...], text: str) -> re.Match[str] | None:
    return next(filter(None, (each.match(text) for each in patterns)), None)


def _day(text: str, starts: datetime | None) -> tuple[WrittenTime, str]:
    if found := _first_match(_DATES, text):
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


def _cjk_hour(found: re.Match[str]) -> int:
    if not found["hour"]:
        return 24 if found["midnight"] else 12
    hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or found["clock"] or 0)
    if hour > 24 or minute > 59:
        raise ValueError
    if found["part"] in _MORNING:
        hour %= 12
    elif found["part"] in _AFTERNOON:
        hour = hour % 12 + 12
    elif found["part"] in _NIGHT and hour <= 12:
        hour += 12 if hour > 5 else 24  # The small hours belong to the evening before them.
    return hour + (minute > 0)
