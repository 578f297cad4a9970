"""One mind on its way through a module's Sanity rolls."""

from abc import ABC, abstractmethod
from functools import lru_cache

from lanthorn.dice import Dice, parse_formula
from lanthorn.play.seventh.losses import reckon_loss
from lanthorn.rehearsal.script import Fright, HouseRules
from lanthorn.rules.actor import Actor
from lanthorn.rules.hack import stress
from lanthorn.rules.levels import Level, meets
from lanthorn.rules.mind.insanity import (
    TEMPORARY_HOURS,
    Insanity,
    Toll,
    gone_insane,
    insanity_of,
    mythos_insight,
    mythos_of,
    with_more_mythos,
)
from lanthorn.rules.mind.loss import Loss, parse_loss
from lanthorn.rules.sheet import ORDINARY

_loss = lru_cache(maxsize=256)(parse_loss)


def assumptions(rules: HouseRules) -> list[str]:
    return [
        "Everyone makes every roll, in reading order, and regains nothing.",
        "The rolls fall on one day, unless a new day is marked. That ends temporary insanity.",
        "A bout of madness is over before the next roll.",
        "A creature with a stat block is of the Mythos, and nothing else is.",
        *(["Nobody seeks relief, and stress comes from nothing but these rolls."] if rules.stress else []),
    ]


def go_through(role: Actor, frights: tuple[Fright, ...], rules: HouseRules, dice: Dice) -> "RehearsedMind":
    mind = (_Stressed if rules.stress else _Shaken)(role, rules, dice)
    for place, fright in enumerate(frights):
        if not mind.san:
            break
        if toll := mind.face(fright):
            mind.tolls[place] = toll
    return mind


class RehearsedMind(ABC):
    def __init__(self, role: Actor, rules: HouseRules, dice: Dice) -> None:
        self.sheet, self.pool, self.exposure = role.sheet, role.stress, role.exposure
        self.tolls: dict[int, Toll] = {}
        """What befell it, by the place of the roll."""
        self._mythos_insanities, self._sceptic = role.mythos_insanities, role.sceptic
        self._rules, self._dice = rules, dice

    @property
    def san(self) -> int:
        return self.sheet.san or 0

    def face(self, fright: Fright) -> Toll:
        if fright.new_day:
            self.sheet, self.exposure = self.sheet.without_conditions("temporary insanity"), self.exposure.next_day()
        loss = _loss(fright.loss)
        if fright.unavoidable and not loss.largest:
            return None
        level = None if fright.unavoidable else self._rules.grading.check(self._dice, self.san).level
        toll = self._suffer(loss, level, fright.creature)
        if toll and toll != "bout":
            self._go_insane(toll, mythos=bool(fright.creature))
        return toll

    @abstractmethod
    def _suffer(self, loss: Loss, level: Level | None, creature: str) -> Toll:
        """`level` is that of the Sanity roll, or None where the loss is paid with no roll."""

    def _go_insane(self, insanity: Insanity, *, mythos: bool) -> None:
        if insanity == "temporary insanity":  # Thrown as at a table, though it outlasts the day's other rolls anyway.
            parse_formula(TEMPORARY_HOURS).roll(self._dice)
        self.sheet = gone_insane(self.sheet, insanity)
        if mythos and self.san:
            self.sheet = with_more_mythos(self.sheet, mythos_insight(self._mythos_insanities))
            self._mythos_insanities += 1


class _Shaken(RehearsedMind):
    """Loses Sanity at once, as in the 7th edition."""

    def _suffer(self, loss: Loss, level: Level | None, creature: str) -> Toll:
        rolled = loss.roll(level or "failure", self._dice).total
        after = reckon_loss(
            self.sheet,
            self.exposure,
            rolled,
            creature=creature,
            largest=loss.largest,
            hardening=self._rules.hardening,
            convincing=self._sceptic and bool(creature),
        )
        self.sheet, self.exposure = self.sheet.but(san=after.san), after.exposure
        self._sceptic &= after.belief is None
        if after.toll != "shock":
            return after.toll
        insight = self._rules.grading.check(self._dice, self.sheet.characteristics.get("INT", ORDINARY))
        return "temporary insanity" if insight.passed else None


class _Stressed(RehearsedMind):
    """Piles up stress dice, and rolls them all on a failure."""

    def _suffer(self, loss: Loss, level: Level | None, creature: str) -> Toll:
        die = stress.covering(loss.failure.maximum)
        self.pool = stress.with_die(self.pool, die)
        if level is None or meets(level):
            return None
        if creature and self._sceptic:
            self._sceptic = False
            if owed := mythos_of(self.sheet):
                self.pool = stress.with_die(self.pool, stress.covering(owed))
        total, before = stress.roll_pool(self.pool, self._dice, die if level == "fumble" else None).total, self.san
        self.sheet, self.pool = self.sheet.but(san=max(0, before - total)), ()
        return stress.toll(total, before, insanity_of(self.sheet))
