"""Automatic fire: one roll for each volley, and each volley harder than the last."""

from typing import Literal

from lanthorn.dice import Dice
from lanthorn.language import plural
from lanthorn.refusal import Refusal
from lanthorn.rules.grading import MAX_EXTRA_DICE, Grading, Outcome, capped
from lanthorn.rules.levels import DIFFICULTIES, Difficulty, meets
from lanthorn.value import Value

SMALLEST_VOLLEY = 3

Ending = Literal["empty", "malfunction", "fumble", "too hard"]


class Volley(Value):
    outcome: Outcome
    bullets: int
    """How many were spent: none, where the gun malfunctioned."""
    hits: int = 0
    """Ordinary hits. Impales are not among them."""
    impales: int = 0
    malfunctioned: bool = False


class AutomaticFire(Value):
    volleys: tuple[Volley, ...]
    bullets_left: int
    ending: Ending

    @property
    def hits(self) -> int:
        return sum(volley.hits for volley in self.volleys)

    @property
    def impales(self) -> int:
        return sum(volley.impales for volley in self.volleys)


def volley_size(skill: int, chosen: int | None = None) -> int:
    """A tenth of the skill, or fewer bullets if the shooter chooses, and never under three."""
    most = max(SMALLEST_VOLLEY, skill // 10)
    if chosen is not None and not SMALLEST_VOLLEY <= chosen <= most:
        if most == SMALLEST_VOLLEY:
            raise Refusal(
                plural(
                    "With a skill of {skill}, a volley is {count} bullet.",
                    "With a skill of {skill}, a volley is {count} bullets.",
                    most,
                    skill=skill,
                )
            )
        raise Refusal(
            plural(
                "With a skill of {skill}, a volley is {least} to {count} bullet.",
                "With a skill of {skill}, a volley is {least} to {count} bullets.",
                most,
                skill=skill,
                least=SMALLEST_VOLLEY,
            )
        )
    return chosen or most


def ladder(bonus: int, difficulty: Difficulty = "regular") -> tuple[int, Difficulty] | None:
    """The extra dice and difficulty of any shot: each penalty die beyond two raises the difficulty instead.

    None where the shot is impossible.
    """
    step = DIFFICULTIES.index(difficulty) + max(0, -bonus - MAX_EXTRA_DICE)
    return (capped(bonus), DIFFICULTIES[step]) if step < len(DIFFICULTIES) else None


def excels(outcome: Outcome) -> bool:
    """Whether a roll counts as an Extreme hit. Where an Extreme success was needed to hit at all, it does not."""
    return meets(outcome.level, "extreme") and outcome.difficulty in ("regular", "hard")


def read_volley(outcome: Outcome, bullets: int, malfunction: int | None = None) -> Volley:
    """What one roll does with some bullets. A success hits with half; an Extreme one with all, and half impale."""
    if malfunction is not None and outcome.roll >= malfunction:
        return Volley(outcome, 0, malfunctioned=True)
    if not outcome.passed:
        return Volley(outcome, bullets)
    half = max(1, bullets // 2)
    if excels(outcome):
        return Volley(outcome, bullets, hits=bullets - half, impales=half)
    return Volley(outcome, bullets, hits=half)


def fire(
    grading: Grading,
    dice: Dice,
    skill: int,
    bullets: int,
    *,
    malfunction: int | None = None,
    bonus: int = 0,
    difficulty: Difficulty = "regular",
    hardest: Difficulty = "critical",
    volley: int | None = None,
    fumble_stops: bool = True,
) -> AutomaticFire:
    """Fire volleys until the bullets are spent, something goes wrong or the next would be harder than `hardest`."""
    size = volley_size(skill, volley)
    volleys: list[Volley] = []
    while bullets:
        rung = ladder(min(bonus, MAX_EXTRA_DICE) - len(volleys), difficulty)
        if rung is None or DIFFICULTIES.index(rung[1]) > DIFFICULTIES.index(hardest):
            return AutomaticFire(tuple(volleys), bullets, "too hard")  # plain: a code
        fired = read_volley(grading.check(dice, skill, rung[1], rung[0]), min(size, bullets), malfunction)
        volleys.append(fired)
        bullets -= fired.bullets
        if fired.malfunctioned:
            return AutomaticFire(tuple(volleys), bullets, "malfunction")
        if fumble_stops and fired.outcome.level == "fumble":
            return AutomaticFire(tuple(volleys), bullets, "fumble")
    return AutomaticFire(tuple(volleys), 0, "empty")
