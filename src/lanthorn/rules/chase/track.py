"""The ground that a chase runs over: numbered locations, each of which may have an obstacle on the way in."""

from functools import lru_cache
from random import Random

from lanthorn.dice import Dice
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.chase.places import Place, roll_terrain
from lanthorn.value import Value

MAX_ROUTE = 100
MAX_LOCATION = 10_000


class Stretch(Value, omit_defaults=True):
    """One location."""

    name: str = ""
    obstacle: Obstacle | None = None


class ChaseTrack(Value, omit_defaults=True):
    """It has no end: what nobody has written is rolled from the seed, so looking ahead uses up nobody's dice."""

    seed: str
    place: Place = "streets"
    safety: int = 0
    start: int = 0
    """Where the foremost quarry began. The ground is clear up to here."""
    length: int | None = None
    """How far beyond the start a quarry is safe."""
    written: dict[int, Stretch] = {}
    """By their distance from the start."""

    @staticmethod
    def along(
        route: tuple[Stretch, ...], seed: str, place: Place, safety: int = 0, length: int | None = None
    ) -> "ChaseTrack":
        """A route ends in safety, unless the length says otherwise."""
        return ChaseTrack(seed, place, safety, length=length or len(route) or None, written=dict(enumerate(route, 1)))

    @property
    def refuge(self) -> int | None:
        return None if self.length is None else self.start + self.length

    def at(self, location: int) -> Stretch:
        distance = location - self.start
        if distance in self.written:
            return self.written[distance]
        return _rolled(self.seed, self.place, self.safety, distance) if distance > 0 else Stretch()

    def ahead(self, location: int, distance: int) -> tuple[Obstacle | None, ...]:
        return tuple(self.at(location + 1 + each).obstacle for each in range(distance))

    def with_obstacle(self, location: int, obstacle: Obstacle | None) -> "ChaseTrack":
        return self.but(written=self.written | {location - self.start: self.at(location).but(obstacle=obstacle)})


@lru_cache(maxsize=1024)
def _rolled(seed: str, place: Place, safety: int, distance: int) -> Stretch:
    return Stretch(obstacle=roll_terrain(seeded_dice(f"{seed} {distance}"), place, safety))


def seeded_dice(seed: str | int) -> Dice:
    random = Random(seed).random  # The one method whose sequence Python promises not to change.
    return Dice(chance=lambda sides: int(random() * sides) + 1)
