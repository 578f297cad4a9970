"""The chase as each seat sees it."""

from collections.abc import Iterator

from lanthorn.language import _, joined, plural, term
from lanthorn.play.acting import can_act
from lanthorn.play.chase.events import VEHICLES
from lanthorn.play.chase.offers import ChaseOffer, Offers
from lanthorn.play.chase.rulings import EndChase, SetObstacle, limits_form, obstacle_form, rulings_on
from lanthorn.play.chase.starting import join_form
from lanthorn.play.chase.state import Chase, actions_left, chase_of, driver_of, horizon, runners
from lanthorn.play.chase.sudden import SUDDEN_HAZARD, CallForHazard, may_call, unluckiest
from lanthorn.play.checks import CheckSpec
from lanthorn.play.fight.events import called
from lanthorn.play.fight.state import fighter_of, turns_left, whose_turn
from lanthorn.play.fight.turns import holder
from lanthorn.rules.chase.obstacles import Obstacle, ObstacleKind
from lanthorn.rules.chase.runner import Runner, Side, lowest_move
from lanthorn.rules.chase.running import MAX_ACCELERATION
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Action, Character, Seat, Table, TableInfo
from lanthorn.value import Value

_NEAR = 5
"""Of a long empty stretch, so many locations are shown in front of each runner."""


class ObstacleView(Value):
    name: str
    kind: ObstacleKind
    terms: list[str]


class LocationView(Value, omit_defaults=True):
    number: int
    name: str = ""
    obstacle: ObstacleView | None = None
    """On the way in."""
    refuge: bool = False
    unseen: bool = False
    """By the players."""
    change: SetObstacle | None = None


class RunnerView(Value, omit_defaults=True):
    id: str
    side: Side
    location: int | None
    """None while out of sight, or yet to be placed."""
    details: list[str]
    driver: str | None = None
    """Of the vehicle that they are in."""
    actions: int | None = None
    offers: tuple[ChaseOffer, ...] = ()
    rulings: tuple[Action, ...] = ()


class ChaseView(Value):
    under_way: bool
    locations: list[LocationView]
    runners: list[RunnerView]
    halted: bool
    """Whether one side can run no further, so that it is time to end the chase."""
    controls: list[Action]
    obstacle_form: Action | None


def show_chase(table: Table, info: TableInfo, seat: Seat) -> ChaseView | None:
    if (chase := chase_of(table)) is None:
        return None
    known = [each for each in runners(table) if table.find(Character, each.id).is_known_to(seat)]
    last_seen = horizon(table)
    in_sight = [each for each in known if chase.under_way and (seat.is_keeper or each.location <= last_seen)]
    now = whose_turn(table, seat)
    shown = [_runner(table, seat, each, each in in_sight, now) for each in known]
    locations = [_location(table, chase, seat, each, last_seen) for each in _numbers(chase, seat, in_sight, last_seen)]
    stopped = ([_is_stopped(table, each) for each in known if each.side == side] for side in ("quarry", "pursuer"))
    halted = seat.is_keeper and any(map(all, stopped))
    form = obstacle_form(max(each.location for each in in_sight) + 1) if seat.is_keeper and in_sight else None
    return ChaseView(chase.under_way, locations, shown, halted, list(chase_controls(table, chase, seat)), form)


def chase_controls(table: Table, chase: Chase, seat: Seat) -> Iterator[Action]:
    if seat.is_keeper:
        yield Action(_("End the chase"), EndChase(), group="Fight")
        yield Action(_("Turn it into a fight"), EndChase(in_a_fight=True), group="Fight")
        yield join_form(table)
    if not chase.under_way or seat.is_watching:
        return
    if seat.is_keeper:
        yield limits_form(chase)
    if may_call(chase, seat) and unluckiest(table):
        hint = _("The lowest Luck is rolled. The players place a hazard if it passes, and the Keeper if it fails.")
        yield Action(SUDDEN_HAZARD, CallForHazard(), group="Fight", hint=hint)


