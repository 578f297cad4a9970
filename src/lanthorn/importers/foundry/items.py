"""What a Foundry actor has: skills, weapons, gear, spells, books and talents."""

# plain file: the names are the export's own, and the headings are terms.

from lanthorn.importers.attacks import ImportedAttack, with_range
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.foundry.documents import description_of, system_of
from lanthorn.importers.foundry.skills import read_skill
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.limits import MAX_PHRASE
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.rules.sheet import MAX_NAME

_RANGES = ("normal", "long", "extreme")
_COSTS = {"mp": "magicPoints", "san": "sanity", "power": "power"}
_WORKS = "Tomes and spells"


def read_items(draft: SheetDraft, items: list[JsonNode]) -> None:
    skills = {item["_id"].text: read_skill(draft, item) for item in items if item["type"].text == "skill"}
    for item in items:
        kind, name, system = item["type"].text, item["name"].text, system_of(item)
        match kind:
            case "skill":
                pass
            case "weapon":
                draft.attacks.append(_attack(name, system, skills))
                draft.tell("Weapons", _with_description(name, system, needed=True))
            case "item":
                _gear(draft, name, system)
            case "spell":
                _spell(draft, name, system)
            case "book":
                _book(draft, name, system)
            case "occupation":
                draft.detail("Occupation", name)
                item.pass_over("system data")  # The rules for making a character, and not this one's values.
            case "archetype":
                draft.tell("Archetype", name)
                item.pass_over("system data")
            case "talent":
                draft.tell("Talent", _with_description(name, system))
                system.pass_over("type source")
            case _:
                draft.unread.append(_("The {kind} {name} stayed behind.", kind=excerpt(kind), name=excerpt(name)))
                item.pass_over("system data")


def _with_description(name: str, system: JsonNode, *, needed: bool = False) -> str:
    description = description_of(system)
    return f"{name}: {description}" if description else "" if needed else name


def _gear(draft: SheetDraft, name: str, system: JsonNode) -> None:
    """A line of gear is short, so a long description goes into the backstory."""
    quantity = system["quantity"].text
    counted = name if quantity in ("", "1") else f"{name} × {quantity}"
    described = " ".join(_with_description(counted, system).split())
    fits = len(described) <= MAX_PHRASE
    draft.gear.append(described if fits else counted)
    draft.tell("Gear", "" if fits else _with_description(name, system))
    system.pass_over("eras")


def _spell(draft: SheetDraft, name: str, system: JsonNode) -> None:
    costs = {ours: system["costs"][theirs].text or system["cost"][ours].text for ours, theirs in _COSTS.items()}
    draft.tell(_WORKS, name)
    draft.play.know_spell(name, costs, " ".join(filter(None, (system["castingTime"].text, description_of(system)))))
    system.pass_over("type source")


def _book(draft: SheetDraft, name: str, system: JsonNode) -> None:
    imprint = ", ".join(filter(None, (system[key].text for key in ("author", "date", "language"))))
    draft.tell(_WORKS, _with_description(f"{name} ({imprint})" if imprint else name, system))
    for spell in system["spells"]:
        title = excerpt(spell["name"].text, MAX_NAME)
        draft.unread.append(_("The spell {spell} in {book} stayed behind.", spell=title, book=excerpt(name)))
    system.pass_over("spells type study.units")


def _attack(name: str, system: JsonNode, skills: dict[str, str]) -> ImportedAttack:
    properties, main, uses = system["properties"], system["skill"]["main"], system["usesPerRound"]
    bonus = "DB" if properties["addb"].is_true else "DB/2" if properties["ahdb"].is_true else ""
    ranged = properties["rngd"].is_true
    nearest, *further = (system["range"][band] for band in _RANGES)
    bands = [nearest, *(band for band in further if ranged and band["damage"].is_set)]
    damages = ("+".join(filter(None, (band["damage"].text, bonus))) for band in bands)
    attack = ImportedAttack(
        name=name,
        damage="/".join(damages),
        skill=skills.get(main["id"].text or "?") or main["name"].text,
        shots=uses["max"].number or uses["normal"].number or 1,
        automatic=properties["auto"].is_true,
        # Foundry's own guns and knives leave it unset, so only a tick is worth anything.
        impales=properties["impl"].is_true or None,
        capacity=system["bullets"].number,
        malfunction=system["malfunction"].number,
    )
    if attack.capacity:
        attack = attack.but(loaded=system["ammo"].number)
    if properties["thrown"].is_true and not attack.skill:
        attack = attack.but(skill="Throw")
    system.pass_over("eras price wpnType description.chat skill.main.name skill.alternativ.id")
    properties.pass_over("melee shotgun spcl rare")
    if uses["normal"].value in (1, "1"):
        uses.pass_over("normal")
    return with_range(attack, "/".join(band["value"].text for band in bands)) if ranged else attack
