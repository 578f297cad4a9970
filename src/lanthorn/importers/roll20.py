"""A character from Roll20, as the VTT Enhancement Suite exports it: a flat list of attributes."""

# plain file: the names are the export's own.

import re
from urllib.parse import unquote

from lanthorn.importers.attacks import ImportedAttack, from_row
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.json_node import JsonNode, without_markup
from lanthorn.importers.ledger import Ledger
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.names import CHARACTERISTICS, standard_name
from lanthorn.rules.sheet import Condition
from lanthorn.rules.skills import OWN_LANGUAGE

_DETAILS = ("occupation", "age", "gender", "pronouns", "residence", "birthplace", "player", "archetype")
_MONEY = {"spending_level": "spending", "cash": "cash", "assets": "assets"}
_TRAITS = {"own": OWN_LANGUAGE, "movement_rate": "Move"}
_CONDITIONS: dict[str, Condition] = {
    "major_wound": "major wound",
    "temp_insane": "temporary insanity",
    "indef_insane": "indefinite insanity",
}
_BACKSTORY = {
    "personal_description": "Description",
    "ideology_beliefs": "Beliefs",
    "significant_people": "Significant people",
    "meaningful_locations": "Meaningful places",
    "treasured_possessions": "Treasured possessions",
    "traits": "Traits",
    "injuries_scars": "Injuries and scars",
    "phobias_manias": "Phobias and manias",
}
_FAMILIES = {"artcraft": "Art/Craft", "languages": "Language", "sciences": "Science"}
_SLOT = re.compile(r"(repeating_([a-z]+)_.+|additional_skill_[0-9]+)_name")
_WEAPON = re.compile(r"(repeating_weapons_.+_weapon)_name")
_BOOKKEEPING = re.compile(
    r".*_(?:roll|toggle|flag|half|fifth|damage_extreme)|(?:translation|sheet)_.*|tab_control|_reporder_.*|sanity max"
)


def recognises(document: JsonNode) -> bool:
    return "attribs" in _character(document) and isinstance(_character(document)["attribs"].value, list)


def read(document: JsonNode) -> list[ImportedCharacter]:
    character = _character(document)
    draft, values = SheetDraft(character["name"].text), _attributes(character)
    values.pass_over(filter(_BOOKKEEPING.fullmatch, values.left()))
    _written(draft, values)
    for key in values.left():
        if weapon := _WEAPON.fullmatch(key):
            draft.attacks.append(_attack(values, weapon[1]))
        elif slot := _SLOT.fullmatch(key):
            _slot(draft, values, slot[1], slot[2] or "")
        elif trait := _TRAITS.get(key) or standard_name(key):
            draft.state(trait, values.take(key))
    if not draft.values.keys() & CHARACTERISTICS:
        raise Refusal(_("This Roll20 character has no Call of Cthulhu characteristics."), "unreadable")
    draft.tell("Backstory", without_markup(unquote(character["bio"].text)))
    if character["gmnotes"].text:
        draft.unread.append(_("The Keeper's notes stayed behind."))
    document.pass_over("schema_version type")
    character.pass_over("oldId defaulttoken tags controlledby inplayerjournals")
    return [values.settle(draft.finish())]


def _character(document: JsonNode) -> JsonNode:
    """Later versions of the export put it one level down."""
    return document["character"] if "schema_version" in document and "character" in document else document


def _attributes(character: JsonNode) -> Ledger[str]:
    """By name, with each maximum as an attribute of its own. A second of one name stays in the document's ledger."""
    values: dict[str, str] = {}
    for attribute in character["attribs"]:
        attribute.pass_over("id")
        if (name := attribute["name"].text.casefold()) not in values:
            current, most = attribute["current"].text, attribute["max"].text
            is_value = standard_name(name) or name.startswith("additional_skill")
            values[name] = "" if current == "0" and not is_value else current
            values[f"{standard_name(name) or name} max".casefold()] = most
    return Ledger(values)


def _written(draft: SheetDraft, values: Ledger[str]) -> None:
    for key in _DETAILS:
        draft.detail(key.capitalize(), values.take(key))
    draft.describe(
        **{field: values.take(key) for key, field in _MONEY.items()},
        conditions=tuple(condition for key, condition in _CONDITIONS.items() if values.take(key)),
    )
    for key, heading in _BACKSTORY.items():
        draft.tell(heading, values.take(f"{key}_value"))


def _slot(draft: SheetDraft, values: Ledger[str], row: str, section: str) -> None:
    """A skill that its player has named. A row of any other kind is left for the ledger to list."""
    key, parent = (f"{row}_value", _FAMILIES.get(section) or standard_name(section)) if section else (row, "")
    if parent is None:
        return
    if key not in values:
        draft.state_at_base(parent, values.take(f"{row}_name"))
    else:
        draft.state_slot(parent, values.take(f"{row}_name"), values.take(key))


def _attack(values: Ledger[str], row: str) -> ImportedAttack:
    columns = ("name", "damage", "skill_value", "range", "attacks", "ammo", "malfunction")
    skill = values.take(f"{row}_skill_parsed").replace("_", " ")
    values.take(f"{row}_skill")  # The same, as a reference to an attribute.
    return from_row(*(values.take(f"{row}_{column}") for column in columns)).but(skill=standard_name(skill) or skill)
