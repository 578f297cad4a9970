"""Skill and characteristic rolls in prose. A name counts only beside a cue, since "Listen" is also just a word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lanthorn.rules.names import CHARACTERISTICS, standard_name
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.live.difficulty import LEVELS, level_after, level_among, level_at, level_before
from lanthorn.scenario.live.skills import SkillMention, lists_of_skills
from lanthorn.scenario.live.tokens import ProseTokens
from lanthorn.scenario.live.vocabulary import Role

_KINDS: tuple[Role, ...] = ("opposed", "combined", "group")
_BEFORE: tuple[Role, ...] = (
    *("roll_before", "maybe_before", "link", "of", "article", "manner", "level", "skill_open"),
    *LEVELS,
    *_KINDS,
)
_AFTER: tuple[Role, ...] = ("roll_after", "maybe_after", "skill", "level", *LEVELS, *_KINDS)
_UNKNOWN = re.compile(
    r"\b(?:[Aa]n?|successful|Hard|Extreme) (?:Hard |Extreme )?((?:[A-Z][a-z]+ ){1,3})(?:roll|check)\b"
)


class FoundCheck(NamedTuple):
    first: int
    last: int
    check: LiveCheck


Roll = list[FoundCheck]
"""One call for a roll, with a button for each skill that may be used."""


class _SkillContext(NamedTuple):
    """A list of skills among the words that may speak of it."""

    skills: list[SkillMention]
    before: range
    """Going backwards."""
    after: range


def find_rolls(words: ProseTokens) -> Iterator[Roll]:
    done = -1
    for skills in lists_of_skills(words):
        if skills[0].first <= done:  # The other side of an opposed roll.
            continue
        setting = _setting(words, skills)
        opponent = _opponent(words, setting)
        if _is_called_for(words, setting) or (opponent is not None and _is_matched(words, setting, opponent)):
            yield _roll(words, setting, opponent)
            done = opponent or done


def unknown_skills(text: str) -> Iterator[str]:
    """Names that are written like a skill to roll, but are none."""
    names = (found[1].strip() for found in _UNKNOWN.finditer(text))
    return (name for name in names if not standard_name(name))


def _setting(words: ProseTokens, skills: list[SkillMention]) -> _SkillContext:
    start, end = skills[0].first - 1, skills[-1].last + 1
    if words.has(start, "colon") and words.has(start - 1, "roll_before", "roll_after"):
        start -= 1
    hyphenated = words.has(end, "minus") and words.touch(end)  # Horchen-Probe
    wrapped = words.has(end, "line") and words.has(end + 1, "roll_after") and not words.written(end + 1).istitle()
    end += hyphenated or wrapped
    return _SkillContext(skills, words.run(start, -1, *_BEFORE), words.run(end, 1, *_AFTER))


def _is_called_for(words: ProseTokens, setting: _SkillContext) -> bool:
    skills, before, after = setting
    first, following = skills[0], skills[-1].last + 1
    proper = not first.lower_case or " " in words.written(first.first, first.last)
    if words.among(after, "roll_after") and (proper or words.among(before, "article", "manner", *LEVELS, *_KINDS)):
        return True
    if _has_a_score(words, following):
        return False
    cued = words.among(range(before.stop + 1, skills[-1].first), "roll_before")
    if cued and (proper or not first.ordinary):
        return True
    if not proper:
        return False
    if words.among(before, "maybe_before") or words.among(after, "maybe_after"):
        # Neither "checks Library of Congress records" nor "throws the axe" is a roll.
        return not (first.ordinary and (words.has(following, "of") or words.has(before.start, "name")))
    if any(skill.marked or skill.difficulty for skill in skills) or words.has(following, "arrow"):
        return True
    used = words.has(before.stop, "means")
    signs = (first.quoted, used, words.has(after.stop, "finds"), first.quoted and words.among(after, "skill"))
    return sum(signs) >= 2 or _stands_alone(words, setting)


def _has_a_score(words: ProseTokens, place: int) -> bool:
    """As in a stat block: "Listen 45%", "Listen: 45", "Listen (45%)", "Listen +5"."""
    return words.has(words.run(place, 1, "colon", "open", "plus", "minus").stop, "number")


def _stands_alone(words: ProseTokens, setting: _SkillContext) -> bool:
    """Whether the list is all that a pair of brackets holds, or is the label of a line or sentence."""
    skills, following = setting.skills, setting.skills[-1].last + 1
    level = words.run(skills[0].first - 1, -1, "level", *LEVELS)
    graded = words.among(level, *LEVELS)
    everyday = all(skill.ordinary for skill in skills) and not graded
    if words.has(level.stop, "open", "skill_open") and words.has(following, "close", "skill_close"):
        return not everyday or words.written(skills[0].first) in CHARACTERISTICS
    labels = words.has(level.stop, "stop") and words.has(following, "colon") and not words.has(following + 1, "dice")
    return (labels and not everyday) or (graded and words.written(level[-1])[0].isupper())


def _opponent(words: ProseTokens, setting: _SkillContext) -> int | None:
    """Where the other side's skill is named, as in "STR roll against the ghoul's STR"."""
    start = setting.skills[-1].last + 1
    versus = words.first(range(start, words.run(setting.after.stop, 1, "open", "comma").stop + 1), "versus")
    if versus is None:
        return None
    place = words.until(versus + 1, 1, "name", "comma", "roll_after", "or", "and", reach=7).stop
    return place if words.has(place, "name") and not words.written(place)[0].islower() else None


def _is_matched(words: ProseTokens, setting: _SkillContext, opponent: int) -> bool:
    """One skill against another is a roll without saying so."""
    return not setting.skills[0].lower_case and not words.has(opponent + 1, "colon")


def _roll(words: ProseTokens, setting: _SkillContext, opponent: int | None) -> Roll:
    skills, before, after = setting
    cues = [place for place in after if words.has(place, "roll_after", "maybe_after")]
    last = cues[-1] if cues else skills[-1].last
    shared, last = level_after(words, last) or (level_among(words, range(after.start, last)), last)
    opposed = opponent is not None or words.among(before, "opposed") or words.among(after, "opposed")
    group = words.among(before, "group") or words.among(after, "group")
    roll: Roll = []
    carried = None
    for skill in skills:
        lead = range(skill.first - 1, roll[-1].last, -1) if roll else before
        level = level_before(words, lead)
        if level is not None or words.among(lead, "article"):
            carried = None if level is None else level_at(words, level)
        check = LiveCheck(
            skill.trait,
            skill.difficulty or carried or shared or skills[-1].difficulty or "regular",
            alternative=bool(roll),
            against=(skill.trait if opponent is None else words[opponent].trait) if opposed else "",
            group=group,
        )
        roll.append(
            FoundCheck(skill.first if level is None else level, last if skill is skills[-1] else skill.last, check)
        )
    if len(roll) == 2 and (words.among(before, "combined") or words.among(after, "combined")):
        either = words.among(range(roll[0].last, roll[1].first), "or")
        return [
            FoundCheck(roll[0].first, last, roll[0].check.but(second=skills[1].trait, need="any" if either else "all"))
        ]
    return roll
