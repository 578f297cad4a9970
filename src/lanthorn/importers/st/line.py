"""Reading one line: names and numbers, with or without anything between them, then any text fields and formulas."""

import re
import unicodedata

from lanthorn.importers import details
from lanthorn.importers.attacks import ImportedAttack
from lanthorn.importers.st.entries import Operator, StEntry, StLine, without_repeats
from lanthorn.rules.names import AGE, is_statistic, name_in_prose, standard_name
from lanthorn.rules.skills import is_combat

_OPERATORS: dict[str, Operator] = {"+": "add", "-": "subtract"}
_LONGEST_NAME = 100
_LONGEST_RUN_OF_NAMES = 40

# `50dex` is 50 and a name, so a die needs its sides. Brackets are matched loosely: the dice parser judges them.
_TERM = r"\(*+(?:[0-9]*+[dw][0-9]++(?:k[hl]?[0-9]++)?|[0-9]++|db(?![a-z]))\)*+"
_FORMULA = rf"{_TERM}(?>(?: ?[-+*/x×] ?{_TERM})*)"
_VALUE = re.compile(
    rf"(?:(?P<sign>[-+])=? ?|[:=] ?(?=[-+]?{_TERM})|(?=\(*+[0-9])|(?<= )(?=[dw][0-9]))(?P<formula>[-+]?{_FORMULA})%?",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'"((?>(?:[^"]|"")*))" ?')
# A specialisation may hold digits and dashes, as in `Pilot (B-17)`, unless it reads as a formula.
_PIECE_OF_NAME = re.compile(r"\((?![(0-9])[^()]{1,60}\)|\(++|.")
_STROKED = re.compile(r"([0-9]++) ?/ ?([0-9]++)(?: ?/ ?[0-9]++)?")
_LETTER = re.compile(r"[^\W0-9]")
_SEPARATORS = re.compile(r"[ ,;|、。]*")
_WIDE = re.compile(r"[^①-⑳]+")  # A circled digit ends a name, and must not become its number.
_DASHES = str.maketrans("−–—", "---")
_DETAIL = re.compile(
    rf"(?P<label>{details.LABEL}(?= ?[:=])|(?<![a-z])(?:{AGE.pattern})(?= ?[0-9])) ?[:=]? ?", re.IGNORECASE
)
_NEXT_FIELD = re.compile(rf" ?&(?=[^&=]{{1,60}}=)|(?:^|[ ,;|、。]){_DETAIL.pattern}", re.IGNORECASE)
_APART = re.compile(rf" (?:&|{_DETAIL.pattern})", re.IGNORECASE)
_WORD_START = re.compile(r"(?<![^ ,;|、。])\w|[^\x00-\u2e7f]")
_UNSPACED = re.compile(r"[^\x00-\u2e7f]")
_KEPT_FORMULA = re.compile(
    rf"&(?P<name>[^&=:]{{1,60}}+)[=:] ?(?P<formula>[-+]?{_FORMULA}(?:[-+/][^ &]*+)?|[^ &]*+)", re.I
)
_DAMAGE = re.compile(r" ?(?:damage|[伤傷]害|ダメージ)$", re.IGNORECASE)
_HARMFUL = re.compile(r"[dw](?!100)[0-9]|db", re.IGNORECASE)


def read_st(body: str) -> StLine:
    """Read what follows `.st`. Formulas are neither checked nor rolled."""
    text = " ".join(_WIDE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), body).translate(_DASHES).split())
    return _LineReader(re.sub(r"(?i)\[db\]", "DB", text)).line()


