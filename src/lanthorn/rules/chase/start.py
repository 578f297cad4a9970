"""The start of a chase: who drives, who is too fast or too slow for it, and where the rest stand."""

from collections.abc import Sequence
from typing import NamedTuple

from lanthorn.rules.actor import Actor
from lanthorn.rules.chase.runner import Runner, Side
from lanthorn.rules.chase.vehicles import DRIVE, Vehicle, VehicleKind
from lanthorn.rules.fight.weapons import skill_value

USUAL_GAP = 2


class Lineup(NamedTuple):
    placed: list[Runner]
    escaped: list[Runner]
    outpaced: list[Runner]


def one_side(actors: Sequence[Actor], side: Side, vehicle: VehicleKind | None, chase: str = "") -> list[Runner]:
    """On foot, or all in one vehicle with the best driver at the wheel."""
    runners = [Runner(each.id, chase, side) for each in actors]
    if vehicle is None:
        return runners
    driver = max(actors, key=lambda each: skill_value(each.sheet, DRIVE)).id
    others = tuple(each.id for each in actors if each.id != driver)
    return [
        each.but(vehicle=Vehicle.new(vehicle), passengers=others) if each.id == driver else each.but(riding=True)
        for each in runners
    ]


def line_up(runners: Sequence[Runner], gap: int = USUAL_GAP, *, keep_all: bool = False) -> Lineup:
    """Once the speed rolls are made. Passengers share their driver's place or fate."""
    quarry, pursuers = (
        {each.id: each.move for each in runners if each.side == side and each.move is not None}
        for side in ("quarry", "pursuer")
    )
    fastest = max(pursuers.values())
    escaped = {who for who, move in quarry.items() if move > fastest and not keep_all}
    slowest = min((move for who, move in quarry.items() if who not in escaped), default=0)
    outpaced = {who for who, move in pursuers.items() if move < slowest and not keep_all}
    rear = min(move for who, move in pursuers.items() if who not in outpaced)
    locations = {who: move - rear for who, move in pursuers.items()}
    locations |= {who: fastest - rear + gap + move - slowest for who, move in quarry.items()}
    lineup, drivers = Lineup([], [], []), {who: each.id for each in runners for who in each.passengers}
    for runner in runners:
        leader = drivers.get(runner.id, runner.id)
        fate = lineup.escaped if leader in escaped else lineup.outpaced if leader in outpaced else lineup.placed
        fate.append(runner.but(location=locations.get(leader, 0)))
    return lineup
