"""The JSON that The Dhole's House exports. Every number in it is a string."""

# plain file: the names are the export's own.

from collections.abc import Iterable

from lanthorn.importers.attacks import ImportedAttack, from_row
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.numbers import is_nothing
from lanthorn.language import _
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


def recognises(document: JsonNode) -> bool:
    return "Investigator" in document


def read(document: JsonNode) -> Iterable[ImportedCharacter]:
    return map(_investigator, document["Investigator"])


def _investigator(investigator: JsonNode) -> ImportedCharacter:
    details, cash = investigator["PersonalDetails"], investigator["Cash"]
    draft = SheetDraft(details["Name"].text)
    draft.sixth_edition = "6th" in investigator["Header"]["GameVersion"].text
    draft.describe(
        **{field: details[field].text for field in ("occupation", "residence", "birthplace")},
        **{field: cash[field].text for field in ("cash", "assets", "spending")},
        era="modern" if "modern" in investigator["Header"]["GameType"].text.casefold() else None,
        gear=tuple(filter(None, (item["description"].text for item in investigator["Possessions"]["item"]))),
    )
    draft.age(details["Age"].text)
    for key, name in _VALUES.items():
        draft.state(name, investigator["Characteristics"][key].text)
    for skill in investigator["Skills"]["Skill"]:
        _skill(draft, skill)
    if "Dodge" not in draft.values:
        draft.state("Dodge", investigator["Combat"]["Dodge"]["value"].text)
    draft.attacks += [_attack(weapon) for weapon in investigator["Weapons"]["weapon"] if weapon["name"]]
    for key, story in investigator["Backstory"].pairs():
        draft.tell(_BACKSTORY.get(key.casefold(), key.capitalize()), story.text)
    for key in ("Gender", "Archetype"):
        draft.tell(key, details[key].text)
    left = {"Talents": _("The talents stayed behind."), "Assets": _("The list of assets stayed behind.")}
    draft.unread += [remark for key, remark in left.items() if investigator[key]]
    return draft.finish().but(portrait=details["Portrait"].base64)


def _skill(draft: SheetDraft, skill: JsonNode) -> None:
    name, value = skill["name"].text, skill["value"].text
    if "subskill" in skill:
        draft.state_slot("" if name.casefold() == "misc" else name, skill["subskill"].text, value)
    else:
        draft.state(name, value)


def _attack(weapon: JsonNode) -> ImportedAttack:
    cells = (weapon[key].text for key in ("name", "damage", "regular", "range", "attacks", "ammo", "malf"))
    return from_row(*cells).but(skill="" if is_nothing(skill := weapon["skillname"].text) else skill)