class _LineReader:
    """Each method reads one part from a place, and gives the place where it ends."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._entries: list[StEntry] = []
        self._details: list[tuple[str, str]] = []
        self._weapons: list[ImportedAttack] = []
        self._unread: list[str] = []

    def line(self) -> StLine:
        text = self._text
        character, at = _character_name(text)
        while (at := _end(_SEPARATORS, text, at)) < len(text):
            if label := _DETAIL.match(text, at):
                at = self._detail(label)
            elif formula := _KEPT_FORMULA.match(text, at):
                at = self._kept_formula(formula)
            else:
                at = self._value(at)
        entries, repeats = without_repeats(self._entries)
        return StLine(character, entries, repeats, (*self._details,), (*self._weapons,), (*self._unread,))

    def _value(self, at: int) -> int:
        text = self._text
        name, value, end = _pair(text, at)
        if name and value and (text[at] == '"' or _LETTER.search(name)) and text[at] != "&":
            stray, name = ("", name) if text[at] == '"' else _after_stray_words(name)
            self._unread += [stray] if stray else []
            self._entries += _entries(_after_empty_cells(name), _OPERATORS.get(value["sign"], "set"), value["formula"])
        else:
            self._unread.append(text[at:end].strip())
        return end

    def _detail(self, label: re.Match[str]) -> int:
        """A field such as `职业:记者` runs to the next field, or to the next known name with a number."""
        kind = details.kind_of_detail(label["label"]) or ""
        words = self._text[label.end() : label.end() + _LONGEST_NAME]
        if kind == "Age" and (years := re.match(r"[0-9]++(?![-+*/]|[dw][0-9])[岁歲歳]?", words)):
            words = years[0]
        else:
            following = _NEXT_FIELD.search(words)
            words = words[: following.start() if following else None]
            starts = (start.start() for start in _WORD_START.finditer(words))
            words = words[: next((at for at in starts if _is_known_pair(words, at)), None)]
            if not following and re.search(" .*[0-9]", words):  # What has a number may be a skill of somebody's own.
                words = words.partition(" ")[0]
        self._details.append((kind, words.strip(" ,;|、。")))
        return label.end() + len(words)

    def _kept_formula(self, kept: re.Match[str]) -> int:
        """A bot keeps `&name=formula` unrolled. Cards use that for the damage bonus and for each weapon."""
        name, formula = _DAMAGE.sub("", kept["name"].strip()), kept["formula"]
        standard = standard_name(name)
        if standard == "Damage Bonus" and formula:
            self._entries.append(StEntry(name, "set", formula))
        elif _HARMFUL.search(formula) and (standard is None or standard == "Throw" or is_combat(standard)):
            self._weapons.append(ImportedAttack(name, formula))
        else:
            self._unread.append(kept[0])
        return kept.end()


def _is_known_pair(text: str, at: int) -> bool:
    name, value, _ = _pair(text, at)
    return bool(value and standard_name(name))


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
    while at < len(text) and text[at] not in ",;|、。" and not _APART.match(text, at):
        if value := _VALUE.match(text, at):
            return text[start:at].strip(" :="), value, value.end()
        at = _end(_PIECE_OF_NAME, text, at)
    return text[start:at], None, at


def _character_name(text: str) -> tuple[str | None, int]:
    """A name ends at `#` or `?`, or at a dash before a name that the rules know: `hp-1` and `Jury-Rig 40` have none."""
    if (quoted := _QUOTED.match(text)) and text.startswith(("-", "#"), quoted.end()):
        if not _VALUE.match(text, quoted.end()):
            return quoted[1].replace('""', '"'), quoted.end() + 1
        return None, 0
    first, value, _ = _pair(text, 0)
    if (value and standard_name(first)) or text.startswith("&") or _DETAIL.match(text):
        return None, 0
    for mark in re.finditer(r"[-#?] ?", text[:_LONGEST_NAME]):
        name, value, _ = _pair(text[: 3 * _LONGEST_NAME], mark.end())
        if name and value and (mark[0][0] != "-" or standard_name(name) or details.kind_of_detail(name)):
            return text[: mark.start()].strip() or None, mark.end()
    return None, 0


def _after_stray_words(name: str) -> tuple[str, str]:
    """`侦查 图书馆60` is a name with no number and then a pair, since Chinese and Japanese names have no spaces."""
    before, _, last = name.rpartition(" ")
    apart = before and _UNSPACED.search(name) and not standard_name(name) and standard_name(last)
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
        piece, meaning = next(((start, known) for start in starts if (known := name_in_prose(start))), ("", ""))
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
