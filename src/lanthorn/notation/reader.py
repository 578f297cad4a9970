"""Telling which notation a line is in, and reading the parts that all of them share."""

import re
from collections.abc import Iterable

from lanthorn.dice import parse_formula
from lanthorn.dice.formula import Chain, Pool, Term
from lanthorn.dice.parser import MAX_DICE
from lanthorn.language import _
from lanthorn.notation.bcdice import read_formula, read_unprefixed
from lanthorn.notation.lines import FormulaRequest, RollLine
from lanthorn.notation.prefixed import read_prefixed
from lanthorn.notation.targets import KnownSkills
from lanthorn.notation.text import bad_line, plain, take_formula, take_mentions
from lanthorn.notation.unsupported import refuse_command
from lanthorn.refusal import Refusal, excerpt

MAX_REPEATS = 100

_COMMAND = re.compile(r"[.!/] ?([a-z]+)", re.I | re.A)
_REPEATED = re.compile(r"(?:x|rep|repeat)([0-9]{1,9}) |([0-9]{1,9})# ?", re.I | re.A)


def read_line(text: str, people: Iterable[str] = (), skills: Iterable[str] = ()) -> RollLine | None:
    """The roll that a line asks for. None for talk and for commands that are not rolls; a faulty roll is refused.

    `people` and `skills` are names that may run to several words, beyond the skills that the rules have.
    """
    text, known = plain(text), KnownSkills(skills)
    repeated = _REPEATED.match(text)
    text = text[repeated.end() :] if repeated else text
    command = _COMMAND.match(text)
    if command:
        refuse_command(command[1])
    read = read_prefixed if command else read_unprefixed
    # An @ in talk is only talk, so what is amiss with a name matters only once the line is known to be a roll.
    try:
        body, mentions = take_mentions(text, people)
    except Refusal:
        if read(text.partition("@")[0].strip(), known) is None:
            return None
        raise
    line = None if text.startswith("@") else read(body, known)
    if line is None:
        return None
    count = line.repeats * (int(repeated[1] or repeated[2]) if repeated else 1)
    if not 1 <= count <= MAX_REPEATS:
        raise Refusal(_("A line may be repeated 1 to {limit} times.", limit=MAX_REPEATS), "too-large")
    if (
        isinstance(line.request, FormulaRequest)
        and count * _dice(parse_formula(line.request.formula, "0").term) > MAX_DICE
    ):
        raise Refusal(_("A line may roll {limit:,} dice at most.", limit=MAX_DICE), "too-large")
    return line.but(repeats=count, mentions=mentions)


def read_roll(text: str) -> RollLine:
    """A line that can only be meant as a roll, as on the command line."""
    if line := read_line(text):
        return line
    if take_formula(plain(text))[0]:
        return read_formula(plain(text))
    raise bad_line(
        _("{text} is not a roll. Try 2d6+1, CC<=60, .ra Listen 60, CBR(60,25) or FAR(20,55,97).", text=excerpt(text))
    )


def _dice(term: Term) -> int:
    if isinstance(term, Chain):
        return _dice(term.first) + sum(_dice(operand) for _, operand in term.rest)
    return term.count if isinstance(term, Pool) else 0
