"""How a line was understood, in words."""

from typing import assert_never

from lanthorn.language import _, joined, listed, plural, term
from lanthorn.narration import DIFFICULTY_NAMES, extra_dice
from lanthorn.notation import lines
from lanthorn.notation.lines import Request, RollLine, RollTarget
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import standard_name
from lanthorn.rules.seventh.automatic import AutomaticFire, Ending, Volley

ENDINGS: dict[Ending, str] = {
    "empty": "",
    "malfunction": _("The gun malfunctions."),
    "fumble": _("A fumble ends the fire."),
    "too hard": _("The next volley would be too hard."),
}


def describe(line: RollLine) -> str:
    times = plural("{count} time", "{count} times", line.repeats) if line.repeats > 1 else ""
    return joined(" — ", (joined(", ", (_request(line.request), times)), line.label))


def hits(fired: AutomaticFire | Volley) -> str:
    impales = plural("{count} impale", "{count} impales", fired.impales)
    return joined(", ", (plural("{count} hit", "{count} hits", fired.hits), impales))


def name(target: RollTarget) -> str:
    """`Listen 60`, `DEX +10` or `60`."""
    value = "" if target.value is None else str(target.value)
    modifier = f"{target.modifier:+}" if target.modifier else ""
    return joined(" ", (term(standard_name(target.skill) or target.skill), value, modifier))


def with_terms(roll: str, bonus: int, difficulty: Difficulty = "regular") -> str:
    """A roll and how it is made: `Listen, Hard, 2 penalty dice`."""
    return joined(", ", (roll, "" if difficulty == "regular" else DIFFICULTY_NAMES[difficulty], extra_dice(bonus)))


def _in_full(target: RollTarget) -> str:
    return with_terms(name(target), target.bonus, target.difficulty)


def _request(request: Request) -> str:
    match request:
        case lines.FormulaRequest(formula):
            return formula
        case lines.PercentileRequest(bonus):
            return with_terms("D100", bonus)
        case lines.CheckRequest(target):
            return _("Check against {target}", target=_in_full(target))
        case lines.CombinedRequest(targets):
            roll = _("One roll against {targets}", targets=listed(map(name, targets)))
            return with_terms(roll, targets[0].bonus, targets[0].difficulty)
        case lines.OpposedRequest(first, second):
            return _("Opposed roll: {first} against {second}", first=_in_full(first), second=_in_full(second))
        case lines.AutomaticFireRequest(bullets, skill, jam, bonus):
            roll = _(
                "Automatic fire: {bullets} loaded, skill {skill}, malfunction on {jam}",
                bullets=bullets,
                skill=skill,
                jam=jam,
            )
            return with_terms(roll, bonus)
        case lines.SanityRequest(loss, san):
            return (
                _("Sanity roll, for {loss}", loss=loss)
                if san is None
                else _("Sanity roll against {san}, for {loss}", san=san, loss=loss)
            )
        case lines.DevelopmentRequest(skills):
            named = joined(", ", map(name, skills))
            return _("Development: {skills}", skills=named) if skills else _("Development: every skill that is due")
        case lines.BoutRequest(summary):
            return _("A bout of madness, in summary") if summary else _("A bout of madness, in real time")
        case lines.PhobiaOrManiaRequest(kind):
            return _("A phobia") if kind == "phobia" else _("A mania")
    assert_never(request)
