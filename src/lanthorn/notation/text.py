"""The small pieces that every notation is made of: plain characters, @names, formulas and numbers."""

import re
from collections.abc import Iterable

from lanthorn.dice import parse_formula
from lanthorn.language import _
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.grading import capped
from lanthorn.text import visible

MAX_MENTIONS = 20

# Not NFKC, which would turn the ① that ends some skill names into a target of 1.
_NARROW = {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"。": ".", "｡": ".", "、": ",", "≦": "<=", "≤": "<=", "−": "-", "–": "-", "×": "*", "÷": "/", "“": '"', "”": '"'}
)
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_MENTION = re.compile(r'"([^"]*)"|([^ @,]*)')
_OPENS_FORMULA = re.compile(r"[0-9(+-]|d(?:b|k[hl]?)?(?![a-z])|w[0-9]", re.I)
# Greedy on purpose: `1d6+str` and `2d6!` must be refused whole, and not rolled as `1d6` with a label.
_FORMULA = re.compile(
    r"""(?: [!"$-+\--Z\\^-~] | ,(?=[0-9]|[dw][0-9])
          | (?<=[-+*/(=<>])\  | \ (?=[-+*/)<>=])
          | \ (?=x\ ?[0-9(]|d[0-9]) | (?<=[dx])\ (?=[0-9(]) )+""",
    re.I | re.X | re.A,
)
_REPEATS = re.compile(r"([0-9]+) ?# ?")


def bad_line(message: str) -> Refusal:
    return Refusal(message, "bad-line")


def plain(text: str) -> str:
    """A line with full-width characters narrowed, control characters dropped and single spaces."""
    narrow = text.translate(_NARROW).translate(_INVISIBLE)
    return " ".join(visible(narrow, " ").split())


def take_mentions(text: str, people: Iterable[str] = ()) -> tuple[str, tuple[str, ...]]:
    """The text without its @names, and the names."""
    before, *parts = text.split("@")
    if len(parts) > MAX_MENTIONS:
        raise Refusal(_("A line may name {limit} people at most.", limit=MAX_MENTIONS), "too-large")
    known = tuple(people)
    named = [take_name(part, known) for part in parts]
    return " ".join(filter(None, [before.strip(), *(rest for _, rest in named)])), tuple(name for name, _ in named)


def take_name(text: str, people: Iterable[str]) -> tuple[str, str]:
    """The name that a text starts with, and the rest. It is one word, unless it is quoted or one of `people`."""
    for name in sorted(map(plain, people), key=len, reverse=True):
        rest = text[len(name) :]
        if text[: len(name)].casefold() == name.casefold() and rest[:1] in " ,:":
            return text[: len(name)], rest.strip(" ,:")
    match = _MENTION.match(text)
    if not match or not (name := match[1] or match[2]):
        raise bad_line(_("Put a name straight after the @, as in @Ada."))
    return name, text[match.end() :].strip(" ,")


def take_formula(text: str) -> tuple[str, str]:
    """All that looks like a formula at the start of a text, which may be nothing, and the rest."""
    match = _OPENS_FORMULA.match(text) and _FORMULA.match(text)
    return (match[0], text[match.end() :].strip()) if match else ("", text)


def take_repeats(text: str) -> tuple[int, str]:
    """The 3 of `3#1d6`, and the rest."""
    match = _REPEATS.match(text)
    return (number(match[1]), text[match.end() :]) if match else (1, text)


def formula(text: str) -> str:
    """A formula in its standard spelling."""
    return parse_formula(text, damage_bonus="1").text


def number(text: str) -> int:
    """A whole number, which may be written as arithmetic: `12*5`."""
    if not re.fullmatch(r"[0-9+\-*/xX() ]+", text):
        raise bad_line(_("A number is needed in place of {text}.", text=excerpt(text)))
    return parse_formula(text).maximum


def extra_dice(count: int) -> int:
    if abs(count) > 9:
        raise bad_line(_("{number} is too many bonus or penalty dice: two count at most.", number=abs(count)))
    return capped(count)


def label(text: str) -> str:
    """What follows a roll, without the marks that set it apart."""
    text = text.strip(" #,:")
    return text[1:-1] if text[:1] + text[-1:] in ("[]", "【】") else text


def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for place, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if letter == separator and not depth:
            parts.append(text[start:place].strip())
            start = place + 1
    return [*parts, text[start:].strip()]
