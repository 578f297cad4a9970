"""From a name as somebody wrote it to the English name that sheets use."""

import re
import unicodedata
from functools import cache

from lanthorn.rules.aliases import ALIASES
from lanthorn.rules.skills import COMMON, FAMILIES, MODERN, OWN_LANGUAGE, UNCOMMON

CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")
_DERIVED = ("HP", "MP", "Sanity", "Luck", "HP max", "MP max", "Sanity max", "Damage Bonus", "Build", "Move", "Armour")

_SPECIALISED = re.compile(r"([^(:]+)[(:](.+?)\)?")


def folded(name: str) -> str:
    """A name with case, width and spacing taken out, for comparing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def standard_name(name: str) -> str | None:
    """The English name of a characteristic, derived value or skill; None for one that the rules do not have."""
    if known := _known().get(folded(name)):
        return known
    parts = _SPECIALISED.fullmatch(unicodedata.normalize("NFKC", name).strip())
    if parts and (parent := _known().get(folded(parts[1]))) in (*FAMILIES, "Fighting", "Firearms"):
        specialised = f"{parent} ({parts[2].strip()})"
        return _known().get(folded(specialised), specialised)
    return None


def is_statistic(standard: str) -> bool:
    """Whether an English name is that of a characteristic or a derived value, and so not of a skill."""
    return standard in CHARACTERISTICS or standard in _DERIVED or standard in ("Fortitude", "Psyche")


@cache
def _known() -> dict[str, str]:
    derived = ("Dodge", OWN_LANGUAGE, "Fighting", "Firearms")
    hack = ("Fortitude", "Psyche", "Coercion", "Teaching", "Toughness")
    names = (*COMMON, *MODERN, *UNCOMMON, *FAMILIES, *derived, *hack, *ALIASES)
    bare = {folded(name.partition("(")[2].rstrip(")")): name for name in (*COMMON, *UNCOMMON) if "(" in name}
    others = {folded(alias): name for name, aliases in ALIASES.items() for alias in aliases}
    return bare | others | {folded(name): name for name in names}
