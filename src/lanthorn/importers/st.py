"""The `.st` line of the dice bots: names and numbers, with or without anything between them."""

import re
import unicodedata
from typing import Literal

from lanthorn.rules.layouts import layout_of
from lanthorn.rules.names import is_statistic, standard_name
from lanthorn.rules.sheet import Sheet
from lanthorn.value import Value

Operator = Literal["set", "add", "subtract"]

_OPERATORS: dict[str, Operator] = {"+": "add", "-": "subtract"}
_LONGEST_NAME = 100
_LONGEST_RUN_OF_NAMES = 40

# `50dex` is 50 and a name, so a die needs its sides. Brackets are matched loosely: the dice parser judges them.
_TERM = r"\(*+(?:[0-9]*+d[0-9]++(?:k[hl]?[0-9]++)?|[0-9]++|db(?![a-z]))\)*+"
_FORMULA = rf"{_TERM}(?: ?[-+*/x×] ?{_TERM})*+"
_VALUE = re.compile(
    rf"(?:(?P<sign>[-+])=? ?|[:=] ?(?=[-+]?{_TERM})|(?=\(*+[0-9])|(?<= )(?=d[0-9]))(?P<formula>[-+]?{_FORMULA})%?",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'"((?:[^"]|"")*+)" ?')
# A specialisation may hold digits and dashes, as in `Pilot (B-17)`, unless it reads as a formula.
_PIECE_OF_NAME = re.compile(r"\((?![(0-9])[^()]{1,60}\)|\(++|.")
_STROKED = re.compile(r"([0-9]++) ?/ ?([0-9]++)(?: ?/ ?[0-9]++)?")
_LETTER = re.compile(r"[^\W0-9]")
_SEPARATORS = re.compile(r"[ ,;|、。]*")
_WIDE = re.compile(r"[^①-⑳]+")  # A circled digit ends a name, and must not become its number.
_DASHES = str.maketrans("−–—", "---")
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ /][^\W\d_]+)*(?: \([^\W\d_]+(?:[ /][^\W\d_]+)*\))?")


class StEntry(Value):
    name: str
    """As written. One that starts with `&` names a formula to keep unrolled, as in `&pistol=1d10`."""
    operator: Operator
    formula: str


class StLine(Value):
    name: str | None
    entries: tuple[StEntry, ...]
    unread: tuple[str, ...] = ()
    """Numbers with no name and names with no number, other than a card's empty cells."""


def read_st(body: str) -> StLine:
    """Read what follows `.st`. Names are not looked up, and formulas are neither checked nor rolled."""
    text = " ".join(_WIDE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), body).translate(_DASHES).split())
    character, at = _character_name(text)
    entries: list[StEntry] = []
    unread = []
    while (at := _end(_SEPARATORS, text, at)) < len(text):
        name, value, end = _pair(text, at)
        if name and value and (text[at] == '"' or _LETTER.search(name)):
            stray, name = ("", name) if text[at] == '"' else _after_stray_words(name)
            unread += [stray] if stray else []
            entries += _entries(_after_empty_cells(name), _OPERATORS.get(value["sign"], "set"), value["formula"])
        else:
            unread.append(text[at:end].strip())
        at = end
    return StLine(character, tuple(entries), tuple(unread))


def write_st(sheet: Sheet) -> str:
    """A sheet's numbers as one line, which reads back. Weapons and backstory have no place in it."""
    values = {
        **sheet.characteristics,
        "HP max": sheet.max_hp,
        "MP max": sheet.max_mp,
        "HP": sheet.hp,
        "MP": sheet.mp,
        "SAN": sheet.san,
        "Luck": sheet.luck,
        "DB": sheet.damage_bonus,
        "Build": sheet.build,
        "Move": sheet.move,
        "Armour": sheet.armour or None,
    }
    if sheet.move is None and layout_of(sheet).move(sheet) != layout_of(sheet).move(sheet.but(age=None)):
        values["Move"] = layout_of(sheet).move(sheet)
    pairs = (f"{_written(name)}:{value}" for name, value in (values | sheet.skills).items() if value is not None)
    return f".st {_written(sheet.name)}-{' '.join(pairs)}"  # plain: a command


def _written(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else '"{}"'.format(name.replace('"', '""'))


def _entries(name: str, operator: Operator, formula: str) -> list[StEntry]:
    """`hp10/12` is 10 out of 12, and `listen50/25/10` is a value with its half and fifth. Neither is a division."""
    figures = _STROKED.fullmatch(formula)
    if operator != "set" or not figures:
        return [StEntry(name, operator, formula)]
    standard = standard_name(name)
    most = [StEntry(f"{standard} max", "set", figures[2])] if standard in ("HP", "MP") else []  # plain: a term
    return [*most, StEntry(name, "set", figures[1])]


def _pair(text: str, start: int) -> tuple[str, re.Match[str] | None, int]:
    """The name that starts here, the value after it if there is one, and where they end."""
    if quoted := _QUOTED.match(text, start):
        value = _VALUE.match(text, quoted.end())
        return quoted[1].replace('""', '"'), value, (value or quoted).end()
    at = start
    while at < len(text) and text[at] not in ",;|、。":
        if value := _VALUE.match(text, at):
            return text[start:at].strip(" :="), value, value.end()
        at = _end(_PIECE_OF_NAME, text, at)
    return text[start:at], None, at


def _character_name(text: str) -> tuple[str | None, int]:
    """A name ends at `#`, or at a dash before a name that the rules know: `hp-1` and `Jury-Rig 40` have none."""
    if (quoted := _QUOTED.match(text)) and text.startswith(("-", "#"), quoted.end()):
        if not _VALUE.match(text, quoted.end()):
            return quoted[1].replace('""', '"'), quoted.end() + 1
        return None, 0
    first, value, _ = _pair(text, 0)
    if value and standard_name(first):
        return None, 0
    for mark in re.finditer(r"[-#] ?", text[:_LONGEST_NAME]):
        name, value, _ = _pair(text[: 3 * _LONGEST_NAME], mark.end())
        if name and value and (mark[0][0] == "#" or standard_name(name)):
            return text[: mark.start()].strip() or None, mark.end()
    return None, 0


def _after_stray_words(name: str) -> tuple[str, str]:
    """`侦查 图书馆60` is a name with no number and then a pair, since only English names have spaces in them."""
    before, _, last = name.rpartition(" ")
    apart = before and not (before + last).isascii() and not standard_name(name) and standard_name(last)
    return (before, last) if apart else ("", name)


def _after_empty_cells(name: str) -> str:
    """A spreadsheet card's empty cell leaves names with no number, so `mp魔法hp8` is only `hp8`.

    An unknown skill can be two known names run together, such as 魔法历史, so more is asked than that:
    a name beside its own synonym, or nothing but statistics with an English one among them.
    """
    if len(name) > _LONGEST_RUN_OF_NAMES or standard_name(name):
        return name
    pieces: list[str] = []
    meanings: list[str] = []
    rest = name
    while rest:
        starts = (rest[:end] for end in range(len(rest), 0, -1))
        piece, meaning = next(((start, known) for start in starts if (known := standard_name(start))), ("", ""))
        if not piece:
            return name
        pieces.append(piece.strip())
        meanings.append(meaning)
        rest = rest[len(piece) :]
    statistics = all(map(is_statistic, meanings)) and any(piece.isascii() for piece in pieces)
    return pieces[-1] if statistics or len(set(meanings)) < len(meanings) else name


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at
