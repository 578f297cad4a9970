"""The words that prose calls for dice with, and the part that each can play. `words/` has a file for each language."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

from lanthorn.rules.aliases import SIMPLIFIED
from lanthorn.rules.names import CHARACTERISTICS, spellings

Role = Literal[
    # What shows that a name is to be rolled. The `maybe` ones count only beside a name that has its capital.
    "roll_after",  # Listen ROLL
    "maybe_after",  # Listen TEST
    "roll_before",  # ROLL Listen
    "maybe_before",  # SUCCEEDS at Listen
    "means",  # USE "Listen": enough with quotation marks, or with `finds` after the name
    "finds",
    # What may stand between such a word and the name.
    "link",  # roll UNDER THEIR POW
    "skill",  # Listen SKILL roll
    "article",
    "manner",  # a PUSHED Listen roll
    "or",
    "and",
    # The terms of a roll.
    "regular",
    "hard",
    "extreme",
    "level",  # Hard DIFFICULTY
    "opposed",
    "versus",
    "combined",
    "group",
    "bonus_die",
    "penalty_die",
    "onto",  # a bonus die TO the next roll
    "that_roll",  # THIS ROLL has a bonus die
    # Amounts, and what they are amounts of.
    "one",
    "two",
    "three",
    "points",
    "of",
    "padding",  # 1D6 FURTHER damage
    "damage",
    "sanity",
    "hit_points",
    "mythos",
    "damage_bonus",
    "other",  # 1D6 HOURS
    "each_round",
    # What is done with an amount. The `after` ones may come well after it, as Japanese verbs do.
    "lose",
    "gain",
    "suffer",
    "reduce",  # Of Sanity it is a loss, and of damage it is none.
    "spare",  # ABSORBS 3 damage, MORE THAN 3 damage: nobody is dealt it
    "lose_after",
    "gain_after",
    "suffer_after",
    "spare_after",
    # How a roll came out.
    "succeeded",
    "failed",
    "otherwise",
    # Names of skills and characteristics.
    "name",
    "ordinary",  # Also an everyday word or a heading, so that it takes more to make it a roll.
    "idioms",  # Listed only so that the words inside them are not read.
    "endings",
    # Figures and punctuation, which are the same in every language.
    "number",
    "dice",
    "stop",
    "line",
    "comma",
    "colon",
    "arrow",
    "slash",
    "plus",
    "minus",
    "times",
    "percent",
    "open",
    "close",
    "quote",
    "skill_open",
    "skill_close",
]

_PUNCTUATION: dict[Role, str] = {
    "stop": ". ! ? 。 \0",
    "comma": ", ; 、",
    "colon": ":",
    "arrow": "→ ⇒ ➡ ➔ -> =>",
    "slash": "/",
    "plus": "+",
    "minus": "-",
    "times": "× x *",
    "percent": "%",
    "open": "( [",
    "close": ") ]",
    "quote": "\" ' “ ” ‘ „ « » 「 」 『 』",
    "skill_open": "〈 《 【 <",
    "skill_close": "〉 》 】 >",
}
_MEASURES: dict[str, Role] = {
    "Sanity": "sanity",
    "HP": "hit_points",
    "Cthulhu Mythos": "mythos",
    "Damage Bonus": "damage_bonus",
}
_NEVER_ROLLED = ("HP", "MP", "HP max", "MP max", "Sanity max", "Damage Bonus", "Build", "Move", "Armour")
_IN_ANY_CASE = (*CHARACTERISTICS, "SAN", "SC", "HP", "MP", "DB")

_POOL = r"(?:\d{0,3}d|\d{1,3}w)(?:[2-9]|[1-9]\d{1,2})(?!\d)"
_TERM = rf" ?[+-] ?(?:{_POOL}|\d{{1,3}}(?![\d/%]|[dw]\d))"
_DICE = rf"{_POOL}(?: ?[×x*] ?\d{{1,3}}(?!\d)|(?:{_TERM}){{0,5}})"
ATOM = re.compile(rf"(?P<dice>{_DICE})|[a-zß]+|(?P<number>\d+(?:\.\d+|,\d{{3}})*)|[^\s]|\n", re.ASCII)
"""In plain text: dice, a word, a number, or else one character, since Chinese and Japanese have no spaces."""


class _Plain(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter = unicodedata.normalize("NFKC", chr(code)).lower()
        base = unicodedata.normalize("NFD", letter)[0]
        plain = self[code] = base if base.isascii() else letter[0]
        return plain


_PLAIN = _Plain(SIMPLIFIED | {ord("’"): "'", ord("−"): "-", ord("–"): "-"})


def plain(text: str) -> str:
    """Without case, width, accents or traditional characters. Each character keeps its place."""
    return text.lower() if text.isascii() else text.translate(_PLAIN)


@dataclass(slots=True)
class VocabularyEntry:
    """A word or phrase, and by their next atom the longer ones that begin with it."""

    roles: frozenset[Role] = frozenset()
    trait: str = ""
    """The English name of the skill or characteristic, if it is one."""
    in_capitals: frozenset[Role] = frozenset()
    """Its further roles as an abbreviation: FOR is French for STR, and "for" is not."""
    longer: dict[str, "VocabularyEntry"] = field(default_factory=dict)

    def add(self, phrase: str, *roles: Role, trait: str = "") -> None:
        entry = self
        for atom in ATOM.finditer(plain(phrase)):
            entry = entry.longer.setdefault(atom[0], VocabularyEntry())
        entry.trait = trait or entry.trait
        if phrase.isascii() and phrase.isupper() and phrase not in _IN_ANY_CASE:
            entry.in_capitals |= set(roles)
        else:
            entry.roles |= set(roles)

    def add_name(self, spelling: str, trait: str) -> None:
        rolled: tuple[Role, ...] = () if trait in _NEVER_ROLLED else ("name",)
        self.add(spelling, *rolled, _MEASURES.get(trait, "other"), trait=trait)


@cache
def vocabulary() -> VocabularyEntry:
    """Every language at once, since books mix them."""
    root = VocabularyEntry()
    for role, marks in _PUNCTUATION.items():
        for mark in marks.split(" "):
            root.add(mark, role)
    root.add("\n", "line", "stop")
    for spelling, trait in spellings().items():
        if "(" not in spelling and len(spelling) > 1:
            root.add_name(spelling, trait)
    for file in sorted((files(__package__) / "words").iterdir(), key=str):
        language = tomllib.loads(file.read_text(encoding="utf-8"))
        for trait, names in language.pop("names").items():
            for name in _listed(names):
                root.add_name(name, trait)
        for role, phrases in msgspec.convert(language, dict[Role, str]).items():
            for phrase in _listed(phrases):
                root.add(phrase, role)
    return root


@cache
def endings() -> tuple[str, ...]:
    """The last parts of compound words."""
    return tuple(word for word, entry in vocabulary().longer.items() if "endings" in entry.roles)


@cache
def subjects() -> dict[str, list[frozenset[str]]]:
    """The atoms of each word for something that is rolled, lost or gained, by the first of them."""

    def within(entry: VocabularyEntry, atoms: frozenset[str]) -> Iterator[frozenset[str]]:
        if entry.roles & {"name", "damage", "hit_points", "bonus_die", "penalty_die"}:
            yield atoms
        for atom, longer in entry.longer.items():
            yield from within(longer, atoms | {atom})

    found = {atom: list(within(entry, frozenset({atom}))) for atom, entry in vocabulary().longer.items()}
    return {atom: names for atom, names in found.items() if names}


def _listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",")]
