"""CCFOLIA's clipboard JSON, and a chat palette by itself. Skills are only ever in the palette."""

import re
import unicodedata

from lanthorn.importers.attacks import ImportedAttack
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.json_node import JsonNode
from lanthorn.importers.numbers import whole_number
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.rules.names import CHARACTERISTICS, folded, is_statistic, standard_name

_CHECK = re.compile(
    r"s?(?P<command>CCB?|1?D100) ?(?:\([-+]?[0-9]\)|[-+]?[0-9])? ?<= ?"
    r"\(?(?:(?P<number>[0-9]{1,7}+)|\{(?P<variable>[^{}]{1,60})\})?(?P<times> ?[*×] ?5(?![0-9]))?\)?"
    r"(?:[rhec](?= ))?(?P<label>(?![-+*/0-9]).*)",
    re.IGNORECASE,
)
_DAMAGE = re.compile(
    r"(?P<dice>[0-9]*+D[0-9](?>(?:[-+/0-9D]|\{DB\}| [-+] (?=[0-9{]))*))(?:なし)?(?P<label>.*)", re.IGNORECASE
)
_DEFINITION = re.compile(r"// ?([^=]{1,60}?) ?= ?(.+)")
_TIMES_FIVE = re.compile(r" ?[*×x] ?5$", re.IGNORECASE)
_SANITY_ROLL = re.compile(r"(?:正気度|san[値值]?)(?:ロール|チェック|判定|check|roll)?")
_NOT_DAMAGE = re.compile(r"d100|san|正気|狂気|表|成長|回復|治療|応急|医学|heal", re.IGNORECASE)
_NO_WEAPON = re.compile(r"(?:ダメージ|damage) ?(?:判定|ロール|roll)?", re.IGNORECASE)
_WRAPPED = re.compile(r"[【〈《\[<](.+)[】〉》\]>]")
_IN_THE_ROOM = "x y z angle width height active secret invisible hideStatus owner color"  # plain: keys
"""Where the piece stands and how it is drawn."""


def recognises(document: JsonNode) -> bool:
    return document["kind"].text.casefold() == "character"


def read(document: JsonNode) -> list[ImportedCharacter]:
    data = document["data"]
    draft = SheetDraft(data["name"].text)
    variables = {}
    for each in (*data["status"], *data["params"]):
        label, value = each["label"].text, each["value"].text
        variables[folded(label)] = value
        standard = standard_name(label)
        if "max" in each and not standard:  # A counter, such as bullets.
            draft.skip(f"{label} {value}/{each['max'].text}")
        else:
            draft.state(label, value)
        if standard in ("HP", "MP"):
            draft.state(f"{standard} max", each["max"].text)  # plain: a term
        elif standard:
            each.pass_over("max")  # It only repeats the value.
    data.pass_over(_IN_THE_ROOM)
    _palette(draft, data["commands"].text, variables)
    if str(data["initiative"].value) == str(draft.values.get("DEX")):
        data.pass_over("initiative")
    draft.remark(data["memo"].text)
    return [draft.finish()]


def is_palette(text: str) -> bool:
    return any((check := _CHECK.fullmatch(line)) and check["label"] for line in _lines(text))


def read_palette(text: str) -> list[ImportedCharacter]:
    draft = SheetDraft()
    _palette(draft, text, {})
    return [draft.finish()]


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in unicodedata.normalize("NFKC", text).splitlines() if line.strip()]


def _palette(draft: SheetDraft, text: str, variables: dict[str, str]) -> None:
    lines = _lines(text)
    for definition in filter(None, map(_DEFINITION.fullmatch, lines)):
        variables[folded(definition[1])] = definition[2]
        if standard_name(definition[1]):
            draft.state(definition[1], definition[2])
        elif f"{{{definition[1]}}}" not in text:
            draft.skip(definition[0])
    for line in lines:
        if check := _CHECK.fullmatch(line):
            _check(draft, check, variables)
        elif (damage := _DAMAGE.fullmatch(line)) and damage["label"] and not _NOT_DAMAGE.search(line):
            _damage(draft, damage)
        elif not (line.startswith(":") or _DEFINITION.fullmatch(line)):  # `:HP-` changes a counter in the room.
            draft.skip(line)


def _damage(draft: SheetDraft, line: re.Match[str]) -> None:
    label = _label(line["label"])
    if _NO_WEAPON.fullmatch(label) or is_statistic(standard_name(label) or ""):
        draft.unread.append(_("{text} names no weapon.", text=excerpt(line[0])))
    else:
        draft.attacks.append(
            ImportedAttack(label, re.sub(r"(?:\+ ?)?\{DB\}", "+DB", line["dice"], flags=re.IGNORECASE))
        )


def _check(draft: SheetDraft, check: re.Match[str], variables: dict[str, str]) -> None:
    label, variable = _label(check["label"]), check["variable"] or ""
    written = check["number"] or variables.get(folded(variable), "")
    name = _TIMES_FIVE.sub("", label)
    fivefold = bool(check["times"]) or name != label
    standard = "Sanity" if _SANITY_ROLL.fullmatch(folded(name)) else standard_name(name)
    if fivefold or check["command"].upper() == "CCB":
        draft.sixth_edition = True
    value = whole_number(written)
    if not name and value is not None:
        draft.skip(check[0])
    if not name or (variable and is_statistic(standard or "") and (value is None or standard in draft.values)):
        return
    if value is None:
        draft.unread.append(_("{text} has no number in the palette.", text=excerpt(label)))
    elif standard in CHARACTERISTICS and fivefold:
        draft.state(standard, value if check["times"] else value // 5)
    elif standard in CHARACTERISTICS and draft.values.get(standard, -1) * 5 == value:
        draft.sixth_edition = True
    elif not (standard in ("Fighting", "Firearms") and value == 0):  # The heading of an unused group.
        draft.state("Sanity" if standard == "Sanity" else name, value * 5 if check["times"] else value)


def _label(written: str) -> str:
    wrapped = _WRAPPED.fullmatch(written.strip())
    return (wrapped[1] if wrapped else written).strip().replace("((", "(").replace("))", ")")
