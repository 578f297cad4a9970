"""A character as `.st` lines: a spreadsheet card's one long line, or a dice bot's export."""

import re
from collections.abc import Iterator

from lanthorn.importers.draft import SheetDraft
from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.st.entries import StEntry, StLine, without_repeats
from lanthorn.importers.st.line import read_st
from lanthorn.language import _
from lanthorn.refusal import excerpt
from lanthorn.rules.names import folded, standard_name

_COMMAND = re.compile(r"^[^\S\n]*+[.。．/!！] ?([sｓ][tｔ]|[nｎ]{2})", re.IGNORECASE | re.MULTILINE)
_RUN_TOGETHER = re.compile(r"[^\W\d]\d{1,3}(?=[^\W\dDd]|[Dd]\D)")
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
    lines = [StLine(None, (), unread=(preamble,))] if preamble.strip() else []
    name, traits = "", set[str | None]()
    for command, body in zip(parts[::2], parts[1::2], strict=True):
        if folded(command) == "nn":
            name, _end, rest = body.strip().partition("\n")
            lines += [StLine(None, (), unread=(rest,))] if rest else []
            continue
        clears = folded(body) in ("clr", "clear")
        line = StLine(None, ()) if clears else read_st(body)
        named = {standard_name(entry.name) for entry in line.entries}
        if traits and (clears or "STR" in traits & named or line.name not in (None, name or line.name)):
            yield _character(name, lines)
            name, lines, traits = "", [], set()
        name = line.name or name
        lines.append(line)
        traits |= named
    if traits:
        yield _character(name, lines)


def _character(name: str, lines: list[StLine]) -> ImportedCharacter:
    draft = SheetDraft(name)
    entries, repeats = without_repeats([entry for line in lines for entry in line.entries])
    for entry in entries:
        _apply(draft, entry)
    for line in lines:
        draft.attacks += line.weapons
        draft.unread += [repeat.words() for repeat in line.repeats]
        for kind, text in line.details:
            draft.detail(kind, text)
        for rest in filter(None, map(draft.remark, line.unread)):
            draft.skip(rest)
    draft.unread += [repeat.words() for repeat in repeats]
    return draft.finish()


def _apply(draft: SheetDraft, entry: StEntry) -> None:
    value = _SIGNS[entry.operator] + entry.formula
    standard = standard_name(entry.name)
    if standard == "Damage Bonus" or (standard == "Build" and entry.formula.isdigit()):
        draft.state(standard, value)
    elif entry.operator != "set":
        draft.unread.append(
            _("{text} changes a value, and a new character has none to change.", text=excerpt(entry.name + value))
        )
    elif value.lstrip("+-").isdigit():
        draft.state(entry.name, value)
    else:
        draft.state_average(entry.name, value)
