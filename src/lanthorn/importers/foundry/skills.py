"""A Foundry skill, whose total is often not stored."""

# plain file: the names are the export's own, and the headings are terms.

import re

from lanthorn.dice import parse_formula
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.foundry.documents import system_of
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.limits import is_formula
from lanthorn.rules.names import folded, standard_name
from lanthorn.rules.sheet import MAX_NAME
from lanthorn.rules.skills import FAMILIES, OWN_LANGUAGE

_ADJUSTMENTS = ("personal", "occupation", "archetype", "experiencePackage", "experience")
_PLACEHOLDER = re.compile(r"any|other|own|.*専門分野.*|任意|.*自[选選].*")
_REFERENCE = re.compile(r"(?<=[0-9)]) *(?=@)|@([A-Za-z]{3})")


def read_skill(draft: SheetDraft, item: JsonNode) -> str:
    """State a skill and its tick, and give the name that it is kept under."""
    system = system_of(item)
    skill = _stated(draft, item, system)
    if system["flags"]["developement"].is_true:  # So spelled in the export.
        draft.play.ticks.append(skill)
    # The rules of the skill, which every actor has a copy of, and the ways in which its points were bought.
    system.pass_over("base properties eras flags attributes")
    if standard_name(skill):
        system.pass_over("description")
    return skill


def _stated(draft: SheetDraft, item: JsonNode, system: JsonNode) -> str:
    name, parent = item["name"].text, system["specialization"].text
    own = system["skillName"].text or name
    if parent and own.startswith(parent) and own.endswith(")"):
        own = own.removeprefix(parent).strip(" ()")
    unfilled = bool(parent) and (own == parent or _PLACEHOLDER.fullmatch(folded(own)) is not None)
    if (total := _total(draft, system)) is None:
        return standard_name(name) or name
    # The id is the same in every language, and so is proof against a faulty translation.
    by_id = standard_name(item["flags"]["CoC7"]["cocidFlag"]["id"].text.removeprefix("i.skill."))
    if by_id == OWN_LANGUAGE or (standard_name(parent) == "Language" and system["properties"]["own"].is_true):
        language = own if parent else name.partition("(")[2].rstrip(")")
        unnamed = unfilled or standard_name(language) == OWN_LANGUAGE
        return draft.state_slot(OWN_LANGUAGE, "" if unnamed else language, total)
    if by_id and by_id not in (*FAMILIES, "Fighting", "Firearms", "Language (Other)"):
        draft.state(by_id, total)
        return by_id
    return draft.state_slot(parent, "" if unfilled else own if parent else name, total)


def _total(draft: SheetDraft, skill: JsonNode) -> str | None:
    """None for a skill that is still at a base which cannot be worked out, as on a blank template."""
    adjustments = skill["adjustments"]
    gained = sum(adjustments[key].number or 0 for key in _ADJUSTMENTS)
    if adjustments["base"] or "value" not in skill:
        skill.pass_over("value")  # It is stale.
        return str(gained + (adjustments["base"].number or 0))
    if skill["value"]:
        return skill["value"].text
    base = _base(draft, skill["base"].text or "0")
    if base is None:
        return f"{skill['base'].text} + {gained}" if gained else None
    return str(base + gained)


def _base(draft: SheetDraft, written: str) -> int | None:
    """The value of `25`, `@EDU`, `@DEX/2`, `1/2*@DEX` or `1/2 @DEX`."""
    formula = _REFERENCE.sub(lambda at: str(draft.values.get(at[1].upper(), "?")) if at[1] else "*", written[:MAX_NAME])
    formula = re.sub(r"^([0-9]+)/([0-9]+) *\*(.+)", r"(\3)*\1/\2", formula)  # Divide last, since division rounds down.
    return parse_formula(formula).minimum if is_formula(formula) else None
