"""What can happen in a chase, for a driver to tell, to count or to apply."""

from collections.abc import Iterator

from lanthorn.dice import Formula, parse_formula
from lanthorn.rules.actor import Actor
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.steps import Cast, DiceStep, Fact, Next


class RunnerFact(Fact):
    actor: str


class Advanced(RunnerFact):
    locations: int


class Stopped(RunnerFact):
    """By a barrier."""

    obstacle: Obstacle


class Delayed(RunnerFact):
    actions: int


class Bruised(RunnerFact):
    """Damage in hit points, which the driver deals in whatever way harm is counted."""

    damage: int


class BarrierStruck(RunnerFact):
    location: int
    barrier: Obstacle
    left: Obstacle | None


class BuildLost(RunnerFact):
    build: int


class Guided(RunnerFact):
    pass


class Hid(RunnerFact):
    unseen: bool


class ChaseDice(DiceStep, tag_field="type"):
    """An amount that follows a roll, and can wait for real dice. Its tag and its fields are the storage format."""

    @property
    def others(self) -> tuple[str, ...]:
        """Who else has to be in the chase for it to mean anything."""
        return ()


class LoseActions(ChaseDice, tag="lose-actions"):
    """For failing at a hazard, or to a manoeuvre."""

    def dice(self, cast: Cast) -> Formula:
        return parse_formula("1D3")

    def follow(self, cast: Cast, amount: int) -> Next:
        actor = cast[self.actor]
        return actor.but(runner=actor.runner.but(owed=actor.runner.owed + amount)), Delayed(actor.id, amount)


def advanced(cast: Cast, who: str, locations: int) -> Iterator[Actor | Fact]:
    """With all who are aboard."""
    if locations:
        location = cast[who].runner.location + locations
        yield from (cast[each].but(runner=cast[each].runner.but(location=location)) for each in cast[who].runner.aboard)
        yield Advanced(who, locations)


def dented(driver: Actor, build: int) -> Iterator[Actor | Fact]:
    if vehicle := driver.runner.vehicle:
        lost = min(build, vehicle.build)
        yield driver.but(runner=driver.runner.but(vehicle=vehicle.but(build=vehicle.build - lost)))
        yield BuildLost(driver.id, lost)
