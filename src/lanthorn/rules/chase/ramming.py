"""Using a vehicle as a weapon, and shooting at its tyres."""

from lanthorn.dice import Formula, parse_formula
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.chase.outcomes import BarrierStruck, ChaseDice, advanced, dented
from lanthorn.rules.chase.running import ChaseCheck, check_of
from lanthorn.rules.chase.vehicles import DAMAGE_IN_A_BUILD, DRIVE, TYRE_ARMOUR, TYRE_BURSTS_AT
from lanthorn.rules.fight.attack import AttackFailed, PendingAttack
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.fight.hitting import exchange, read_shot
from lanthorn.rules.fight.weapons import damage_bonus
from lanthorn.rules.grading import Outcome, capped
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.steps import Cast, NeededCheck, Next, RuleStep


class _Impact(ChaseDice):
    def dice(self, cast: Cast) -> Formula:
        vehicle = cast[self.actor].runner.vehicle
        return parse_formula(vehicle.impact if vehicle and vehicle.build else "0")


class RamBarrier(_Impact):
    barrier: Obstacle

    def follow(self, cast: Cast, amount: int) -> Next:
        driver, barrier = cast[self.actor], self.barrier
        yield BarrierStruck(driver.id, driver.runner.location + 1, barrier, barrier.struck(amount, rammed=True))
        if barrier.hp is None or amount < barrier.hp:
            yield from dented(driver, _build(cast, driver.id))
        else:
            yield from (*advanced(cast, driver.id, 1), _Recoil(driver.id, barrier.hp // 2 // DAMAGE_IN_A_BUILD))


class _Recoil(RuleStep):
    actor: str
    build: int

    def follow(self, cast: Cast) -> Next:
        return dented(cast[self.actor], self.build)


class Ram(ChaseCheck, tag="ram"):
    """The other driver fights back, as in melee."""

    target: str

    @property
    def others(self) -> tuple[str, ...]:
        return (self.target,)

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return check_of(cast[self.actor], DRIVE), check_of(cast[self.target], DRIVE)

    def verdict(self, first: Outcome, second: Outcome) -> Verdict:
        return exchange(first, "fight back", second)  # plain: a code

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        match self.verdict(*outcomes):
            case "first":
                yield Collide(self.actor, self.target)
            case "second":
                yield Collide(self.target, self.actor)


class Collide(_Impact, tag="collide"):
    loser: str

    @property
    def others(self) -> tuple[str, ...]:
        return (self.loser,)

    def follow(self, cast: Cast, amount: int) -> Next:
        yield from dented(cast[self.loser], amount // DAMAGE_IN_A_BUILD)
        yield from dented(cast[self.actor], min(amount // 2 // DAMAGE_IN_A_BUILD, _build(cast, self.loser)))


class TyreShot(ChaseCheck, tag="tyre-shot"):
    attack: PendingAttack

    @property
    def others(self) -> tuple[str, ...]:
        return (self.attack.target,)

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        roll = self.attack.roll(cast)
        return (roll.but(bonus=capped(roll.bonus - 1), reasons=(*roll.reasons, ("tyre", -1))),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        attack = self.attack
        volley = read_shot(outcomes[0], attack.weapon)
        yield from attack.discharged(cast, volley)
        if volley.hits or volley.impales:
            yield Puncture(self.actor, attack.target, attack.weapon, bool(volley.impales))
        elif not volley.malfunctioned:
            yield AttackFailed(attack, "miss")


class Puncture(ChaseDice, tag="puncture"):
    driver: str
    weapon: Weapon
    extreme: bool

    @property
    def others(self) -> tuple[str, ...]:
        return (self.driver,)

    def dice(self, cast: Cast) -> DamageDice:
        return DamageDice(self.weapon, damage_bonus(cast[self.actor].sheet), TYRE_ARMOUR, self.extreme)

    def follow(self, cast: Cast, amount: int) -> Next:
        return dented(cast[self.driver], int(amount >= TYRE_BURSTS_AT))


def _build(cast: Cast, driver: str) -> int:
    vehicle = cast[driver].runner.vehicle
    return vehicle.build if vehicle else 0
