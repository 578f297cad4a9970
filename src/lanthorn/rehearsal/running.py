"""Playing a script over and over, with dice that a seed decides."""

import secrets
from collections.abc import Callable, Iterable
from random import Random

from lanthorn.dice import Dice
from lanthorn.rehearsal.fight import FightSimulation
from lanthorn.rehearsal.sanity import go_through
from lanthorn.rehearsal.script import RUNS, FightScript, Script
from lanthorn.rehearsal.statistics import Statistics, of_fights, of_sanity_runs

Watch = Callable[[range], Iterable[int]]
"""Passes the runs through, and so can show how far they have got."""


def fresh_seed() -> int:
    """Short enough to read out."""
    return secrets.randbelow(100_000)


def rehearse(script: Script, watch: Watch = iter) -> Statistics:
    random = Random(script.seed).random  # The one method whose sequence Python promises not to change.
    dice, runs = Dice(chance=lambda sides: int(random() * sides) + 1), watch(range(RUNS))
    if isinstance(script, FightScript):
        arena = FightSimulation(script, dice, lambda foes: foes[int(random() * len(foes))])
        return of_fights(script, [arena.fight() for _ in runs])
    return of_sanity_runs(
        script, [[go_through(each, script.sanity_rolls, script.rules, dice) for each in script.party] for _ in runs]
    )
