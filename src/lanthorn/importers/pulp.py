"""Recognising a Pulp hero. Other tools' readers keep an archetype and talents as text, and they are found there."""

# plain file: these words are read.
import re

from lanthorn.rules.names import folded
from lanthorn.rules.pulp.archetypes import ARCHETYPES
from lanthorn.rules.pulp.hit_points import derived_hp
from lanthorn.rules.pulp.talents import INSANE_TALENTS, PSYCHIC_SKILLS, TALENTS
from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.rules.sheet import Sheet

_AFTER_THE_NAME = re.compile(r"[:(：].*")
_SPELLINGS = {"outmanoeuvre": "outmaneuver", "hommefatal": "femmefatale"}


def _key(written: str) -> str:
    key = folded(_AFTER_THE_NAME.sub("", written)).replace("-", "").rstrip(".")
    return _SPELLINGS.get(key, key)


def _named(text: str, names: list[str]) -> tuple[str, ...]:
    known = {_key(name): name for name in names}
    written = (each for line in text.splitlines() for each in _AFTER_THE_NAME.sub("", line).split(","))
    return tuple(dict.fromkeys(known[key] for key in map(_key, written) if key in known))


def with_pulp_traits(sheet: Sheet) -> Sheet:
    """As a Pulp sheet, if it names an archetype or a talent of the rules. Its own words for them stay."""
    archetypes = _named(sheet.backstory.get("Archetype", ""), list(ARCHETYPES))
    text = "\n".join(sheet.backstory.get(heading, "") for heading in ("Talent", "Talents"))
    talents, insane = _named(text, list(TALENTS)), _named(text, list(INSANE_TALENTS))
    if sheet.layout != "seventh" or not (archetypes or talents):
        return sheet
    traits = PulpTraits("hero" if archetypes else "villain", True, "".join(archetypes[:1]), talents, "", insane)
    hero = sheet.but(layout="pulp", pulp=traits)
    if sheet.max_hp is not None and sheet.max_hp == derived_hp(hero):
        return hero.but(max_hp=None)
    return hero.but(pulp=traits.but(doubled=False))


def strays_in(traits: PulpTraits) -> tuple[PulpTraits, list[str]]:
    """Without the names that the rules lack, and those names."""
    lists = {
        "talents": (traits.talents, TALENTS),
        "insane_talents": (traits.insane_talents, INSANE_TALENTS),
        "primed": (traits.primed, TALENTS | INSANE_TALENTS),
    }
    strays = [name for names, known in lists.values() for name in names if name not in known]
    strays += [name for name in traits.psychic_costs if name not in PSYCHIC_SKILLS]
    strays += [traits.archetype] if traits.archetype not in ("", *ARCHETYPES) else []
    kept = {
        field: tuple(name for name in dict.fromkeys(names) if name in known) for field, (names, known) in lists.items()
    }
    costs = {name: cost for name, cost in traits.psychic_costs.items() if name in PSYCHIC_SKILLS}
    archetype = traits.archetype if traits.archetype in ARCHETYPES else ""
    return traits.but(**kept, psychic_costs=costs, archetype=archetype), strays
