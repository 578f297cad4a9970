"""An actor of Foundry VTT's CoC7 system. Foundry 10 renamed `data` to `system`, and both are read."""

import html
import re

from lanthorn.dice import parse_formula
from lanthorn.importers.attacks import ImportedAttack, with_range
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.limits import is_formula
from lanthorn.importers.numbers import whole_number
from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import CHARACTERISTICS, folded, standard_name
from lanthorn.rules.sheet import MAX_NAME, Condition
from lanthorn.rules.skills import FAMILIES

_CONDITIONS: dict[str, Condition] = {
    "criticalWounds": "major wound",
    "unconscious": "unconscious",
    "dying": "dying",
    "dead": "dead",
    "prone": "prone",
    "tempoInsane": "temporary insanity",
    "indefInsane": "indefinite insanity",
}
_ADJUSTMENTS = ("personal", "occupation", "archetype", "experiencePackage", "experience")
_RANGES = ("normal", "long", "extreme")
_PLACEHOLDER = re.compile(r"any|other|.*専門分野.*|任意|.*自[选選].*")
_REFERENCE = re.compile(r"(?<=[0-9)]) *(?=@)|@([A-Za-z]{3})")
_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div|h[1-6])>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*+>")


def recognises(document: JsonNode) -> bool:
    return "type" in document and isinstance(_system(document).value, dict)


def read(actor: JsonNode) -> list[ImportedCharacter]:
    system, kind = _system(actor), actor["type"].text.casefold()
    if kind not in ("character", "npc", "creature"):
        raise Refusal(
            _("This Foundry file holds a {kind}, not a character, an NPC or a creature.", kind=excerpt(kind)),
            "unreadable",
        )
    if "attribs" not in system and "characteristics" not in system:
        raise Refusal(_("This Foundry actor is from another game system, not Call of Cthulhu."), "unreadable")
    draft = SheetDraft(actor["name"].text)
    draft.sixth_edition = False
    _numbers(draft, system)
    _details(draft, system)
    draft.lacks_sanity = kind == "creature" and "Sanity" not in draft.values
    _items(draft, list(actor["items"]))
    if kind != "character":  # An investigator's would be shown to their player.
        draft.tell("Notes", _plain(system["description"]["keeper"].text))
    elif _plain(system["description"]["keeper"].text):
        draft.unread.append(_("The Keeper's notes stayed behind."))
    if actor["effects"]:
        draft.unread.append(_("Active effects stayed behind: the values are those before any effect."))
    return [draft.finish()]


def _system(owner: JsonNode) -> JsonNode:
    return owner["system"] if "system" in owner else owner["data"]


def _numbers(draft: SheetDraft, system: JsonNode) -> None:
    for name in CHARACTERISTICS:
        characteristic = system["characteristics"][name]
        if characteristic["value"]:
            draft.state(name, characteristic["value"].text)
        elif characteristic["formula"].text not in ("", "0"):
            draft.state_average(name, characteristic["formula"].text)
    attributes = system["attribs"]
    for key in ("hp", "mp", "san", "lck"):
        draft.state(key, attributes[key]["value"].text)
    # What Foundry works out for itself is stale in the file.
    for key, part, name in (
        ("hp", "max", "HP max"),
        ("mp", "max", "MP max"),
        ("db", "value", "DB"),
        ("build", "value", "Build"),
    ):
        if not attributes[key]["auto"].is_true and attributes[key][part].text != "auto":
            draft.state(name, attributes[key][part].text)
    if "HP max" not in draft.values and _is_pulp(draft, attributes["hp"]["max"].text):
        draft.state("HP max", attributes["hp"]["max"].text)
    for key, name in (("mov", "Move"), ("armor", "Armour")):
        written = attributes[key]["value"].text
        if not attributes[key]["auto"].is_true and written != "auto":
            figure = re.match(r"[0-9]+(?![0-9Dd])", written)
            draft.state(name, figure[0] if figure else written)
            draft.tell(name, written if figure and figure[0] != written else "")


def _is_pulp(draft: SheetDraft, most_hit_points: str) -> bool:
    return whole_number(most_hit_points) == (draft.values.get("CON", 0) + draft.values.get("SIZ", 0)) // 5 > 0


