"""The result of a roll, for a person at a terminal and for a program."""

from typing import assert_never

from typer import style

from lanthorn.dice import RolledFormula
from lanthorn.narration import LEVEL_NAMES
from lanthorn.notation.describe import ENDINGS, hits, with_terms
from lanthorn.notation.rolling import CombinedResult, OpposedResult, PercentileResult, Result, SanityResult
from lanthorn.rules.grading import Outcome
from lanthorn.rules.levels import RANK, needed
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.seventh.automatic import AutomaticFire, Volley

VERDICTS: dict[Verdict, str] = {
    "first": "The first side wins",
    "second": "The second side wins",
    "impasse": "An impasse",
    "neither": "Both fail",
}


def as_data(result: Result) -> dict[str, object]:
    match result:
        case RolledFormula():
            return {"total": result.total}
        case PercentileResult():
            return {"roll": result.roll, "total": result.roll}
        case Outcome():
            return {"roll": result.roll, "level": result.level, "passed": result.passed}
        case CombinedResult(outcomes):
            return {"roll": outcomes[0].roll, "levels": [outcome.level for outcome in outcomes]}
        case OpposedResult():
            return {"first": as_data(result.first), "second": as_data(result.second), "verdict": result.verdict}
        case AutomaticFire():
            return {"hits": result.hits, "impales": result.impales, "bullets_left": result.bullets_left}
        case SanityResult():
            return as_data(result.outcome) | {"loss": result.lost, "san": result.outcome.value - result.lost}
    assert_never(result)


def as_text(result: Result) -> str:
    match result:
        case RolledFormula():
            return _number(result.total) + _faces(result)
        case PercentileResult():
            return _number(result.roll) + _candidates(result.candidates)
        case Outcome():
            return _outcome(result)
        case CombinedResult(outcomes):
            passed = sum(outcome.passed for outcome in outcomes)
            return "\n".join([*map(_against, outcomes), f"Passes {passed} of {len(outcomes)}."])
        case OpposedResult():
            return f"{_against(result.first)}\n{_against(result.second)}\n{VERDICTS[result.verdict]}."
        case AutomaticFire():
            tally = style(f"{hits(result)}. Bullets left: {result.bullets_left}.", bold=True)
            return "\n".join([*map(_volley, result.volleys), f"{tally} {ENDINGS[result.ending]}".rstrip()])
        case SanityResult(outcome, loss):
            return f"{_outcome(outcome)}\nLoses {result.lost}{_faces(loss)}, leaving {outcome.value - result.lost}."
    assert_never(result)


def _number(number: int) -> str:
    return style(str(number), bold=True)


def _faces(rolled: RolledFormula) -> str:
    faces = ", ".join(str(die.face) if die.kept else f"{die.face} dropped" for die in rolled.dice)
    return style(f" ({faces})", dim=True) if faces and faces != str(rolled.total) else ""


def _candidates(candidates: tuple[int, ...]) -> str:
    return style(f" (of {', '.join(map(str, candidates))})", dim=True) if len(candidates) > 1 else ""


def _outcome(outcome: Outcome) -> str:
    level = LEVEL_NAMES[outcome.level]
    if RANK[outcome.level] and not outcome.passed:
        level = f"Not enough ({level}, but {needed(outcome.value, outcome.difficulty)} or less was needed)"
    colour = "green" if outcome.passed else "red"
    verdict = style(level, fg=colour, bold=outcome.level in ("critical", "fumble"))
    return f"{_number(outcome.roll)}{_candidates(outcome.candidates)}  {verdict}"


def _against(outcome: Outcome) -> str:
    return f"Against {outcome.value}: {_outcome(outcome)}"


def _volley(volley: Volley) -> str:
    outcome = volley.outcome
    if volley.malfunctioned:
        return f"Malfunction: {_number(outcome.roll)}{_candidates(outcome.candidates)}"
    what = with_terms(f"Volley of {volley.bullets}", outcome.bonus, outcome.difficulty)
    return f"{what}: {_outcome(outcome)}" + (f". {hits(volley)}" if outcome.passed else "")
