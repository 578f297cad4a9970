"""One mind on its way through a module's Sanity rolls."""

from abc import ABC, abstractmethod
from functools import lru_cache

from lanthorn.dice import Dice, parse_formula
from lanthorn.rehearsal.script import Fright, HouseRules, Role
from lanthorn.rules.hack import stress
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.levels import Level, meets
from lanthorn.rules.mind.insanity import INSANITIES, TEMPORARY_HOURS, Insanity, Toll, insanity_of, mythos_insight
from lanthorn.rules.mind.loss import Loss, parse_loss
from lanthorn.rules.seventh import sanity
from lanthorn.rules.skills import MYTHOS

_ORDINARY_INT = 50
_loss = lru_cache(maxsize=256)(parse_loss)


def assumptions(rules: HouseRules) -> list[str]:
    return [
        "Everyone makes every roll, in reading order, and regains nothing.",
        "The rolls fall on one day, unless a new day is marked. That ends temporary insanity.",
        "A bout of madness is over before the next roll.",
        "A creature with a stat block is of the Mythos, and nothing else is.",
        *(["Nobody seeks relief, and stress comes from nothing but these rolls."] if rules.stress else []),
    ]


def go_through(role: Role, frights: tuple[Fright, ...], rules: HouseRules, dice: Dice) -> "RehearsedMind":
    mind = (_Stressed if rules.stress else _Shaken)(role, rules, dice)
    for place, fright in enumerate(frights):
        if not mind.san:
            break
        if toll := mind.face(fright):
            mind.tolls[place] = toll
    return mind


class RehearsedMind(ABC):
    def __init__(self, role: Role, rules: HouseRules, dice: Dice) -> None:
        self.sheet, self.pool, self.exposure = role.sheet, role.pool, role.exposure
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

    @property
    def _mythos(self) -> int:
        return self.sheet.skills.get(MYTHOS, 0)

    def _come_to_believe(self) -> int:
        owed, self._sceptic = self._mythos * self._sceptic, False
        return owed

    def _go_insane(self, insanity: Insanity, *, mythos: bool) -> None:
        if insanity == "temporary insanity":  # Thrown as at a table, though it outlasts the day's other rolls anyway.
            parse_formula(TEMPORARY_HOURS).roll(self._dice)
        self.sheet = self.sheet.without_conditions(*INSANITIES).with_conditions(insanity)
        if mythos and self.san:
            known = min(99, self._mythos + mythos_insight(self._mythos_insanities))
            sheet = self.sheet.but(skills=self.sheet.skills | {MYTHOS: known})
            self.sheet = sheet.but(san=min(self.san, layout_of(sheet).max_san(sheet)))
            self._mythos_insanities += 1


class _Shaken(RehearsedMind):
    """Loses Sanity at once, as in the 7th edition."""

    def _suffer(self, loss: Loss, level: Level | None, creature: str) -> Toll:
        rolled = loss.roll(level or "failure", self._dice).total
        before, exposure = self.san, self.exposure
        hardened = self._rules.hardening and (exposure.hardened or self._mythos > before)
        room = loss.largest - exposure.lost_to(creature) if creature else None
        lost = sanity.loss_taken(rolled, before, hardened=hardened, room=room)
        after = max(0, before - lost - (self._come_to_believe() if lost and creature else 0))
        self.exposure = exposure = (
            exposure.after_loss(before, before - after).after_sight(creature, lost).but(hardened=hardened)
        )
        self.sheet = self.sheet.but(san=after)
        toll = sanity.toll(before - after, after, exposure.day_lost, exposure.day_start, insanity_of(self.sheet))
        if toll != "shock":
            return toll
        insight = self._rules.grading.check(self._dice, self.sheet.characteristics.get("INT", _ORDINARY_INT))
        return "temporary insanity" if insight.passed else None


class _Stressed(RehearsedMind):
    """Piles up stress dice, and rolls them all on a failure."""

    def _suffer(self, loss: Loss, level: Level | None, creature: str) -> Toll:
        die = stress.covering(loss.failure.maximum)
        self.pool = stress.with_die(self.pool, die)
        if level is None or meets(level):
            return None
        if creature and (owed := self._come_to_believe()):
            self.pool = stress.with_die(self.pool, stress.covering(owed))
        total, before = stress.roll_pool(self.pool, self._dice, die if level == "fumble" else None).total, self.san
        self.sheet, self.pool = self.sheet.but(san=max(0, before - total)), ()
        return stress.toll(total, before, insanity_of(self.sheet))
