"""How a line was understood, in words."""

from typing import assert_never

from lanthorn.narration import counted, extra_dice
from lanthorn.notation import lines
from lanthorn.notation.lines import Line, Request, Target
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import standard_name
from lanthorn.rules.seventh.automatic import Ending, Fire, Volley

ENDINGS: dict[Ending, str] = {
    "empty": "",
    "malfunction": " The gun malfunctions.",
    "fumble": " A fumble ends the fire.",
    "too hard": " The next volley would be too hard.",
}


def describe(line: Line) -> str:
    label = f" — {line.label}" if line.label else ""
    return _request(line.request) + (f", {line.repeats} times" if line.repeats > 1 else "") + label


def hits(fired: Fire | Volley) -> str:
    return f"{counted(fired.hits, 'hit')}, {counted(fired.impales, 'impale')}"


def name(target: Target) -> str:
    """`Listen 60`, `DEX +10` or `60`."""
    value = "" if target.value is None else str(target.value)
    modifier = f"{target.modifier:+}" if target.modifier else ""
    return " ".join(filter(None, [standard_name(target.skill) or target.skill, value, modifier]))


def terms(bonus: int, difficulty: Difficulty = "regular") -> str:
    """Nothing, or words to add to a phrase: `, Hard, 2 penalty dice`."""
    parts = ("" if difficulty == "regular" else difficulty.title(), extra_dice(bonus))
    return "".join(f", {part}" for part in parts if part)


def _terms(target: Target) -> str:
    return terms(target.bonus, target.difficulty)


def _request(request: Request) -> str:
    match request:
        case lines.Sum(formula):
            return formula
        case lines.Percentile(bonus):
            return f"D100{terms(bonus)}"
        case lines.Check(target):
            return f"Check against {name(target)}{_terms(target)}"
        case lines.Combined(targets):
            return f"One roll against {' and '.join(map(name, targets))}{_terms(targets[0])}"
        case lines.Opposed(first, second):
            return f"Opposed roll: {name(first)}{_terms(first)} against {name(second)}{_terms(second)}"
        case lines.AutomaticFire(bullets, skill, jam, bonus):
            return f"Automatic fire: {bullets} loaded, skill {skill}, malfunction on {jam}{terms(bonus)}"
        case lines.SanityRoll(loss, san):
            return f"Sanity roll{'' if san is None else f' against {san}'}, for {loss}"
        case lines.Development(skills):
            return f"Development: {', '.join(map(name, skills)) or 'every skill that is due'}"
        case lines.Bout(summary):
            return f"A bout of madness, {'in summary' if summary else 'in real time'}"
        case lines.Fixation(kind):
            return f"A {kind}"
    assert_never(request)
