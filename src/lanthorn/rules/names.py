"""From a name as somebody wrote it to the English name that sheets use."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from lanthorn.rules.aliases import ALIASES, IDEA_AND_KNOW, SIMPLIFIED
from lanthorn.rules.skills import COMMON, FAMILIES, MODERN, OWN_LANGUAGE, PSYCHIC_SKILLS, SPECIALITIES, UNCOMMON, family
from lanthorn.rules.typed_names import typed_names
from lanthorn.text import JOINERS

CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")
DERIVED = ("HP", "MP", "Sanity", "Luck", "HP max", "MP max", "Sanity max", "Damage Bonus", "Build", "Move", "Armour")
HACK_ABILITIES = ("Fortitude", "Psyche")
"""Those that only the Hack has. Its Dexterity and Education go by the 7th edition's names here."""

AGE = re.compile(r"[aâ]ge|alter|edad|나이|年[齢龄齡]", re.IGNORECASE)

_PARENTS = (*FAMILIES, "Fighting", "Firearms", OWN_LANGUAGE)
_SPECIALISED = re.compile(r"([^(:\[]+)[(:\[](.*)", re.DOTALL)
_OTHER_LANGUAGE = re.compile(r"other[ :,)(-]+(\w.*)", re.IGNORECASE)
# Chinese cards mark a modern skill with an omega.
_UNCOUNTED = SIMPLIFIED | dict.fromkeys(map(ord, "()[]:/-_.・【】〈〉《》ω"))
_UNSEEN = dict.fromkeys(map(ord, JOINERS))
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Only the accents of the Latin alphabet: the marks on kana tell words apart.
_UNACCENTED = dict.fromkeys([*range(0x300, 0x370), *map(ord, "'’")]) | str.maketrans({"œ": "oe"})


def folded(name: str) -> str:
    """A name with case, width, joiners and spacing taken out, for comparing."""
    narrow = name if name.isascii() else unicodedata.normalize("NFKC", name).translate(_UNSEEN)
    return "".join(narrow.casefold().split())


def standard_name(name: str) -> str | None:
    """The English name of a characteristic, derived value or skill; None for one that the rules do not have."""
    return _standard(name, lambda written: _look_up(written) or _translated_traits().get(_plain_key(written)))


def name_in_prose(words: str) -> str | None:
    """The same, for words that may be no name at all. It leaves out the `typed_names`."""
    return _standard(words, _look_up)


def _standard(name: str, look_up: Callable[[str], str | None]) -> str | None:
    if known := look_up(name):
        return known
    parts = _SPECIALISED.fullmatch(unicodedata.normalize("NFKC", name).strip())
    if parts and (parent := look_up(parts[1])) in _PARENTS:
        return _specialised(parent, _unbracketed(parts[2]))
    return None


def is_statistic(standard: str) -> bool:
    """Whether an English name is that of a characteristic or a derived value, and so not of a skill."""
    return standard in CHARACTERISTICS or standard in DERIVED or standard in HACK_ABILITIES


@lru_cache(maxsize=1024)
def is_idea_or_know(name: str) -> bool:
    return _key(name) in map(_key, IDEA_AND_KNOW)


def _specialised(parent: str, speciality: str) -> str:
    if parent == OWN_LANGUAGE or (parent == "Language" and re.match(r"own\b", speciality, re.IGNORECASE)):
        return OWN_LANGUAGE
    if parent == "Language" and (named := _OTHER_LANGUAGE.fullmatch(speciality)):
        speciality = named[1]
    # Chinese may drop the 语 of a language that follows its heading.
    for spelling in (speciality, f"{speciality}语"):
        if (known := _look_up(spelling)) and family(known) == parent and known != parent:
            return known
    # Some Chinese sheets file the sciences under Lore.
    if parent == "Lore" and not speciality.isascii() and family(science := _look_up(speciality) or "") == "Science":
        return science
    written = f"{parent} ({speciality})"
    return _look_up(written) or _translated_specialities().get((parent, _plain_key(speciality)), written)


def _unbracketed(speciality: str) -> str:
    """What follows a family's name, less the brackets round it but not those within it."""
    words = " ".join(speciality.strip("([ ").rstrip(")] ").split())
    return words + ")" * (words.count("(") > words.count(")"))


def _look_up(name: str) -> str | None:
    return _known().get(_key(name))


def _key(name: str) -> str:
    return folded(name).translate(_UNCOUNTED)


def _plain_key(name: str) -> str:
    return unicodedata.normalize("NFD", _key(name)).translate(_UNACCENTED)


def _plain_keys(translation: str) -> set[str]:
    """`Überzeugen` is typed as `Uberzeugen` and as `Ueberzeugen`."""
    return {_plain_key(translation), _plain_key(folded(translation).translate(_UMLAUTS_SPELLED_OUT))}


def nearest_translation(written: str) -> str | None:
    """The English name of the trait whose name in another language this seems to be a slip for."""
    from rapidfuzz import fuzz, process  # Slow to import, and wanted only after a slip.

    best = process.extractOne(_plain_key(written), list(_translated_traits()), scorer=fuzz.ratio, score_cutoff=80)
    return _translated_traits()[best[0]] if best else None


def spellings() -> dict[str, str]:
    """Every way of writing a name that is known, with its English name."""
    hack = (*HACK_ABILITIES, "Coercion", "Teaching", "Toughness")
    names = (*COMMON, *MODERN, *UNCOMMON, *FAMILIES, *hack, *ALIASES)
    bare = {name.partition("(")[2].rstrip(")"): name for name in names if "(" in name}
    others = {alias: name for name, aliases in ALIASES.items() for alias in aliases}
    return bare | others | {name: name for name in names}


@cache
def _known() -> dict[str, str]:
    return {_key(spelling): name for spelling, name in spellings().items()}


@cache
def _translated_traits() -> dict[str, str]:
    """A speciality alone is not among them: French has `Chant` for Singing, and so has many a cultist."""
    traits = {*_known().values(), *PSYCHIC_SKILLS}
    forms = [*_typed_names(), *((skill, skill) for skill in PSYCHIC_SKILLS)]  # In prose, `medium` is only a word.
    return {key: name for name, form in reversed(forms) if name in traits for key in _plain_keys(form)}


@cache
def _translated_specialities() -> dict[tuple[str, str], str]:
    """By the family, and the key of what stands in brackets."""
    found: dict[tuple[str, str], str] = {}
    offered = {each: f"{parent} ({each})" for parent, kinds in SPECIALITIES.items() for each in kinds}
    for name, form in reversed(_typed_names()):
        if "(" in (skill := offered.get(name) or _look_up(name) or name):
            parts = _SPECIALISED.fullmatch(unicodedata.normalize("NFKC", form))
            found |= {(family(skill), key): skill for key in _plain_keys(parts[2] if parts else form)}
    return found


@cache
def _typed_names() -> list[tuple[str, str]]:
    return list(typed_names())
