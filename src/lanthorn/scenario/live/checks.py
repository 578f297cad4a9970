"""Skill and characteristic rolls in prose. A name counts only beside a cue, since "Listen" is also just a word."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import standard_name
from lanthorn.scenario.behaviours import LiveCheck
from lanthorn.scenario.live.phrase import Phrase

_LONGEST_NAME = 40
_NEVER_ROLLED = ("HP", "MP", "HP max", "MP max", "Damage Bonus", "Build", "Move", "Armour")
_ALSO_LABELS = ("History", "Language", "Lore", "Sanity")
_DIFFICULTIES: dict[str, Difficulty] = {
    **dict.fromkeys(("regular", "普通", "常规", "レギュラー"), "regular"),
    **dict.fromkeys(("hard", "困难", "困難", "ハード"), "hard"),
    **dict.fromkeys(("extreme", "极难", "極難", "イクストリーム", "エクストリーム"), "extreme"),
}
_LEVEL = f"(?<![a-z])({'|'.join(_DIFFICULTIES)})(?![a-z])"
_LEVEL_BEFORE = re.compile(
    rf"{_LEVEL}(?:\)| difficulty| success (?:on|in|with|at)(?: an?)?|难度|成功)?[的の]?\s*\Z", re.I
)
_LEVEL_AFTER = re.compile(
    rf"\s*[(（]{_LEVEL}(?: difficulty| success)?[)）]| at {_LEVEL} difficulty|\s*[のでを]\s*{_LEVEL}(?:成功)?", re.I
)

_ANY_CUE = re.compile("roll|check|test|success|定|ロール|に成功")
"""Much quicker to look for than the two that follow."""
_CUE_AFTER = re.compile(
    r"\s(?:skill )?(?:rolls?|checks?|tests?|success(?:es)?)\b|(?:技能)?(?:检定|檢定|鉴定|判定|ロール|に成功)", re.I
)
_CUE_BEFORE = re.compile(
    r"\b(?:roll(?:s|ing)?|check|test)(?: (?:under|against|for|on|their|his|her|an?)){0,2}:?\s", re.I
)
_ARTICLE = re.compile(r"\b(?:an?|successful|failed|hard|extreme|regular|opposed|group|or)\s\Z", re.I)
_OR = re.compile(r"(?:,? (?:or|and)(?: an?)? |, | ?/ ?|或者?|、|または|か)\Z")
_BRACKETED = re.compile(
    r"[〈《【<＜]([^〈《【<＜〉》】>＞]{1,40})[〉》】>＞]|[(（]((?:[^()（）]|\([^()]{1,30}\)){1,80})[)）]"
)
_FAMILY = re.compile(r"(?:Fighting|Firearms|Science|Language|Craft|格斗|射击|科学|近接戦闘|射撃) ?\Z")
_LABEL = re.compile(r"([^:：]{2,40})[:：](?!\s*\d)")
_WORD_START = re.compile(r"(?<![A-Za-z'’])[A-Za-z]|[^\x00-\x7f]")
_WORD_END = re.compile(r"[A-Za-z)](?![A-Za-z'’])")
_UNKNOWN = re.compile(
    r"\b(?:[Aa]n?|successful|Hard|Extreme) (?:Hard |Extreme )?((?:[A-Z][a-z]+ ){1,3})(?:roll|check)\b"
)


def find_checks(text: str) -> Iterator[Phrase]:
    if _ANY_CUE.search(text.lower()):
        for cue in _CUE_AFTER.finditer(text):
            yield from _ending_at(text, cue)
        for cue in _CUE_BEFORE.finditer(text):
            yield from _starting_at(text, cue)
    for found in _BRACKETED.finditer(text):
        yield from _bracketed(text, found)
    if (label := _LABEL.match(text)) and label[1] not in _ALSO_LABELS and _heads_a_roll(label[1]):
        yield from _whole(text, *label.span(1))


def _heads_a_roll(label: str) -> bool:
    """ "Listen:" heads what a roll would find, but "Library:", "Appearance:" and "STR:" head descriptions."""
    return not label.isupper() and (not label.isascii() or _trait(label) in (label, None))


def unknown_skills(text: str) -> Iterator[str]:
    """Names that are written like a skill to roll, but are none."""
    names = (found[1].strip() for found in _UNKNOWN.finditer(text))
    return (name for name in names if not standard_name(name))


def _ending_at(text: str, cue: re.Match[str]) -> Iterator[Phrase]:
    """ "Hard Spot Hidden roll", and each name in "a Charm, Persuade or Fast Talk roll"."""
    end = cue.start()
    level = re.search(rf" ?\({_LEVEL}\)\Z", text[max(0, end - 12) : end], re.I)
    name_end, phrase_end = end - len(level[0]) if level else end, cue.end()
    while named := _name_ending_at(text, name_end):
        phrase = _graded(text, named[0], phrase_end, named[1])
        joint = _OR.search(text, max(0, phrase.start - 10), phrase.start)
        phrase = Phrase(named[0], phrase_end, LiveCheck(named[1], _level(level))) if level else phrase
        if joint and _name_ending_at(text, joint.start()) and isinstance(phrase.does, LiveCheck):
            phrase = phrase._replace(does=phrase.does.but(alternative=True))
        yield phrase
        if not joint:
            return
        name_end = phrase_end = joint.start()


def _name_ending_at(text: str, end: int) -> tuple[int, str] | None:
    for word in _WORD_START.finditer(text, max(0, end - _LONGEST_NAME), end):
        start = word.start()
        name = text[start:end]
        if (trait := _trait(name)) and (not name.islower() or " " in name or _article_before(text, start)):
            return start, trait
    return None


def _article_before(text: str, start: int) -> bool:
    return bool(_ARTICLE.search(text, max(0, start - 12), start))


def _starting_at(text: str, cue: re.Match[str]) -> Iterator[Phrase]:
    """ "Roll Hard Listen"."""
    for word in reversed(list(_WORD_END.finditer(text, cue.end(), cue.end() + _LONGEST_NAME))):
        if phrases := list(_whole(text, cue.end(), word.end())):
            yield phrases[0]
            return


def _bracketed(text: str, found: re.Match[str]) -> Iterator[Phrase]:
    """ "〈目星〉", "(Spot Hidden)" and "(Charm or Hard Persuade)", but not the brackets of "Fighting (Brawl) 40%"."""
    if found[1]:
        if (trait := _trait(found[1])) and not (found[0][0] == "<" and found[1].islower()):
            yield _graded(text, *found.span(), trait)
    elif not _FAMILY.search(text, max(0, found.start() - 12), found.start()):
        start = found.start(2)
        for name in re.split(r"(,? or |, |或|、)", found[2]):
            yield from _whole(text, start, start + len(name))
            start += len(name)


def _whole(text: str, start: int, end: int) -> Iterator[Phrase]:
    """A stretch that is one capitalised name and nothing else, but for its difficulty."""
    level = re.match(rf"{_LEVEL}\s*", text[start:end], re.I)
    name = text[start + (level.end() if level else 0) : end]
    if not name[:1].islower() and (trait := _trait(name)):
        yield Phrase(start, end, LiveCheck(trait, _level(level))) if level else _graded(text, start, end, trait)


def _graded(text: str, start: int, end: int, trait: str) -> Phrase:
    """The check, taking in any difficulty that stands beside it."""
    if level := _LEVEL_BEFORE.search(text, max(0, start - 30), start):
        return Phrase(level.start(), end, LiveCheck(trait, _level(level)))
    if level := _LEVEL_AFTER.match(text, end):
        return Phrase(start, level.end(), LiveCheck(trait, _level(level)))
    return Phrase(start, end, LiveCheck(trait))


def _level(found: re.Match[str]) -> Difficulty:
    return _DIFFICULTIES.get(next(filter(None, found.groups())).lower(), "regular")


@lru_cache(maxsize=8192)
def _trait(name: str) -> str | None:
    name = name.strip("〈《【〉》】")
    # "Science: it takes a Luck" would otherwise pass for a specialisation.
    if len(name) < 2 or ":" in name or name.count("(") != name.count(")"):
        return None
    trait = standard_name(name)
    return None if trait in _NEVER_ROLLED else trait
