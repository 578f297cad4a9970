"""A chase as it stands: who is in it, where, and how much of it the players can see."""

from collections.abc import Iterable
from typing import Literal

from lanthorn.language import _
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.runner import Runner, lowest_move
from lanthorn.rules.chase.running import MAX_ACCELERATION, room_ahead
from lanthorn.rules.chase.start import USUAL_GAP
from lanthorn.rules.chase.track import ChaseTrack
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Record, Seat, Table

USUAL_SIGHT = 3


class Chase(Record, tag="chase", omit_defaults=True):
    """Each group of a split party can have one, under the group's id, for as long as it has a fight."""

    track: ChaseTrack
    gap: int = USUAL_GAP
    keep_all: bool = False
    from_a_fight: bool = False
    under_way: bool = False
    """Whether the first speed rolls are made, and everybody is placed."""
    sight: int = USUAL_SIGHT
    """How many locations the players see beyond the foremost of their own."""
    called_for_luck: Literal["players", "keeper"] | None = None


def chase_of(table: Table) -> Chase | None:
    return table.get(Chase, table.group)


def current_chase(table: Table) -> Chase:
    if (chase := chase_of(table)) is None:
        raise Refusal(_("No chase is on."), "conflict")
    return chase


def runner_of(table: Table, character: str) -> Runner | None:
    """None also for somebody who has just left the fight or the group, and whose record has yet to be cleared away."""
    runner = table.get(Runner, character)
    chase = runner and table.get(Chase, table.group_of(character))
    return runner if runner and chase and chase.track.seed == runner.chase and table.get(Fighter, character) else None


def find_runner(table: Table, character: Character) -> Runner:
    current_chase(table)
    if (runner := runner_of(table, character.id)) is None or table.group_of(character.id) != table.group:
        raise Refusal(_("{name} is not in the chase.", name=character.name), "conflict")
    return runner


def runners(table: Table) -> list[Runner]:
    return [each for each in table.here(Runner) if runner_of(table, each.id)]


def foes_of(table: Table, runner: Runner) -> list[Runner]:
    """Those of the other side who are on their feet."""
    others = (each for each in runners(table) if each.side != runner.side)
    return [each for each in others if not is_down(table.find(Character, each.id).sheet)]


def driver_of(table: Table, runner: Runner) -> Runner | None:
    """Of the vehicle that somebody is in, at the wheel or not."""
    if runner.vehicle:
        return runner
    return next((each for each in runners(table) if runner.id in each.passengers), None) if runner.riding else None


def actions_left(table: Table, runner: Runner) -> int:
    return runner.actions_left(lowest_move(runners(table)))


def horizon(table: Table) -> int:
    """The last location that the players see. With none of their own in the chase, they follow all whom they know."""
    cast = [(each.location, table.find(Character, each.id)) for each in runners(table)]
    own = [location for location, each in cast if each.is_investigator or each.player]
    return max(own or [location for location, each in cast if each.is_seen], default=0) + current_chase(table).sight


def is_past_horizon(table: Table, character: Character, ahead: int = 0) -> bool:
    runner = table.get(Runner, character.id)
    return bool(runner and chase_of(table) and runner.location + ahead > horizon(table))


def in_sight_of(table: Table, seat: Seat, among: Iterable[Runner]) -> list[Runner]:
    """Those whose place on the track a seat knows."""
    known = [each for each in among if table.find(Character, each.id).is_known_to(seat)]
    return known if seat.is_keeper else [each for each in known if each.location <= horizon(table)]


def room_for(table: Table, runner: Runner) -> int:
    """As `room_ahead`, but a player does not pull up at a quarry who is hidden, which would give them away."""
    everyone = runners(table)
    is_unseen = any(each.side != runner.side and not table.find(Character, each.id).is_seen for each in everyone)
    if runner.side == "pursuer" and is_unseen and table.find(Character, runner.id).player:
        return MAX_ACCELERATION
    return room_ahead(current_chase(table).track, runner, everyone)


def secrecy_at(table: Table, character: Character, ahead: int = 0) -> Secrecy:
    """How openly somebody acts where they are, or at what is ahead of them."""
    return secrecy_for(character, "secret" if is_past_horizon(table, character, ahead) else "public")
