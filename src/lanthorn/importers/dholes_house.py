"""The JSON that The Dhole's House exports. Every number in it is a string."""

# plain file: the names are the export's own.

from collections.abc import Iterable

from lanthorn.importers.attacks import ImportedAttack, from_row
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.numbers import is_nothing
from lanthorn.rules.names import CHARACTERISTICS

_VALUES = {
    **{name: name for name in (*CHARACTERISTICS, "Move", "Luck", "Sanity", "Build", "DamageBonus")},
    "HitPts": "HP",
    "HitPtsMax": "HP max",
    "MagicPts": "MP",
    "MagicPtsMax": "MP max",
}
_BACKSTORY = {
    "description": "Description",
    "ideology": "Beliefs",
    "people": "Significant people",
    "locations": "Meaningful places",
    "possessions": "Treasured possessions",
    "traits": "Traits",
    "injurues": "Injuries and scars",  # So spelled in the export.
    "injuries": "Injuries and scars",
    "phobias": "Phobias and manias",
    "tomes": "Tomes and spells",
    "encounters": "Strange encounters",
}
_WORKED_OUT = (
    "Header Combat.Dodge.half Combat.Dodge.fifth Characteristics.SanityMax "
    "Characteristics.OccupationSkillPoints Characteristics.PersonalInterestSkillPoints"
)
"""What says nothing of the character, or follows from other values."""


def recognises(document: JsonNode) -> bool:
    return "Investigator" in document


def read(document: JsonNode) -> Iterable[ImportedCharacter]:
    return map(_investigator, document["Investigator"])


def _investigator(investigator: JsonNode) -> ImportedCharacter:
    details, cash = investigator["PersonalDetails"], investigator["Cash"]
    draft = SheetDraft(details["Name"].text)
    draft.sixth_edition = "6th" in investigator["Header"]["GameVersion"].text
    for key in ("Occupation", "Age", "Residence", "Birthplace", "Gender", "Archetype"):
        draft.detail(key, details[key].text)
    draft.describe(
        **{field: cash[field].text for field in ("cash", "assets", "spending")},
        era="modern" if "modern" in investigator["Header"]["GameType"].text.casefold() else None,
    )
    draft.gear += [item["description"].text for item in investigator["Possessions"]["item"]]
    for key, name in _VALUES.items():
        draft.state(name, investigator["Characteristics"][key].text)
    for skill in investigator["Skills"]["Skill"]:
        _skill(draft, skill)
    combat = investigator["Combat"]
    for name, value in (("Dodge", combat["Dodge"]["value"]), ("DB", combat["DamageBonus"]), ("Build", combat["Build"])):
        draft.state(name, value.text)
    draft.attacks += [_attack(weapon) for weapon in investigator["Weapons"]["weapon"] if weapon["name"]]
    for key, story in investigator["Backstory"].pairs():
        draft.tell(_BACKSTORY.get(key.casefold(), key.capitalize()), story.text)
    for key in ("Talents", "Assets"):
        for _kind, entries in investigator[key].pairs():
            draft.tell(key.removesuffix("s") if key == "Talents" else key, "\n".join(map(_entry, entries)))
    investigator.pass_over(_WORKED_OUT)
    for key, trait in (("SanityStart", "Sanity"), ("LuckMax", "Luck")):
        draft.began_with(trait, investigator["Characteristics"][key].text)
    return draft.finish().but(portrait=details["Portrait"].base64)


def _entry(entry: JsonNode) -> str:
    if isinstance(entry.value, str):
        return entry.text
    return ": ".join(filter(None, (entry[key].text for key in ("name", "description"))))


def _skill(draft: SheetDraft, skill: JsonNode) -> None:
    name, value = skill["name"].text, skill["value"].text
    skill.pass_over("half fifth occupation None")
    if "subskill" in skill:
        draft.state_slot("" if name.casefold() == "misc" else name, skill["subskill"].text, value)
    else:
        draft.state(name, value)


def _attack(weapon: JsonNode) -> ImportedAttack:
    weapon.pass_over("hard extreme")
    cells = (weapon[key].text for key in ("name", "damage", "regular", "range", "attacks", "ammo", "malf"))
    return from_row(*cells).but(skill="" if is_nothing(skill := weapon["skillname"].text) else skill)
