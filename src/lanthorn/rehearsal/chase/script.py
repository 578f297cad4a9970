"""What a Keeper asks to have rehearsed of a chase, and the plain data that it comes to."""

from typing import Annotated

from msgspec import Meta

from lanthorn.play.chase.starting import StartChase
from lanthorn.rehearsal.from_table import as_they_stand, house_rules
from lanthorn.rehearsal.running import fresh_seed
from lanthorn.rehearsal.script import MAX_SEED, HouseRules
from lanthorn.rules.actor import Actor
from lanthorn.rules.chase.start import one_side
from lanthorn.rules.chase.track import ChaseTrack
from lanthorn.table import Table
from lanthorn.value import Value

LENGTH_ON_FOOT = 10
LENGTH_ON_WHEELS = 30


class ChaseScript(Value, tag="chase"):
    rules: HouseRules
    seed: int
    cast: tuple[Actor, ...]
    """Each with their side and their seat."""
    track: ChaseTrack
    gap: int
    keep_all: bool


class ChaseOptions(Value, tag="chase"):
    start: StartChase
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] | None = None

    def script(self, table: Table) -> ChaseScript:
        start = self.start
        quarry, pursuers = ([as_they_stand(table, each) for each in side] for side in start.sides(table))
        seats = (*one_side(quarry, "quarry", start.vehicle), *one_side(pursuers, "pursuer", start.pursuers_vehicle))
        cast = tuple(actor.but(runner=seat) for actor, seat in zip((*quarry, *pursuers), seats, strict=True))
        track = start.track("")
        track = track.but(length=track.length or (LENGTH_ON_WHEELS if start.vehicle else LENGTH_ON_FOOT))
        seed = fresh_seed() if self.seed is None else self.seed
        return ChaseScript(house_rules(table.rules, table.settings), seed, cast, track, start.gap, start.keep_all)
