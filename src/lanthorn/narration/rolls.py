"""Rolls as cards."""

from lanthorn.dice import Die, RolledFormula
from lanthorn.language import _, joined, term
from lanthorn.narration.line import RollCard
from lanthorn.narration.phrases import DIFFICULTY_NAMES, LEVEL_NAMES, extra_dice
from lanthorn.rules.grading import Outcome
from lanthorn.rules.levels import meets, needed


def formula_card(rolled: RolledFormula, *notes: str) -> RollCard:
    return RollCard(rolled.formula, rolled.dice, rolled.total, notes=notes)


def cards_of(rolled: RolledFormula | None, *notes: str) -> tuple[RollCard, ...]:
    """A fixed amount needs no card."""
    return (formula_card(rolled, *notes),) if rolled and not rolled.formula.isdigit() else ()


def check_card(trait: str, outcome: Outcome, *notes: str, masked: bool = False) -> RollCard:
    """A percentile roll. A masked card leaves out the value that was rolled against."""
    verdict, passed = LEVEL_NAMES[outcome.level], outcome.passed
    terms = (extra_dice(outcome.bonus), *notes) if outcome.bonus else notes
    if outcome.difficulty != "regular":
        difficulty, need = DIFFICULTY_NAMES[outcome.difficulty], needed(outcome.value, outcome.difficulty)
        terms = (difficulty if masked else _("{difficulty}, needs {need}", difficulty=difficulty, need=need), *terms)
        if meets(outcome.level) and not passed:
            verdict = _("{level}, not enough", level=verdict)
    title = term(trait) if masked else joined(" ", (term(trait), str(outcome.value)))
    return RollCard(title, _dice(outcome), outcome.roll, verdict, outcome.level, passed, tuple(filter(None, terms)))


def _dice(outcome: Outcome) -> tuple[Die, ...]:
    thrown = outcome.candidates
    if len(thrown) < 2:
        return (Die(100, thrown[0], True),) if thrown else ()
    kept = thrown.index(min(thrown) if outcome.bonus > 0 else max(thrown))
    return tuple(Die(100, face, place == kept) for place, face in enumerate(thrown))
