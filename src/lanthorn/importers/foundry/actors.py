"""A Foundry actor's own numbers and words."""

# plain file: the names are the export's own, and the headings are terms.

import re

from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.foundry.documents import system_of
from lanthorn.importers.foundry.items import read_items
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.limits import MAX_NUMBER
from lanthorn.importers.numbers import whole_number
from lanthorn.importers.play_state import MindState
from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.names import CHARACTERISTICS, folded
from lanthorn.rules.sheet import Condition

_CONDITIONS: dict[str, Condition] = {
    "criticalWounds": "major wound",
    "unconscious": "unconscious",
    "dying": "dying",
    "dead": "dead",
    "prone": "prone",
    "tempoInsane": "temporary insanity",
    "indefInsane": "indefinite insanity",
}
_DETAILS = {
    **{key: key.capitalize() for key in ("occupation", "age", "residence", "birthplace", "archetype", "organization")},
    "sex": "Gender",
    "playername": "Player",
}


def recognises(document: JsonNode) -> bool:
    return "type" in document and isinstance(system_of(document).value, dict)


def read(actor: JsonNode) -> list[ImportedCharacter]:
    system, kind = system_of(actor), actor["type"].text.casefold()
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
    _money(draft, system)
    _mind(draft, system)
    items = list(actor["items"])
    read_items(draft, items)
    _keepers_notes(draft, actor, items, is_players=kind == "character")
    if actor["effects"]:
        draft.unread.append(_("Active effects stayed behind: the values are those before any effect."))
    actor.pass_over("effects")
    # The state of Foundry's own sheet, points still to be spent, and what its forms leave behind.
    system.pass_over("flags development adjustments items indefiniteInsanityLevel personalDescription.type")
    portrait = _portrait(draft, actor["img"])
    return [draft.finish().but(portrait=portrait)]


def _portrait(draft: SheetDraft, picture: JsonNode) -> str:
    """It is nearly always a path inside Foundry."""
    if picture.text.startswith("data:") and picture.base64:
        return picture.base64
    if picture.text and not picture.text.startswith(("icons/", "systems/")):
        draft.unread.append(_("The portrait stayed behind."))
    return ""


def _keepers_notes(draft: SheetDraft, actor: JsonNode, items: list[JsonNode], *, is_players: bool) -> None:
    """An investigator's would be shown to their player, so they are not even quoted."""
    for owner in (actor, *items):
        if not (notes := system_of(owner)["description"]["keeper"].prose):
            continue
        if is_players:
            draft.unread.append(_("The Keeper's notes stayed behind."))
        else:
            draft.tell("Notes", notes if owner is actor else f"{owner['name'].text}: {notes}")


def _numbers(draft: SheetDraft, system: JsonNode) -> None:
    for name in CHARACTERISTICS:
        characteristic = system["characteristics"][name]
        if characteristic["value"]:
            draft.state(name, characteristic["value"].text)
        elif characteristic["formula"].text not in ("", "0"):
            draft.state_average(name, characteristic["formula"].text)
        characteristic.pass_over("formula label short")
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
    for key, attribute in attributes.pairs():
        stale = attribute["auto"].is_true or key in ("san", "lck", "mov")
        attribute.pass_over("label short current dailyLimit oneFifthSanity" + " max" * stale)
        if stale and key != "armor":
            attribute.pass_over("value")


def _is_pulp(draft: SheetDraft, most_hit_points: str) -> bool:
    return whole_number(most_hit_points) == (draft.values.get("CON", 0) + draft.values.get("SIZ", 0)) // 5 > 0


def _details(draft: SheetDraft, system: JsonNode) -> None:
    infos, special = system["infos"], system["special"]
    conditions = system["conditions"] or system["status"]
    passed, failed = special["sanLoss"]["checkPassed"].text, special["sanLoss"]["checkFailled"].text
    draft.describe(
        conditions=tuple(name for key, name in _CONDITIONS.items() if conditions[key]["value"].is_true),
        san_loss=folded(f"{passed or 0}/{failed or 0}").upper() if {passed, failed} - {"", "0"} else None,
        attacks=special["attacksPerRound"].number,
    )
    system["status"].pass_over(" ".join(f"{key}.type" for key in _CONDITIONS))
    for key, kind in _DETAILS.items():
        draft.detail(kind, infos[key].text)
    draft.detail("Occupation", infos["type"].text)
    for part in system["biography"]:
        if "value" in part or "title" in part:
            draft.tell(part["title"].text or "Backstory", part["value"].prose)
    for owner in (system, system["biography"]):
        draft.tell("Description", owner["personalDescription"]["value"].prose)
    draft.tell("Backstory", system["backstory"].prose)
    draft.tell("Notes", system["notes"].prose)


def _money(draft: SheetDraft, system: JsonNode) -> None:
    """Older actors have `credit` where later ones have `monetary`."""
    money = system["monetary"] or system["credit"]
    draft.describe(cash=money["cash"].text, assets=money["assets"].text, spending=money["spendingLevel"].text)
    draft.tell("Assets", money["assetsDetails"].prose)
    money.pass_over("format symbol monetarySymbol multiplier values")  # How Foundry works out and prints a sum.


def _mind(draft: SheetDraft, system: JsonNode) -> None:
    sanity, flags = system["attribs"]["san"], system["flags"]
    lost_today = _count(sanity["dailyLoss"].number)
    draft.play.mind = MindState(
        day_lost=lost_today,
        day_start=_count((sanity["value"].number or 0) + lost_today) if lost_today else 0,
        hardened=flags["mythosHardened"].is_true,
        mythos_insanities=int(flags["mythosInsanityExperienced"].is_true),
    )
    for event in (*system["sanityLossEvents"], *system["encounteredCreatures"]):
        if event["totalLoss"].is_set and (lost := event["totalLoss"].number):
            draft.play.lose_sanity_to(event["type"].text or event["name"].text, lost)


def _count(number: int | None) -> int:
    return max(0, min(number or 0, MAX_NUMBER))