def _numbers(chase: Chase, seat: Seat, in_sight: list[Runner], last_seen: int) -> list[int]:
    if not in_sight:
        return []
    front = max(each.location for each in in_sight)
    last = max(last_seen, front + MAX_ACCELERATION) if seat.is_keeper else last_seen
    if (refuge := chase.track.refuge) is not None:
        last = min(last, max(front, refuge))
    near = {each.location + ahead for each in in_sight for ahead in range(_NEAR + 1)}
    return sorted(each for each in near.union(range(front, last + 1)) if each <= last)


def _location(table: Table, chase: Chase, seat: Seat, location: int, last_seen: int) -> LocationView:
    stretch, refuge = chase.track.at(location), location == chase.track.refuge
    obstacle = stretch.obstacle
    view = LocationView(location + 1, stretch.name, _obstacle(table, location, obstacle) if obstacle else None, refuge)
    if not seat.is_keeper:
        return view
    change = SetObstacle(location + 1)
    if it := obstacle:
        change = change.but(kind=it.kind, skill=it.skill, difficulty=it.difficulty, damage=it.damage, hp=it.hp)
    return view.but(unseen=location > last_seen, change=change)


def _obstacle(table: Table, location: int, obstacle: Obstacle) -> ObstacleView:
    """With the skill that it takes of those who have yet to reach it."""
    coming = [each for each in runners(table) if each.location < location and not each.riding]
    ways = dict.fromkeys(each.vehicle is not None for each in coming if table.find(Character, each.id).is_seen)
    skills = filter(None, dict.fromkeys(obstacle.skill_for(driving=each) for each in ways or [False]))
    stand_ins = table.rules.layout.stand_ins
    rolls = (CheckSpec(None, stand_ins.get(each, each), obstacle.difficulty).subject for each in skills)
    damage = _("{formula} damage", formula=obstacle.damage) if obstacle.damage and False in ways else ""
    hp = _("{hp} HP", hp=obstacle.hp) if obstacle.hp else ""
    return ObstacleView(obstacle.name, obstacle.kind, [*filter(None, (*rolls, damage, hp))])


def _runner(table: Table, seat: Seat, runner: Runner, in_sight: bool, now: Character | None) -> RunnerView:
    character, driver = table.find(Character, runner.id), driver_of(table, runner)
    rulings = tuple(rulings_on(table, runner)) if seat.is_keeper else ()
    if not in_sight:
        return RunnerView(runner.id, runner.side, None, [], rulings=rulings)
    details = list(_outward(table, runner, driver))
    wheel = driver.id if driver and table.find(Character, driver.id).is_known_to(seat) else None
    view = RunnerView(runner.id, runner.side, runner.location + 1, details, wheel, rulings=rulings)
    if not character.is_played_by(seat) or (runner.move is None and not runner.riding):
        return view
    has_turn = turns_left(table, character) > 0 and can_act(table, character, seat)
    if has_turn and (character == now or fighter_of(table, character).delayed):
        view = view.but(offers=tuple(Offers(table, seat, runner).all()))
    if runner.move is None:
        return view
    debt = runner.debt(lowest_move(runners(table)))
    owing = [plural("owes {count} action", "owes {count} actions", debt)] if debt else []
    details = [joined(" ", (term("Move"), str(runner.move))), *owing, *details]
    return view.but(details=details, actions=actions_left(table, runner) if has_turn else 0)


def _outward(table: Table, runner: Runner, driver: Runner | None) -> Iterator[str]:
    if vehicle := runner.vehicle:
        build = _("Build {build}/{most}", build=vehicle.build, most=vehicle.model.build)
        yield from (VEHICLES[vehicle.kind], _("wrecked") if runner.is_wrecked else build)
        if runner.guided:
            yield _("guided by a passenger")
    elif driver:
        yield _("riding with {name}", name=called(table.find(Character, driver.id)))


def _is_stopped(table: Table, runner: Runner) -> bool:
    character, driver = table.find(Character, runner.id), driver_of(table, runner)
    is_held = holder(table, fighter_of(table, character)) is not None
    return is_down(character.sheet) or is_held or bool(driver and driver.is_wrecked)
