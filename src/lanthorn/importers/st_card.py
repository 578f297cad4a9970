"""A character as `.st` lines: a spreadsheet card's one long line, or a dice bot's export."""

import re
from collections.abc import Iterator

from lanthorn.importers.attacks import ImportedAttack
from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.st import StEntry, read_st
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.rules.names import folded, standard_name
from lanthorn.rules.skills import is_combat

_COMMAND = re.compile(r"^[^\S\n]*+[.。．/!！] ?([sｓ][tｔ]|[nｎ]{2})", re.IGNORECASE | re.MULTILINE)
_RUN_TOGETHER = re.compile(r"[^\W\d]\d{1,3}(?=[^\W\dDd]|[Dd]\D)")
_DAMAGE = re.compile(r" ?(?:damage|[伤傷]害|ダメージ)$", re.IGNORECASE)
_SIGNS = {"set": "", "add": "+", "subtract": "-"}


def has_command(text: str) -> bool:
    """Further down a text, `. Stealth` is where a line happened to break."""
    first = _COMMAND.search(text)
    return first is not None and (not text[: first.start()].strip() or not text[first.end() :][:1].isalpha())


def is_card(text: str) -> bool:
    """Whether names and numbers run together, as in no stat block."""
    return "%" not in text and len(_RUN_TOGETHER.findall(text)) > max(2, len(text.split()))


def is_pairs(text: str) -> bool:
    """Whether a text is nothing but names with their numbers, most of them known."""
    line = read_st(text)
    known = sum(standard_name(entry.name) is not None for entry in line.entries)
    return not line.unread and known >= 2 and known * 2 > len(line.entries)


def read(text: str) -> Iterator[ImportedCharacter]:
    """`.st clr` starts another character, and so does a new name or a second STR."""
    if not has_command(text):
        title, _, card = text.strip().partition("\n")
        text = (  # plain: commands
            f".st {text}" if re.search(r"\d", title) or standard_name(title) else f".st {card}\n.nn {title}"
        )
    preamble, *parts = _COMMAND.split(text)
    draft = SheetDraft()
    if preamble.strip():
        draft.skip(preamble)
    for command, body in zip(parts[::2], parts[1::2], strict=True):
        if folded(command) == "nn":
            draft.describe(name=body.strip().partition("\n")[0])
            continue
        line = read_st(body)
        clears = folded(body) in ("clr", "clear")
        again = "STR" in draft.values and any(standard_name(entry.name) == "STR" for entry in line.entries)
        if draft.values and (clears or again or line.name not in (None, draft.sheet.name or line.name)):
            yield draft.finish()
            draft = SheetDraft()
        draft.describe(name=line.name)
        for entry in line.entries:
            _apply(draft, entry)
        for unread in () if clears else line.unread:
            if rest := draft.remark(unread):
                draft.skip(rest)
    if draft.values:
        yield draft.finish()


def _apply(draft: SheetDraft, entry: StEntry) -> None:
    value = _SIGNS[entry.operator] + entry.formula
    standard = standard_name(entry.name.removeprefix("&"))
    if standard == "Damage Bonus" or (standard == "Build" and entry.formula.isdigit()):
        draft.state(standard, value)
    elif entry.operator != "set":
        draft.unread.append(
            _("{text} changes a value, and a new character has none to change.", text=excerpt(entry.name + value))
        )
    elif entry.name.startswith("&"):
        weapon = _DAMAGE.sub("", entry.name[1:])
        if weapon != entry.name[1:] or is_combat(standard or ""):
            draft.attacks.append(ImportedAttack(weapon, value))
        else:
            draft.skip(f"{entry.name}={value}")
    elif value.lstrip("+-").isdigit():
        draft.state(entry.name, value)
    else:
        draft.state_average(entry.name, value)
