"""Stress: unrolled dice that pile up, and what they do when all are rolled at once."""

from lanthorn.dice import Dice, Die, RolledFormula
from lanthorn.language import _
from lanthorn.refusal import Refusal
from lanthorn.rules.levels import Level, meets
from lanthorn.rules.sanity.insanity import Insanity, Madness
from lanthorn.value import Value

Pool = tuple[int, ...]
"""Sizes of dice, smallest first."""

EXAMPLES = {
    2: _("Gunfire nearby, a brawl, something lost or stolen"),
    4: _("Finding a body, seeing or suffering a crime"),
    6: _("A fight for your life, a gun in your face, a brush with the Mythos"),
    8: _("A grave wound, a clear sight of the Mythos"),
    10: _("Taking a life, the touch of the Mythos"),
    12: _("Torture, grasping some of the Mythos"),
    20: _("Being made to do the unspeakable, the grip of the Mythos"),
}
SIZES = tuple(EXAMPLES.keys())

TEMPORARY, INDEFINITE = 5, 10
"""The losses at one breaking point that bring each insanity."""


def stress_die(sides: int) -> int:
    if sides not in SIZES:
        raise Refusal(
            _("There is no d{die} of stress. Choose d2, d4, d6, d8, d10, d12 or d20.", die=sides), "bad-input"
        )
    return sides


def stepped(die: int, steps: int) -> int:
    """A die some sizes larger, or smaller when `steps` is negative. It stops at d2 and at d20."""
    return SIZES[max(0, min(len(SIZES) - 1, SIZES.index(die) + steps))]


def covering(loss: int) -> int:
    """The die for a published loss that can be as large as this: the smallest that reaches it. A house ruling."""
    return next((die for die in SIZES if die >= loss), SIZES[-1])


def threat_die(level: Level) -> int | None:
    """What an NPC's Coercion roll inflicts."""
    return 4 if meets(level, "extreme") else 2 if meets(level) else None


def with_die(pool: Pool, die: int) -> Pool:
    return tuple(sorted((*pool, die)))


def without_die(pool: Pool, die: int) -> Pool:
    place = pool.index(die)
    return pool[:place] + pool[place + 1 :]


def written(pool: Pool) -> str:
    """As in `2d4 + d6`."""
    counts = {die: pool.count(die) for die in dict.fromkeys(pool)}
    return " + ".join(f"{count if count > 1 else ''}d{die}" for die, count in counts.items())


class StressPool(Value):
    dice: Pool
    fumbled: int | None = None
    """The die among them that came with a fumbled Sanity roll. It counts as its maximum."""

    @property
    def thrown(self) -> Pool:
        return without_die(self.dice, self.fumbled) if self.fumbled else self.dice

    def roll(self, dice: Dice) -> RolledFormula:
        """Smallest first."""
        faces = [Die(die, dice.roll(die)) for die in self.thrown]
        faces += [Die(self.fumbled, self.fumbled)] if self.fumbled else []
        return RolledFormula(written(self.dice), tuple(faces), sum(die.face for die in faces))


def madness_from(total: int, san: int, insanity: Insanity | None) -> Madness:
    """What a pool's total does to a mind that had this much Sanity."""
    if total >= san:
        return "permanent insanity"
    if total >= INDEFINITE and insanity != "indefinite insanity":
        return "indefinite insanity"
    if insanity:
        return "bout" if total else None
    return "temporary insanity" if total >= TEMPORARY else None
