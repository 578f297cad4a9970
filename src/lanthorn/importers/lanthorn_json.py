"""Lanthorn's own JSON: the export that holds a whole sheet, and the public shape that the API and `--json` give."""

from typing import TypeVar, get_args

import msgspec

from lanthorn.importers.attacks import ImportedAttack
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import UNNAMED, ImportedCharacter
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.limits import brief, has_no_place, playable, printable
from lanthorn.importers.play_state import PlayState
from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.hack.stress import stress_die
from lanthorn.rules.sheet import Condition, Sheet

VERSION = 1

T = TypeVar("T")

_NUMBERS = ("hp", "mp", "san", "luck", "max_hp", "max_mp", "damage_bonus", "build", "move", "armour")


def write_json(sheet: Sheet, margins: PlayState) -> bytes:
    """A character as a file, which reads back whole. The page adds the `portrait`."""
    pencilled = {key: part for key, part in msgspec.to_builtins(margins).items() if part}
    document = {"lanthorn": VERSION, "character": sheet, **pencilled}
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def recognises(document: JsonNode) -> bool:
    return "lanthorn" in document or "characteristics" in document


def read(document: JsonNode) -> list[ImportedCharacter]:
    imported = _export(document) if "lanthorn" in document else _summary(document)
    margins = _converted({key: part.value for key, part in document.pairs() if part}, PlayState)
    _take(document, margins)
    margins = margins.but(stress=tuple(sorted(map(stress_die, margins.stress))))
    return [imported.but(margins=margins, portrait=document["portrait"].base64)]


def _take(node: JsonNode, value: object) -> None:
    """Take out of the ledger all that went into a value. A key that its class lacks stays."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        for key, part in node.pairs():
            if key in value:
                _take(part, value[key])
    elif isinstance(value, tuple):
        for part, item in zip(node, value, strict=False):
            _take(part, item)
    else:
        node.take()


def _converted(value: object, kind: type[T]) -> T:
    try:
        converted = msgspec.convert(value, kind, strict=False)
        msgspec.json.encode(converted)  # Half of a surrogate pair is JSON, but no text.
        return converted
    except (msgspec.ValidationError, UnicodeError) as fault:
        reason = _("This Lanthorn character is damaged: {cause}.", cause=printable(str(fault))[:200])
        raise Refusal(reason, "unreadable") from None


def _export(document: JsonNode) -> ImportedCharacter:
    if document["lanthorn"].value != VERSION:
        version = excerpt(document["lanthorn"].text)
        raise Refusal(
            _("This file is in version {version} of Lanthorn's format. Update Lanthorn to read it.", version=version),
            "unreadable",
        )
    sheet = _converted(document["character"].value, Sheet)
    document["lanthorn"].take()
    _take(document["character"], sheet)
    sheet, losses = playable(sheet)
    return ImportedCharacter(sheet.but(name=sheet.name or UNNAMED), brief(losses))


def _summary(character: JsonNode) -> ImportedCharacter:
    draft = SheetDraft(character["name"].text)
    draft.sixth_edition = False
    for name, value in (*character["characteristics"].pairs(), *character["skills"].pairs()):
        draft.state(name, value.text)
    for key in _NUMBERS:
        draft.state(key, character[key].text)
    draft.lacks_sanity = "san" in character and not character["san"]
    draft.tell("Archetype", character["archetype"].text)
    draft.tell("Talent", "\n".join(each.text for each in character["talents"]))
    conditions = [condition.text for condition in character["conditions"]]
    draft.describe(
        occupation=character["occupation"].text,
        age=character["age"].number,
        san_loss=character["san_loss"].text,
        conditions=tuple(condition for condition in conditions if condition in get_args(Condition)),
    )
    draft.attacks += [
        ImportedAttack(each["name"].text, each["damage"].text, each["skill"].text) for each in character["weapons"]
    ]
    draft.unread += [has_no_place(condition) for condition in conditions if condition not in get_args(Condition)]
    character.pass_over("id notes unread")  # plain: keys
    return draft.finish()
