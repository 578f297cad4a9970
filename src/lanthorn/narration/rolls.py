"""Rolls as cards."""

from lanthorn.dice import Die, Rolled
from lanthorn.narration.line import Card
from lanthorn.narration.phrases import LEVEL_NAMES, extra_dice
from lanthorn.rules.grading import Outcome
from lanthorn.rules.levels import meets, needed


def formula_card(rolled: Rolled, *notes: str) -> Card:
    return Card(rolled.formula, rolled.dice, rolled.total, notes=notes)


def cards_of(rolled: Rolled | None, *notes: str) -> tuple[Card, ...]:
    """A fixed amount needs no card."""
    return (formula_card(rolled, *notes),) if rolled and not rolled.formula.isdigit() else ()


def check_card(trait: str, outcome: Outcome, *notes: str, masked: bool = False) -> Card:
    """A percentile roll. A masked card leaves out the value that was rolled against."""
    verdict = LEVEL_NAMES[outcome.level]
    terms = [extra_dice(outcome.bonus), *notes]
    if outcome.difficulty != "regular":
        difficulty = outcome.difficulty.title()
        terms.insert(0, difficulty if masked else f"{difficulty}, needs {needed(outcome.value, outcome.difficulty)}")
        if meets(outcome.level) and not outcome.passed:
            verdict += ", not enough"
    title = trait if masked else f"{trait} {outcome.value}".strip()
    return Card(title, _dice(outcome), outcome.roll, verdict, outcome.level, outcome.passed, tuple(filter(None, terms)))


def _dice(outcome: Outcome) -> tuple[Die, ...]:
    thrown = outcome.candidates
    if not thrown:
        return ()
    kept = thrown.index(min(thrown) if outcome.bonus > 0 else max(thrown))
    return tuple(Die(100, face, place == kept) for place, face in enumerate(thrown))
