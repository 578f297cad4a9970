"""Lines with no prefix: BCDice's `CC<=60`, `CBR` and `FAR`, HKTRPG's `cc 60`, and bare formulas."""

import re
from collections.abc import Callable

from lanthorn.language import _
from lanthorn.notation.lines import (
    AutomaticFireRequest,
    BoutRequest,
    CheckRequest,
    CombinedRequest,
    FormulaRequest,
    PercentileRequest,
    PhobiaOrManiaRequest,
    RollLine,
    RollTarget,
)
from lanthorn.notation.targets import KnownSkills, take_targets, target_value
from lanthorn.notation.text import bad_line, extra_dice, formula, label, number, split_outside_brackets, take_formula
from lanthorn.notation.unsupported import refuse_unprefixed
from lanthorn.refusal import excerpt
from lanthorn.rules.levels import Difficulty

_LETTERS: dict[str, Difficulty] = {"r": "regular", "h": "hard", "e": "extreme", "c": "critical"}
_FOUNDRY_MARKS: dict[str, Difficulty] = {"+": "hard", "++": "extreme", "+++": "critical"}

_FLAGS = re.I | re.A
_CC = re.compile(r"cc(?: ?\( ?([+-]?[0-9]+) ?\)|([+-]?[0-9]+)|n([0-9])|(?![a-z]))", _FLAGS)
_AT_MOST = re.compile(r"(?:\{([^{}]+)\})?((?:[0-9+\-*/()]|(?<=[-+*/]) | (?=[-+*/]))*)([rhec]?)(?![!-\"$-~])", _FLAGS)
_CALL = re.compile(r"(cbr ?|far|far (?=\([0-9]))\(", _FLAGS)
_BOUT = re.compile(r"(bmr|ccrt)\b|(?:bms|ccsu)\b", _FLAGS)
_DICE = re.compile(r"[-(0-9+*/ ]*(?:(?<=[0-9])|(?<![a-z]))d[0-9%]|[-(0-9+*/ ]*(?<=[0-9])w[0-9]", _FLAGS)
_PALETTE_BONUS = re.compile(r"(?: ?\+ ?)?\{db\}", _FLAGS)
_D100_AT_MOST = re.compile(r"(?:1?d|1w)(?:100|%) ?<= ?", _FLAGS)
_D100_COMPARED = re.compile(r"(?:1?d|1w)(?:100|%) ?(?:< ?([0-9]{1,6})(?![^ #])|[<>=])", _FLAGS)
_FOUNDRY = re.compile(r"1?d%\(([0-9]+)\)(?:\[(\+{1,3}|[?0])\])?([+-][0-9]+)?(?![!-\"$-~])", _FLAGS)


def read_unprefixed(text: str, skills: KnownSkills) -> RollLine | None:
    """None for ordinary talk."""
    if line := _read_open(text, skills):
        return line
    if text[:1] in ("s", "S") and (line := _read_open(text[1:], skills)):
        return line.but(secrecy="hidden")
    return None


def read_formula(text: str) -> RollLine:
    """A formula and its label. A d100 that is compared with a number is a check."""
    if match := _FOUNDRY.match(text):
        difficulty = _FOUNDRY_MARKS.get(match[2], "regular")
        target = RollTarget(
            value=target_value(match[1]), difficulty=difficulty, bonus=extra_dice(number(match[3] or "0"))
        )
        return RollLine(CheckRequest(target), label(text[match.end() :]))
    if match := _D100_AT_MOST.match(text):
        return _at_most(text[match.end() :], bonus=0)
    if match := _D100_COMPARED.match(text):
        raise bad_line(
            _(
                "A check passes at or under its target, so it is written with <=, as in 1d100<={target}.",
                target=max(0, int(match[1]) - 1) if match[1] else 60,
            )
        )
    written, rest = take_formula(_PALETTE_BONUS.sub("+DB", text))
    if re.search("[<>=]", written):
        raise bad_line(_("Only a d100 is compared with a number here. For a check, type CC<=60 or .ra Listen."))
    if re.match(r"\[[^\]]*\] ?[-+*/]", rest):
        raise bad_line(_("Put the label after the whole formula, as in /r 1d6+2 # stairs."))
    return RollLine(FormulaRequest(formula(written or text)), label(rest))


