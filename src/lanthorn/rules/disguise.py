"""Taking a name out of what is written on a sheet, so that “Ghoul claws” do not say whose they are."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import count

from lanthorn.rules.fight.weapons import UNARMED, WEAPONS
from lanthorn.rules.names import spellings
from lanthorn.rules.sheet import Sheet

_SMALL_WORDS = frozenset({"the", "and", "from", "with"})  # plain: sought
_SHORTEST_WORD = 3
_SHORTEST_STEM = 4
_LEFT_OVER = re.compile(r"[(（]\s*[)）]|^[\s:,\-的の]+|(?:[\s:,\-]|\b(?:of|the)\b)+$", re.IGNORECASE)


def rewording(sheet: Sheet, true_name: str) -> dict[str, str]:
    """For each text of a sheet that holds a true name or a word of it, another that does not. No two become one."""
    pattern, taken, changes = _telltale(true_name, sheet.kind), set(_texts(sheet)), {}
    for text in dict.fromkeys(_texts(sheet)):
        if pattern and text not in _in_the_rules() and pattern.search(text):
            rest = " ".join(_LEFT_OVER.sub("", pattern.sub("", text)).split())
            rest = rest[:1].upper() + rest[1:] or "?"
            numbered = (f"{rest} {number}" if number > 1 else rest for number in count(1))
            changes[text] = next(each for each in numbered if each not in taken)
            taken.add(changes[text])
    return changes


def reworded(sheet: Sheet, changes: Mapping[str, str]) -> Sheet:
    def new(text: str) -> str:
        return changes.get(text, text)

    return sheet.but(
        occupation=new(sheet.occupation),
        skills={new(skill): value for skill, value in sheet.skills.items()},
        weapons=tuple(weapon.but(name=new(weapon.name), skill=new(weapon.skill)) for weapon in sheet.weapons),
        gear=tuple(map(new, sheet.gear)),
    )


def _texts(sheet: Sheet) -> Iterator[str]:
    """What players can be told of in a fight or a roll, or read if the character is lent to them."""
    yield from (text for weapon in sheet.weapons for text in (weapon.name, weapon.skill))
    yield from (*sheet.skills, *sheet.gear, sheet.occupation)


@lru_cache(maxsize=1024)
def _telltale(true_name: str, alias: str) -> re.Pattern[str] | None:
    """The words of a true name that its alias lacks."""
    words = set(re.findall(r"[^\W\d_]+", true_name.lower())) - _SMALL_WORDS - set(re.findall(r"\w+", alias.lower()))
    telling = [word for word in words if len(word) >= _SHORTEST_WORD or not word.isascii()] or words
    patterns = map(_forms, sorted(telling, key=lambda word: (-len(word), word)))
    return re.compile("|".join(patterns), re.IGNORECASE) if telling else None


def _forms(word: str) -> str:
    """With any ending, or leading a compound, unless it is so short that it begins other words by chance."""
    if word[0] >= "\u2e80":  # Chinese, Japanese and Korean need no gap round it.
        return word
    if len(word) < _SHORTEST_STEM:
        return rf"\b{word}(?:e?s|ish)?\b(?:['’]s?)?"
    stem = re.sub("[аеийоыья]$", "", word)  # A Russian ending takes the place of these.
    return rf"\b{stem}\w*(?:['’]s?)?"


@cache
def _in_the_rules() -> frozenset[str]:
    """Anybody may have these, and the rules go by their names."""
    return frozenset((*spellings().values(), *(weapon.name for weapon in (UNARMED, *WEAPONS))))