def _details(draft: SheetDraft, system: JsonNode) -> None:
    infos, special = system["infos"], system["special"]
    conditions = system["conditions"] or system["status"]
    passed, failed = special["sanLoss"]["checkPassed"].text, special["sanLoss"]["checkFailled"].text
    draft.describe(
        occupation=infos["occupation"].text or infos["type"].text,
        **{field: infos[field].text for field in ("residence", "birthplace")},
        **{field: system["monetary"][field].text for field in ("cash", "assets")},
        spending=system["monetary"]["spendingLevel"].text,
        conditions=tuple(name for key, name in _CONDITIONS.items() if conditions[key]["value"].is_true),
        san_loss=folded(f"{passed or 0}/{failed or 0}").upper() if {passed, failed} - {"", "0"} else None,
        attacks=whole_number(special["attacksPerRound"].text),
    )
    draft.age(infos["age"].text)
    for key in ("sex", "archetype", "organization"):
        draft.tell(key.capitalize(), infos[key].text)
    for part in system["biography"]:
        draft.tell(part["title"].text or "Backstory", _plain(part["value"].text))
    draft.tell("Description", _plain(system["biography"]["personalDescription"]["value"].text))
    draft.tell("Backstory", _plain(system["backstory"].text))


def _items(draft: SheetDraft, items: list[JsonNode]) -> None:
    skills = {item["_id"].text: _skill(draft, item) for item in items if item["type"].text == "skill"}
    gear = []
    for item in items:
        match item["type"].text, item["name"].text:
            case "weapon", _name:
                draft.attacks.append(_attack(item, skills))
            case "item", name:
                gear.append(name)
            case "book" | "spell", name:
                draft.tell("Tomes and spells", name)
            case "occupation", name:
                draft.describe(occupation=draft.sheet.occupation or name)
            case "talent" | "archetype" as kind, name:
                draft.tell(kind.capitalize(), name)
            case kind, name if kind != "skill":
                draft.unread.append(_("The {kind} {name} stayed behind.", kind=excerpt(kind), name=excerpt(name)))
    draft.describe(gear=tuple(filter(None, gear)))


def _skill(draft: SheetDraft, item: JsonNode) -> str:
    """State a skill, and give the name that it is kept under."""
    system, name = _system(item), item["name"].text
    total = _total(draft, system)
    if total is None:
        return name
    # The id is the same in every language, and so is proof against a faulty translation.
    by_id = standard_name(item["flags"]["CoC7"]["cocidFlag"]["id"].text.removeprefix("i.skill."))
    if by_id and by_id not in (*FAMILIES, "Fighting", "Firearms", "Language (Other)"):
        draft.state(by_id, total)
        return by_id
    parent, own = system["specialization"].text, system["skillName"].text or name
    if parent and own.startswith(parent) and own.endswith(")"):
        own = own.removeprefix(parent).strip(" ()")
    unfilled = bool(parent) and (own == parent or _PLACEHOLDER.fullmatch(folded(own)) is not None)
    return draft.state_slot(parent, "" if unfilled else own if parent else name, total)


def _total(draft: SheetDraft, skill: JsonNode) -> str | None:
    """None for a skill that is still at a base which cannot be worked out, as on a blank template."""
    adjustments = skill["adjustments"]
    gained = sum(whole_number(adjustments[key].text) or 0 for key in _ADJUSTMENTS)
    if adjustments["base"] or "value" not in skill:
        return str(gained + (whole_number(adjustments["base"].text) or 0))
    if skill["value"]:
        return skill["value"].text
    base = _base(draft, skill["base"].text or "0")
    return (
        f"{skill['base'].text} + {gained}" if base is None and gained else None if base is None else str(base + gained)
    )


def _base(draft: SheetDraft, written: str) -> int | None:
    """The value of `25`, `@EDU`, `@DEX/2`, `1/2*@DEX` or `1/2 @DEX`."""
    formula = _REFERENCE.sub(lambda at: str(draft.values.get(at[1].upper(), "?")) if at[1] else "*", written[:MAX_NAME])
    formula = re.sub(r"^([0-9]+)/([0-9]+) *\*(.+)", r"(\3)*\1/\2", formula)  # Divide last, since division rounds down.
    return parse_formula(formula).minimum if is_formula(formula) else None


def _attack(item: JsonNode, skills: dict[str, str]) -> ImportedAttack:
    system = _system(item)
    properties, main = system["properties"], system["skill"]["main"]
    bonus = "+DB" if properties["addb"].is_true else "+DB/2" if properties["ahdb"].is_true else ""
    bands = [system["range"][band] for band in _RANGES]
    if not (properties["rngd"].is_true and all(band["damage"] for band in bands)):
        del bands[1:]
    attack = ImportedAttack(
        name=item["name"].text,
        damage="/".join(band["damage"].text + bonus for band in bands) if bands[0]["damage"] else "",
        skill=(main["id"].text and skills.get(main["id"].text)) or main["name"].text,
        shots=whole_number(system["usesPerRound"]["max"].text) or 1,
        automatic=properties["auto"].is_true,
        impales=properties["impl"].is_true,
        capacity=whole_number(system["bullets"].text),
        malfunction=whole_number(system["malfunction"].text),
    )
    return with_range(attack, "/".join(band["value"].text for band in bands)) if properties["rngd"].is_true else attack


def _plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", markup))).strip()
