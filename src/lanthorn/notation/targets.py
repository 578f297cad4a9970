"""Reading what a check is against: `p2 Handgun`, `困难侦查60`, `dex+10`, `Spot Hidden 55`."""

import re
from collections.abc import Iterable

from lanthorn.dice.parser import MAX_NUMBER
from lanthorn.language import _
from lanthorn.notation.difficulties import difficulties, take_difficulty
from lanthorn.notation.lines import RollTarget
from lanthorn.notation.text import bad_line, extra_dice, number, take_formula
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import folded, standard_name
from lanthorn.rules.skills import FAMILIES

MAX_TARGETS = 10
_MAX_WORDS = 8

# One digit counts the dice. More are the target: `.rab50`.
_EXTRA_DICE = re.compile(r"([bp])(?![a-z])(?:([0-9])(?![0-9]))? ?", re.I | re.A)
_EXTRA_DICE_IN_WORDS = re.compile(
    r"(?:with |and )?(?:(?P<count>[12]|an?|one|two|[一两兩])(?: ?[个個]| ))?"
    r"(?:(?P<bonus>bonus|奖励|獎勵|ボーナス|보너스)|penalty|惩罚|懲罰|ペナルティー?|[패페]널티|straf(?=w))"
    r"(?: di(?:ce|e)|骰|・?ダイス| ?주사위|würfel)?(?![^ ,#]) ?",
    re.I,
)
# `2号房间` and `2nd door`, but neither `1d6`, `12x5`, `60h` nor `60困难`.
_NUMBERED_WORD = re.compile(r"[0-9]+(?![dwx][0-9%(]|[rhecbp][0-9]?(?![a-z]))(?=[^\W\d_])([^ ]+)", re.I)
# A name stops where a number starts, unless the number is in the name's own brackets: `Lore (1920s)`.
_NAME = re.compile(r"(?:\((?![0-9+\-*/ ]*\))[^()]{0,80}\)|[-+*/](?! ?[0-9(]|[dw][0-9]|$)|[^-+*/0-9(),#<=])*", re.I)
_BETWEEN = re.compile(r"(?:,|(?:vs\.?|versus|against)(?![a-z]))? ?", re.I)


class KnownSkills:
    """The skill names that a line may use. They tell where a name of several words ends and a label begins."""

    def __init__(self, custom: Iterable[str] = ()) -> None:
        self._custom = {folded(name) for skill in custom for name in (skill, skill.partition("(")[2].rstrip(")"))}

    def __contains__(self, name: str) -> bool:
        return bool(name) and (folded(name) in self._custom or standard_name(name) is not None)

    def take(self, text: str) -> tuple[str, str]:
        """The skill that a text starts with, and the rest. An unknown name runs up to the first number."""
        match = _NAME.match(text)
        written = match[0].rstrip(" :") if match else ""
        for source in (text, written):
            words = source.split(" ", _MAX_WORDS)[:_MAX_WORDS]
            for count in range(len(words), 0, -1):
                name = " ".join(words[:count])
                if (source is written or folded(name) in self._custom) and name in self:
                    return self._specialised(name, text[len(name) :].lstrip(" :"), written)
        return written, text[len(written) :].lstrip(" :")

    def _specialised(self, name: str, rest: str, written: str) -> tuple[str, str]:
        """`Language French` is one skill, and not some language with a label."""
        word = written[len(name) :].strip().partition(" ")[0]
        if standard_name(name) in FAMILIES and word and _take_terms(RollTarget(), word)[1]:
            return f"{name} ({word})", rest[len(word) :].lstrip()
        return name, rest


def take_target(text: str, skills: KnownSkills) -> tuple[RollTarget, str]:
    """The target that a text starts with, and the rest, which is to be a label."""
    target, rest = _take_target(text, skills, labelled=True)
    amended, after = _take_terms(target, rest)
    if after == rest or re.match(r"hard to ", rest, re.I):
        return target, rest
    if after[:1] not in ("", "#"):
        raise bad_line(
            _(
                "Is {words} part of the roll, or of its label? Put a # where the label starts, as in "
                ".ra Listen hard # at the door, or .ra Listen # hard at work.",
                words=excerpt(rest.removesuffix(after).strip(" ,")),
            )
        )
    return amended, after


def is_numbered_word(text: str) -> bool:
    """Whether a text starts with a number that runs straight into letters, and so is no value."""
    match = _NUMBERED_WORD.match(text)
    return match is not None and match[1].lower() not in difficulties()


