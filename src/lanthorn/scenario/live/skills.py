"""Skills and characteristics as prose lists them: `Charm, “Fast Talk” or a Hard Language (Latin)`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import is_idea_or_know, is_statistic, standard_name
from lanthorn.rules.skills import FAMILIES, family
from lanthorn.scenario.live.difficulty import LEVELS, level_at
from lanthorn.scenario.live.tokens import ProseTokens
from lanthorn.scenario.live.vocabulary import Role

_BETWEEN: tuple[Role, ...] = ("or", "and", "comma", "slash")
_PLAIN_BRACKETS = ("《》", "「」", "『』", "[]")
"""They mark skills in many books, but also speech and titles, so an ordinary word needs more."""


class SkillMention(NamedTuple):
    trait: str
    first: int
    last: int
    """With its brackets and whatever else belongs to the name."""
    lower_case: bool
    ordinary: bool
    """Whether the same words often mean something else: "History", "Latin", "Size"."""
    marked: bool = False
    """Whether its form alone makes it a roll: 〈Listen〉, POW×5."""
    quoted: bool = False
    difficulty: Difficulty | None = None
    """One that follows it in brackets."""


def lists_of_skills(words: ProseTokens) -> Iterator[list[SkillMention]]:
    listed: list[SkillMention] = []
    for place in words.places("name"):
        if listed and place <= listed[-1].last:
            continue
        mentions = _mentions(words, place)
        if listed and not _joined(words, listed[-1], mentions[0]):
            yield listed
            listed = []
        listed += mentions
    if listed:
        yield listed


def _joined(words: ProseTokens, one: SkillMention, other: SkillMention) -> bool:
    joint = words.run(one.last + 1, 1, *_BETWEEN)
    cue = words.among(joint, "or") and words.has(joint.stop, "roll_before")
    lead = words.run(joint.stop + cue, 1, "article", "manner", "of", "level", *LEVELS)
    if not joint or lead.stop < other.first or one.lower_case != other.lower_case:
        return False
    # In "For all his Charm, a Listen roll…" the comma ends a clause.
    return words.among(joint, "or", "and", "slash") or not words.among(lead, "article")


def _mentions(words: ProseTokens, place: int) -> list[SkillMention]:
    """One, but for such as "Science (Biology or Zoology)"."""
    name, trait = words.written(place), words[place].trait
    ordinary = (
        words.has(place, "ordinary")
        or trait in FAMILIES
        or family(trait) not in (trait, "Science")
        or (is_statistic(trait) and trait != "Luck" and not is_idea_or_know(name))
    )
    abbreviated = name.upper() in (trait, "SAN", "SC") and not words.has(place, "link")  # "Con" is Spanish.
    bare = SkillMention(trait, place, place, name[0].islower() and not abbreviated, ordinary)
    *others, mention = _specialised(words, bare) or [bare]
    return [*others, _enclosed(words, _with_suffixes(words, mention))]


def _specialised(words: ProseTokens, mention: SkillMention) -> list[SkillMention]:
    place = mention.first
    if words.has(place + 1, "open") and not level_at(words, place + 2):
        inside = words.until(place + 2, 1, "close", "number", "dice", "roll_after", reach=12)
        last = inside.stop if words.has(inside.stop, "close") else None
    elif words.has(place + 1, "colon"):  # As in 射击：手枪. An unknown speciality has to be seen to end.
        inside = words.until(place + 2, 1, "arrow", "roll_after", "skill_close", "quote", "comma", reach=5)
        if family(words[place + 2].trait) == mention.trait:
            inside = range(place + 2, place + 3)
        elif not words.has(inside.stop, "arrow", "skill_close"):
            return []
        last = inside.stop - 1
    else:
        return []
    if last is None or not inside:
        return []
    cuts = [inside.start - 1, *(each for each in inside if words.has(each, "or", "comma")), inside.stop]
    parts = [(before + 1, after - 1) for before, after in pairwise(cuts) if after > before + 1]
    found = []
    for start, end in parts:
        speciality = words.written(start, end)
        trait = standard_name(f"{words.written(place)} ({speciality})")
        if not (trait := trait or standard_name(f"{mention.trait} ({speciality})")):
            return []
        first, final = place if start == inside.start else start, last if end == inside[-1] else end
        found.append(mention._replace(trait=trait, ordinary=False, first=first, last=final))
    return found


def _with_suffixes(words: ProseTokens, mention: SkillMention) -> SkillMention:
    """Taking in "(STR)" after "Strength", "×5" and "(Hard)"."""
    after = mention.last + 1
    if words.has(after, "open") and words.has(after + 2, "close") and words[after + 1].trait == mention.trait:
        after += 3
    elif words.has(after, "name") and words[after].trait == family(mention.trait):
        after += 1
    if words.has(after, "times") and words.has(after + 1, "number") and is_statistic(mention.trait):
        # POW×5 is a roll, but "Sanity = POW×5" and "POW×5 yards" are sums.
        is_sum = words.written(mention.first - 1) == "=" or words.has(after + 2, "other")
        mention = mention._replace(marked=not is_sum and words.written(after + 1) in tuple("12345１２３４５"))
        after += 2
    if words.has(after, "open"):
        terms = words.run(after + 1, 1, "level", "colon", *LEVELS)
        if (level := words.first(terms, *LEVELS)) is not None and words.has(terms.stop, "close"):
            mention, after = mention._replace(difficulty=level_at(words, level)), terms.stop + 1
    return mention._replace(last=after - 1)


def _enclosed(words: ProseTokens, mention: SkillMention) -> SkillMention:
    before, after = mention.first - 1, mention.last + 1
    enclosed = mention._replace(first=before, last=after)
    if words.written(before) + words.written(after) in _PLAIN_BRACKETS:
        return enclosed._replace(marked=not (mention.lower_case or mention.ordinary), quoted=True)
    if words.has(before, "skill_open") and words.has(after, "skill_close"):
        return enclosed._replace(marked=not mention.lower_case)
    return enclosed._replace(quoted=True) if words.has(before, "quote") and words.has(after, "quote") else mention
