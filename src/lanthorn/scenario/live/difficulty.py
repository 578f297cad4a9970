"""The difficulty that stands beside a roll."""

from typing import Final

from lanthorn.rules.levels import Difficulty
from lanthorn.scenario.live.tokens import ProseTokens

LEVELS: Final = ("regular", "hard", "extreme")


def level_at(words: ProseTokens, place: int) -> Difficulty | None:
    return next((level for level in LEVELS if words.has(place, level)), None)


def level_among(words: ProseTokens, places: range) -> Difficulty | None:
    return next(filter(None, (level_at(words, place) for place in places)), None)


def level_before(words: ProseTokens, lead: range) -> int | None:
    """As in "Hard success on a", but not "it is hard for a"."""
    place = words.first(lead, *LEVELS)
    if place is None or (
        words.has(place + 1, "link") and place != lead.start and not words.has(place - 1, "roll_before", "maybe_before")
    ):
        return None
    return place


def level_after(words: ProseTokens, last: int) -> tuple[Difficulty, int] | None:
    """As in "(Hard)", "at Hard difficulty" and "is Hard", with the place where it ends."""
    bracketed = words.has(last + 1, "open")
    place = words.run(last + 1 + bracketed, 1, "link", "of", "skill", "level", "article", "colon", "manner").stop
    if words.has(place, "comma") and words.has(place + 2, "level") and not words.has(place + 2, "succeeded"):
        place += 1
    if not (level := level_at(words, place)):
        return _level_later(words, last)
    end = words.run(place + 1, 1, "level").stop
    if bracketed:
        return (level, end - words.has(end, "comma")) if words.has(end, "close", "comma") else None
    meant = place == last + 1 or end > place + 1 or words.has(end, "stop") or not words.written(place).islower()
    begins_another = words.has(words.run(end, 1, "of", "link", "article").stop, "name") and place > last + 1
    return (level, end - 1) if meant and not begins_another else None


def _level_later(words: ProseTokens, last: int) -> tuple[Difficulty, int] | None:
    """As in "rolls to resist it are made at Hard difficulty". "A Hard success" there would be a better outcome."""
    place = words.until(last + 1, 1, "comma", "open", "name", "or", "and", *LEVELS, reach=10).stop
    level = level_at(words, place)
    return (level, last) if level and words.has(place + 1, "level") and not words.has(place + 1, "succeeded") else None