def _take_target(text: str, skills: KnownSkills, *, labelled: bool) -> tuple[RollTarget, str]:
    bonus, text = _take_leading_dice(text, skills)
    difficulty, text = _take_difficulty(text, skills)
    if not bonus:
        bonus, text = _take_leading_dice(text, skills)
    skill, rest = skills.take(text)
    target = RollTarget(skill, bonus=bonus, difficulty=difficulty)
    apart = skill and text.removesuffix(rest).endswith(" ")
    if apart and ((labelled and is_numbered_word(rest)) or _EXTRA_DICE_IN_WORDS.match(rest)):
        return target, rest
    amount, after = take_formula(rest.removeprefix("<=").removeprefix("=").lstrip())
    if amount[:1] in ("+", "-") and skill:
        target, rest = target.but(modifier=number(amount)), after
    elif amount and not re.match(r"\([^0-9(]", amount):
        target, rest = target.but(value=target_value(amount)), after
    elif not skill:
        raise bad_line(_("Name a skill or give a number, as in .ra Listen or .ra Listen 60."))
    elif rest[:1] in ("*", "/", "+", "-", "<", "=", ")"):
        raise bad_line(
            _("{text} cannot follow a skill. Add or subtract a number, as in .ra DEX+10.", text=excerpt(rest))
        )
    return target, rest


def take_targets(text: str, skills: KnownSkills) -> list[RollTarget]:
    """A text that is all targets, with spaces, commas or `vs` between them."""
    targets: list[RollTarget] = []
    while text:
        if len(targets) == MAX_TARGETS:
            raise Refusal(_("A line may name {limit} skills at most.", limit=MAX_TARGETS), "too-large")
        target, text = _take_one_of_many(text, skills)
        targets.append(target)
        text = _BETWEEN.sub("", text, count=1)
    return targets


def take_extra_dice(text: str) -> tuple[int, str]:
    """The `b`, `b2`, `p` or `p2` that a text starts with, and the rest."""
    if not (match := _EXTRA_DICE.match(text)):
        return 0, text
    count = int(match[2] or 1)
    return extra_dice(count if match[1] in "bB" else -count), text[match.end() :]


def target_value(text: str) -> int:
    if not 0 <= (value := number(text)) <= MAX_NUMBER:
        raise bad_line(
            _("A target may be from 0 to {limit:,}, and {text} is not.", limit=MAX_NUMBER, text=excerpt(text))
        )
    return value


def _take_one_of_many(text: str, skills: KnownSkills) -> tuple[RollTarget, str]:
    versus = re.search(r" (?:vs\.?|versus|against) |(?<=[0-9]),", text, re.I)
    end = versus.start() if versus else len(text)
    target, rest = _take_target(text[:end], skills, labelled=False)
    amended, after = _take_terms(target, rest)
    if not after:  # Or else they belong to the next target.
        target, rest = amended, ""
    return target, (rest + text[end:]).strip()


def _take_difficulty(text: str, skills: KnownSkills) -> tuple[Difficulty, str]:
    difficulty, rest = take_difficulty(text)
    return ("regular", text) if not difficulty or skills.take(text)[0] in skills else (difficulty, rest)


def _take_leading_dice(text: str, skills: KnownSkills) -> tuple[int, str]:
    in_words = _EXTRA_DICE_IN_WORDS.match(text) and skills.take(text)[0] not in skills
    return _take_dice_in_words(text) if in_words else take_extra_dice(text)


def _take_dice_in_words(text: str) -> tuple[int, str]:
    if not (match := _EXTRA_DICE_IN_WORDS.match(text)):
        return 0, text
    count = 2 if (match["count"] or "").lower() in ("2", "two", "两", "兩") else 1
    return count if match["bonus"] else -count, text[match.end() :]


def _take_terms(target: RollTarget, text: str) -> tuple[RollTarget, str]:
    """A difficulty and extra dice may also follow the target: `Listen hard b2`, `Listen with a penalty die`."""
    for _term in range(_MAX_WORDS):
        word, _space, rest = text.lstrip(", ").partition(" ")
        word = word.rstrip(",").lower()
        bonus, after = take_extra_dice(word)
        if not bonus or after:
            bonus, after = _take_dice_in_words(text.lstrip(", "))
            rest = after if bonus else rest
        if bonus:
            target = target.but(bonus=extra_dice(target.bonus + bonus))
        elif word in difficulties():
            target = target.but(difficulty=difficulties()[word])
        else:
            break
        text = rest
    return target, text
