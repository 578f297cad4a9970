"""Reading a dice formula.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = {"+" | "-"} (number | [count] "D" [sides | "%"] [("KH" | "KL" | "K") [keep]] | "DB" | "(" sum ")")

`1W6`, as German writes it, is `1D6`.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from lanthorn.dice.formula import OPERATORS, Chain, Formula, Pool, Term
from lanthorn.language import _, plural
from lanthorn.refusal import Refusal, excerpt

MAX_LENGTH = 4_000
MAX_NUMBER = 1_000_000
MAX_DICE = 1_000
MAX_NESTING = 32
MAX_TOTAL = 10**15  # Browsers hold whole numbers exactly up to about 9 * 10**15.

_SIGNS = str.maketrans("×X÷−–", "**/--")
_GERMAN_DIE = re.compile(r"(?<![A-Z])W(?=[0-9%])")
_TOKEN = re.compile(r"DB|[0-9]*D(?:[0-9]+|%)?(?:K[HL]?[0-9]*)?|[0-9]+|\S")
_POOL = re.compile(r"([0-9]*)D([0-9]*)%?(?:(K[HL]?)([0-9]*))?")


def in_capitals(text: str) -> str:
    """Text with dice in it, as formulas are kept: `1D6` for `1d6` and for `1w6`."""
    return _GERMAN_DIE.sub("D", text.upper())


@lru_cache(maxsize=512)
def parse_formula(text: str, damage_bonus: str | None = None) -> Formula:
    """Read a formula such as `2d6+1` or `4d6kh3`. `DB` in it stands for `damage_bonus`, where one is given."""
    if len(text) > MAX_LENGTH:
        raise Refusal(_("A formula may be {limit:,} characters long at most.", limit=MAX_LENGTH), "too-large")
    tokens = _TOKEN.findall(in_capitals(unicodedata.normalize("NFKC", text)).translate(_SIGNS))
    if not tokens:
        raise Refusal(_("Give a number or a formula, such as 2d6+1."), "bad-formula")
    term = _Parser(text, tokens, damage_bonus).whole()
    return Formula("".join(tokens), term, *_bounds(term))


class _Parser:
    def __init__(self, text: str, tokens: list[str], damage_bonus: str | None) -> None:
        self._text = text
        self._ahead = ["", *reversed(tokens)]
        self._damage_bonus = damage_bonus
        self._dice = 0
        self._depth = 0

    def whole(self) -> Term:
        term = self._sum()
        self._expect("")
        return term

    def _sum(self) -> Term:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> Term:
        return self._chain(("*", "/"), self._signed)

    def _chain(self, signs: tuple[str, str], operand: Callable[[], Term]) -> Term:
        first, rest = operand(), []
        while self._ahead[-1] in signs:
            rest.append((self._ahead.pop(), operand()))
        return Chain(first, tuple(rest)) if rest else first

    def _signed(self) -> Term:
        negative = False
        while self._ahead[-1] in ("+", "-"):
            negative ^= self._ahead.pop() == "-"
        term = self._atom()
        return Chain(0, (("-", term),)) if negative else term

    def _atom(self) -> Term:
        token = self._ahead.pop()
        if token == "(":
            return self._bracketed()
        if token == "DB":
            if self._damage_bonus is None:
                raise Refusal(_("DB is a character's damage bonus, and no character is rolling."), "bad-formula")
            return parse_formula(self._damage_bonus).term
        if token.isascii() and token.isdigit():
            return _number(token)
        if match := _POOL.fullmatch(token):
            return self._pool(*match.groups(""))
        raise self._stuck(token)

    def _bracketed(self) -> Term:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Refusal(_("Brackets may be nested {limit} deep at most.", limit=MAX_NESTING), "too-large")
        term = self._sum()
        self._expect(")")
        self._depth -= 1
        return term

    def _pool(self, count: str, sides: str, keeping: str, keep: str) -> Pool:
        dice = _number(count or "1")
        pool = Pool(dice, _number(sides or "100"), _number(keep or "1") if keeping else dice, keeping == "KL")
        self._dice += dice
        if self._dice > MAX_DICE:
            raise Refusal(_("A formula may roll {limit:,} dice at most.", limit=MAX_DICE), "too-large")
        if not dice or not pool.sides:
            raise Refusal(_("Roll at least one die, with at least one side."), "bad-formula")
        if not 1 <= pool.keep <= dice:
            words = plural(
                "You cannot keep {keep} of {count} die.",
                "You cannot keep {keep} of {count} dice.",
                dice,
                keep=pool.keep,
            )
            raise Refusal(words, "bad-formula")
        return pool

    def _expect(self, wanted: str) -> None:
        if (token := self._ahead.pop()) != wanted:
            raise self._stuck(token)

    def _stuck(self, token: str) -> Refusal:
        text = excerpt(self._text)
        if token:
            words = _(
                "{text} is not a formula: {part} does not belong there. Try one like 2d6+1.",
                text=text,
                part=excerpt(token),
            )
        else:
            words = _("{text} is not a formula: it stops too soon. Try one like 2d6+1.", text=text)
        return Refusal(words, "bad-formula")


def _number(digits: str) -> int:
    if len(digits) > 20 or int(digits) > MAX_NUMBER:
        raise Refusal(_("Numbers may go up to {limit:,}.", limit=MAX_NUMBER), "too-large")
    return int(digits)


def _bounds(term: Term) -> tuple[int, int]:
    """The least and the most that a term can give. Refuses, before any die is rolled, what could not be worked out."""
    if isinstance(term, int):
        return term, term
    if isinstance(term, Pool):
        return term.keep, term.keep * term.sides
    low, high = _bounds(term.first)
    for sign, operand in term.rest:
        least, most = _bounds(operand)
        if sign == "/" and least <= 0 <= most:
            raise Refusal(_("That formula could divide by zero."), "bad-formula")
        corners = [OPERATORS[sign](left, right) for left in (low, high) for right in (least, most)]
        low, high = min(corners), max(corners)
        if max(-low, high) > MAX_TOTAL:
            raise Refusal(_("A total may go up to {limit:,}.", limit=MAX_TOTAL), "too-large")
    return low, high
