"""Giving the bonus and penalty dice of a sentence to the roll that they are for."""

from bisect import bisect

from lanthorn.scenario.live.checks import Roll
from lanthorn.scenario.live.tokens import ProseTokens


def with_extra_dice(words: ProseTokens, rolls: list[Roll]) -> list[Roll]:
    starts = [roll[0].first for roll in rolls]
    bonuses: dict[int, int] = {}
    for place in words.places("bonus_die", "penalty_die") if rolls else ():
        if (number := _roll_meant(words, place, rolls, bisect(starts, place))) is not None:
            bonuses.setdefault(number, _count(words, place) * (1 if words.has(place, "bonus_die") else -1))
    return [
        [button._replace(check=button.check.but(bonus=bonuses.get(number, 0))) for button in roll]
        for number, roll in enumerate(rolls)
    ]


def _roll_meant(words: ProseTokens, place: int, rolls: list[Roll], following: int) -> int | None:
    """The roll before it, unless the die is what comes of that roll. Else the roll after it."""
    behind, ahead = words.until(place - 1, -1, reach=30), words.until(place + 1, 1, reach=12)
    is_ahead = following < len(rolls) and rolls[following][0].first in ahead
    if following and (earlier := rolls[following - 1])[-1].last in behind:
        between = range(earlier[-1].last, place)
        lead = words.run(earlier[0].first - 1, -1, "article", "manner", "link", "failed", "succeeded")
        passed_on = words.has(place + 1, "onto") and (is_ahead or words.has(place + 2, "article", "link"))
        outcome = words.among(between, "failed", "succeeded", "otherwise") or words.among(lead, "failed")
        return following - 1 if not (passed_on or outcome) else following if passed_on and is_ahead else None
    if following and not is_ahead and (words.among(behind, "that_roll") or words.among(ahead, "that_roll")):
        return following - 1 if rolls[following - 1][-1].last in words.until(behind.stop - 1, -1, reach=30) else None
    return following if is_ahead else None


def _count(words: ProseTokens, place: int) -> int:
    """Two at most count. Japanese gives the number afterwards."""
    before = words.run(place - 1, -1, "padding", "other").stop
    after = words.run(place + 1, 1, "padding", "times").stop
    near = (before, after) if not words.written(place).isascii() else (before,)
    return 2 if any(words.has(each, "two", "three") or words.written(each) in ("2", "２", "3") for each in near) else 1
