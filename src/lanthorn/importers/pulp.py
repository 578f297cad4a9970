"""Recognising a Pulp hero. Other tools' readers keep an archetype and talents as text, and they are found there."""

# plain file: these words are read.
import re
from collections.abc import Callable, Container, Iterable

from lanthorn.rules.names import folded
from lanthorn.rules.pulp.archetypes import ARCHETYPES
from lanthorn.rules.pulp.creation import SKILLS_FOR
from lanthorn.rules.pulp.hit_points import derived_hp
from lanthorn.rules.pulp.talents import INSANE_TALENTS, PSYCHIC_SKILLS, TALENTS
from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.rules.sheet import Sheet

_AFTER_THE_NAME = re.compile(r"[:(：].*")
_LABELS = re.IGNORECASE | re.MULTILINE
_SPELLINGS = {"outmanoeuvre": "outmaneuver", "hommefatal": "femmefatale"}


def _key(written: str) -> str:
    key = folded(_AFTER_THE_NAME.sub("", written)).replace("-", "").strip(".*•")
    return _SPELLINGS.get(key, key)


def _named(text: str, names: list[str]) -> tuple[str, ...]:
    known = {_key(name): name for name in names}
    written = (each for line in text.splitlines() for each in _AFTER_THE_NAME.sub("", line).split(","))
    return tuple(dict.fromkeys(known[key] for key in map(_key, written) if key in known))


def _written(sheet: Sheet, heading: str) -> str:
    """What stands under a heading of the backstory, or after that label in the notes, as a stat block leaves it."""
    label = re.search(rf"^\W{{0,4}}(?:Pulp )?{heading}s?\b\W*", notes := sheet.backstory.get("Notes", ""), _LABELS)
    return "\n".join((sheet.backstory.get(heading, ""), notes[label.end() :] if label else ""))


def with_pulp_traits(sheet: Sheet) -> Sheet:
    """As a Pulp sheet, if it names an archetype or a talent of the rules. Its own words for them stay."""
    archetypes, text = _named(_written(sheet, "Archetype"), list(ARCHETYPES)), _written(sheet, "Talent")
    talents, insane = _named(text, list(TALENTS)), _named(text, list(INSANE_TALENTS))
    if sheet.layout != "seventh" or not (archetypes or talents):
        return sheet
    traits = PulpTraits("hero" if archetypes else "villain", True, "".join(archetypes[:1]), talents, "", insane)
    hero = sheet.but(layout="pulp", pulp=traits)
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
