"""Recognising a Pulp hero. Other tools' readers keep an archetype and talents as text, and they are found there."""

# plain file: these words are read.
import re
from collections.abc import Callable, Collection, Container, Iterable
from functools import cache
from typing import get_args

from lanthorn.language import translations
from lanthorn.rules.names import folded, standard_name
from lanthorn.rules.pulp.archetypes import ARCHETYPES
from lanthorn.rules.pulp.creation import SKILLS_FOR
from lanthorn.rules.pulp.hit_points import derived_hp
from lanthorn.rules.pulp.talents import INSANE_TALENTS, TALENTS
from lanthorn.rules.pulp.traits import PulpTraits, Rank
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import PSYCHIC_SKILLS

_AFTER_THE_NAME = re.compile(r"[:(：（].*")
_BETWEEN_NAMES = re.compile(r"[,;，；、]| and ")
_LABELS = re.IGNORECASE | re.MULTILINE
_RANK = re.compile(r"^\W{0,4}Pulp\W{1,6}(mook|villain|monster)\b", _LABELS)
_CHANCE = re.compile(r"(?<![0-9])([0-9]{1,2}) ?%")
_SPELLINGS = {"outmanoeuvre": "outmaneuver", "hommefatal": "femmefatale"}
_FAST_LOAD = "Fast Load"


@cache
def _ways_to_write() -> dict[str, list[str]]:
    """Each of Pulp's terms, in English and then in our other languages."""
    ways = {name: [name] for name in ("Archetype", "Talent", *ARCHETYPES, *TALENTS, *INSANE_TALENTS)}
    for name, translation in translations():
        ways.get(name, []).append(translation)
    return ways


def _key(written: str) -> str:
    key = folded(_AFTER_THE_NAME.sub("", written)).replace("-", "").replace("’", "'").strip(".。*•")
    return _SPELLINGS.get(key, key)


def _named(text: str, names: Collection[str]) -> dict[str, str]:
    """Those that are listed in a text, each with its line."""
    if not text.strip():
        return {}
    known = {_key(way): name for name in names for way in _ways_to_write()[name]} | {_key(it): it for it in names}
    return {
        known[key]: line
        for line in text.splitlines()
        for key in map(_key, _BETWEEN_NAMES.split(_AFTER_THE_NAME.sub("", line)))
        if key in known
    }


def _written(sheet: Sheet, heading: str) -> str:
    """What stands under a heading of the backstory, or after that label in the notes, as a stat block leaves it."""
    own, notes = sheet.backstory.get(heading, ""), sheet.backstory.get("Notes", "")
    if not notes:
        return own
    ways = "|".join(map(re.escape, _ways_to_write()[heading]))
    label = re.search(rf"^\W{{0,4}}(?:Pulp[ -])?(?:{ways})[se]?(?: pulp)?\b\W*", notes, _LABELS)
    return "\n".join((own, notes[label.end() :] if label else ""))


def _skill_in(line: str, talent: str) -> str:
    """The skill that a talent's line names: `Fast Load: shotgun`."""
    named = map(standard_name, re.findall(r"[^\W\d]+", line))
    return next((skill for skill in named if skill and skill in SKILLS_FOR[talent]), "")


def _psychic_skill(line: str) -> dict[str, int]:
    """From `Psychic Power: Divination 60%`."""
    skill, chance = _skill_in(line, "Psychic Power"), _CHANCE.search(line)
    return {skill: int(chance[1])} if skill and chance else {}


def _stated_rank(sheet: Sheet) -> Rank | None:
    """From a line such as `Pulp: mook`."""
    stated = _RANK.search(sheet.backstory.get("Notes", ""))
    return next((rank for rank in get_args(Rank) if stated and rank == stated[1].lower()), None)


def with_pulp_traits(sheet: Sheet) -> Sheet:
    """As a Pulp sheet, if it names an archetype or a talent of the rules. Its own words for them stay."""
    if sheet.layout != "seventh":
        return sheet
    archetypes, text = _named(_written(sheet, "Archetype"), ARCHETYPES), _written(sheet, "Talent")
    talents, rank = _named(text, TALENTS), _stated_rank(sheet)
    if not (archetypes or talents):
        return sheet.but(pulp=PulpTraits(rank)) if rank else sheet
    traits = PulpTraits(
        rank or ("hero" if archetypes else "villain"),
        doubled=True,
        archetype=next(iter(archetypes), ""),
        talents=tuple(talents),
        fast_load=_skill_in(talents.get(_FAST_LOAD, ""), _FAST_LOAD),
        insane_talents=tuple(_named(text, INSANE_TALENTS)),
    )
    hero = sheet.but(layout="pulp", pulp=traits, skills=_psychic_skill(talents.get("Psychic Power", "")) | sheet.skills)
    if sheet.max_hp is not None and sheet.max_hp == derived_hp(hero):
        return hero.but(max_hp=None)
    return hero.but(pulp=traits.but(doubled=False))


def strays_in(traits: PulpTraits, is_cost: Callable[[str], bool]) -> tuple[PulpTraits, list[str]]:
    """Without all that the rules lack, and its names."""
    strays: list[str] = []

    def known(names: Iterable[str], among: Container[str]) -> tuple[str, ...]:
        strays.extend(name for name in names if name and name not in among)
        return tuple(name for name in dict.fromkeys(names) if name in among)

    costs = traits.psychic_costs
    priced = known(costs, [skill for skill in PSYCHIC_SKILLS if is_cost(costs.get(skill, ""))])
    kept = traits.but(
        archetype="".join(known([traits.archetype], ARCHETYPES)),
        fast_load="".join(known([traits.fast_load], SKILLS_FOR["Fast Load"])),
        talents=known(traits.talents, TALENTS),
        insane_talents=known(traits.insane_talents, INSANE_TALENTS),
        primed=known(traits.primed, TALENTS | INSANE_TALENTS),
        psychic_costs={skill: costs[skill] for skill in priced},
    )
    return kept, strays