def _read_open(text: str, skills: KnownSkills) -> RollLine | None:
    refuse_unprefixed(text)
    if match := _BOUT.match(text):
        return RollLine(BoutRequest(summary=not match[1]), label(text[match.end() :]))
    if text in ("PH", "MA"):  # In any other spelling they are more likely talk.
        return RollLine(PhobiaOrManiaRequest("phobia" if text == "PH" else "mania"))
    if match := _CC.match(text):
        bonus = -int(match[3]) if match[3] else number(match[1] or match[2] or "0")
        return _percentile(text[match.end() :], bonus, skills)
    if match := _CALL.match(text):
        inside, rest = _take_bracketed(text[match.end() :])
        read: Callable[[str, KnownSkills], CombinedRequest | AutomaticFireRequest] = (
            combined if match[1][0] in "cC" else _automatic_fire
        )
        return RollLine(read(inside, skills), label(rest))
    return read_formula(text) if _DICE.match(take_formula(text)[0]) else None


def _percentile(text: str, bonus: int, skills: KnownSkills) -> RollLine:
    rest = text.lstrip()
    if not rest and abs(bonus) > 9:
        raise bad_line(_("For a check against {number}, type CC<={number}.", number=abs(bonus)))
    bonus = extra_dice(bonus)
    if rest.startswith("<="):
        return _at_most(rest[2:].lstrip(), bonus)
    if numbers := re.match(r"[0-9]+(?:, ?[0-9]+)+", rest):
        first, *others = combined(numbers[0], skills).targets
        return RollLine(CombinedRequest((first.but(bonus=bonus), *others)), label(rest[numbers.end() :]))
    if rest[:1].isdigit():
        return _at_most(rest, bonus)
    if re.match(r"[!-\"$-~]| [<>=(]", text):
        raise bad_line(_("{text} cannot follow CC. A check looks like CC<=60, or CC(1)<=60h.", text=excerpt(rest)))
    return RollLine(PercentileRequest(bonus), label(rest))


def _at_most(text: str, bonus: int) -> RollLine:
    """What follows `<=`. A chat palette writes `{DEX}` for a value on the sheet."""
    match = _AT_MOST.match(text)
    if not match or not (match[1] or match[2]) or (match[1] and match[2][:1] not in "+-"):
        raise bad_line(
            _("{text} is not a target. Try CC<=60, CC<=60h for a Hard roll, or CC<={{DEX}}.", text=excerpt(text))
        )
    target = RollTarget(bonus=bonus, difficulty=_LETTERS[match[3].lower() or "r"])
    if match[1]:
        target = target.but(skill=match[1].strip(), modifier=number(match[2] or "0"))
    else:
        target = target.but(value=target_value(match[2]))
    return RollLine(CheckRequest(target), label(text[match.end() :]))


def combined(text: str, skills: KnownSkills) -> CombinedRequest:
    targets = take_targets(text.replace("{", "").replace("}", "").strip(), skills)
    if len(targets) < 2:
        raise bad_line(_("A combined roll needs two targets or more, as in CBR(60,25)."))
    if any(target.bonus or target.difficulty != "regular" for target in targets[1:]):
        raise bad_line(_("A combined roll is one roll: put its difficulty and extra dice before the first skill."))
    return CombinedRequest(tuple(targets))


def _automatic_fire(text: str, _skills: KnownSkills) -> AutomaticFireRequest:
    parts = split_outside_brackets(text, ",")
    bullets, skill, malfunction, bonus, hardest, volley = [*parts, "", "", "", "", ""][:6]
    if len(parts) > 6 or not (bullets and skill and malfunction) or hardest.lower() not in ("", *_LETTERS):
        raise bad_line(
            _(
                "Automatic fire is FAR(bullets, skill, malfunction), as in FAR(20,55,97). "
                "Then may come bonus dice, where to stop (r, h or e) and the size of a volley: FAR(20,55,97,1,h,4)."
            )
        )
    if not target_value(bullets):
        raise bad_line(_("Fire at least one bullet."))
    return AutomaticFireRequest(
        target_value(bullets),
        target_value(skill),
        target_value(malfunction),
        number(bonus or "0"),
        _LETTERS[hardest.lower() or "c"],
        number(volley) if volley else None,
    )


def _take_bracketed(text: str) -> tuple[str, str]:
    """What comes before the bracket that closes one already open, and the rest."""
    depth = 1
    for place, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return text[:place], text[place + 1 :]
    raise bad_line(_("A closing bracket is missing."))
