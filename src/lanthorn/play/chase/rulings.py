"""What the Keeper can say of a chase, whatever its rules would."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.dice import parse_formula
from lanthorn.language import _, term
from lanthorn.narration import DIFFICULTY_NAMES
from lanthorn.play.chase.driver import play
from lanthorn.play.chase.events import VEHICLES, ObstaclePlaced, tell_runner
from lanthorn.play.chase.leaving import end_chase, take_out, take_out_with_passengers
from lanthorn.play.chase.starting import TRANSPORT, LocationNumber
from lanthorn.play.chase.state import Chase, actions_left, current_chase, find_runner, horizon, runners
from lanthorn.play.chase.upkeep import go_on_foot
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.state import fighter_of
from lanthorn.play.prompts import settle_first
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.chase.obstacles import Obstacle, ObstacleKind
from lanthorn.rules.chase.runner import Runner, lowest_move
from lanthorn.rules.chase.running import SpeedRoll
from lanthorn.rules.chase.track import MAX_LOCATION
from lanthorn.rules.chase.vehicles import Vehicle, VehicleKind
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.names import standard_name
from lanthorn.rules.traits import trait_named
from lanthorn.table import (
    EVERYONE,
    KEEPER_ONLY,
    Action,
    Character,
    Choice,
    ChoiceField,
    Command,
    Field,
    NumberField,
    Table,
    TextField,
    TraitField,
    Transaction,
)
from lanthorn.table.inputs import Amount, Id, Name, tidy

MAX_SIGHT = 20
_MOST = 50

Small = Annotated[int, Meta(ge=0, le=_MOST)]

KINDS: dict[ObstacleKind, str] = {
    "hazard": _("Hazard", context="in a chase"),
    "barrier": _("Barrier", context="in a chase"),
}


def place_obstacle(tx: Transaction, location: int, obstacle: Obstacle) -> None:
    chase = current_chase(tx)
    tx.put(chase.but(track=chase.track.with_obstacle(location, obstacle)))
    tx.tell(ObstaclePlaced(obstacle.name, location + 1), EVERYONE if location <= horizon(tx) else KEEPER_ONLY)


def _laid_out(table: Table) -> Chase:
    if not (chase := current_chase(table)).under_way:
        raise Refusal(_("The speed rolls come first."), "conflict")
    return chase


class SetObstacle(Command, tag="set-obstacle"):
    location: LocationNumber
    kind: ObstacleKind | None = "hazard"
    """None clears the way."""
    name: Name = ""
    """If empty, that of what is there."""
    skill: Name = "DEX"
    difficulty: Difficulty = "regular"
    damage: Name = ""
    hp: Amount | None = None

    def decide(self, tx: Transaction) -> None:
        chase, location = _laid_out(tx), self.location - 1
        if self.kind is None:
            tx.put(chase.but(track=chase.track.with_obstacle(location, None)))
            tx.fallback_label = _("Clear the way")
            return
        there = chase.track.at(location).obstacle
        name = tidy(self.name) or (there.name if there else KINDS[self.kind])
        damage = parse_formula(self.damage).text if self.damage.strip() else ""
        hp = (self.hp or None) if self.kind == "barrier" else None
        place_obstacle(tx, location, Obstacle(name, self.kind, self._skill(tx), self.difficulty, damage, hp))

    def _skill(self, table: Table) -> str:
        """One of the rules', or one that somebody in the chase has."""
        if not self.skill.strip():
            return "DEX"
        own = (trait_named(table.find(Character, each.id).sheet, self.skill) for each in runners(table))
        if skill := standard_name(self.skill) or next(filter(None, own), None):
            return skill
        raise Refusal(_("Nobody in the chase has a skill called {skill}.", skill=excerpt(self.skill)), "unknown-skill")


def obstacle_form(location: int) -> Action:
    """The page fills it in for whichever location is tapped."""
    kinds = (*(Choice(*each) for each in KINDS.items()), Choice(None, _("Clear the way")))
    levels = tuple(Choice(each, DIFFICULTY_NAMES[each]) for each in ("regular", "hard", "extreme"))
    fields = (
        ChoiceField("kind", _("What is in the way"), kinds),
        TextField("name", _("Name"), optional=True),
        TraitField("skill", _("Skill"), optional=True),
        ChoiceField("difficulty", _("Difficulty"), levels),
        TextField("damage", _("Damage on failing at a hazard"), example="1D6", optional=True),
        NumberField("hp", _("Hit points of a barrier"), optional=True, hint=_("A door has 5 to 15, and a wall 25.")),
        NumberField("location", _("Location"), 1, MAX_LOCATION),
    )
    return Action(_("Change the track"), SetObstacle(location + 1), fields, "Fight")


class SetChaseLimits(Command, tag="set-chase-limits"):
    sight: Annotated[int, Meta(ge=1, le=MAX_SIGHT)]
    refuge: LocationNumber | None = None

    def decide(self, tx: Transaction) -> None:
        chase = _laid_out(tx)
        length = None if self.refuge is None else self.refuge - 1 - chase.track.start
        tx.put(chase.but(sight=self.sight, track=chase.track.but(length=length)))
        tx.fallback_label = _("Sight and safety")


def limits_form(chase: Chase) -> Action:
    refuge = chase.track.refuge
    fields = (
        NumberField("sight", _("Locations that players see ahead"), 1, MAX_SIGHT),
        NumberField("refuge", _("The quarry is safe at location"), 1, MAX_LOCATION, optional=True),
    )
    command = SetChaseLimits(chase.sight, None if refuge is None else refuge + 1)
    return Action(_("Sight and safety"), command, fields, "Fight")


class AdjustRunner(Command, tag="adjust-runner"):
    character: Id
    location: LocationNumber
    actions: Small
    """Left in this round."""
    move: Small
    build: Small | None = None

    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        _laid_out(tx)
        character = tx.find(Character, self.character)
        if (runner := find_runner(tx, character)).riding:
            raise Refusal(_("{name} is a passenger.", name=character.name), "conflict")
        is_changed, vehicle = self.actions != actions_left(tx, runner), runner.vehicle
        if vehicle and self.build is not None:
            vehicle = vehicle.but(build=self.build)
        runner = tx.put(runner.but(move=self.move, vehicle=vehicle))
        if is_changed:
            tx.put(runner.but(spent=runner.allowance(lowest_move(runners(tx))) - self.actions, owed=0))
            tx.put(fighter_of(tx, character).but(acted=0))
        for each in runner.aboard:
            tx.put(tx.find(Runner, each).but(location=self.location - 1))
        tx.fallback_label = _("A ruling on {name}", name=character.name)


class SetTransport(Command, tag="set-transport"):
    """Somebody finds a vehicle, or loses one. Any passengers come along."""

    character: Id
    vehicle: VehicleKind | None = None

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        settle_first(tx, "action", character)
        runner = find_runner(tx, character)
        if self.vehicle is None:
            go_on_foot(tx, runner)
            return
        tx.put(runner.but(vehicle=Vehicle.new(self.vehicle), riding=False, move=None))
        tell_runner(tx, "drives", character, VEHICLES[self.vehicle])
        play(tx, [SpeedRoll(runner.id)])


class LeaveChase(Command, tag="leave-chase"):
    character: Id
    how: Literal["escaped", "caught", "left"] = "left"

    def decide(self, tx: Transaction) -> None:
        character = tx.find(Character, self.character)
        runner = find_runner(tx, character)
        if self.how == "left":
            take_out(tx, character, self.how)
        else:
            take_out_with_passengers(tx, runner, self.how)


class EndChase(Command, tag="end-chase"):
    in_a_fight: bool = False

    def decide(self, tx: Transaction) -> None:
        end_chase(tx, current_chase(tx), in_a_fight=self.in_a_fight)


def rulings_on(table: Table, runner: Runner) -> Iterator[Action]:
    if runner.side == "quarry":
        yield Action(_("Gets away"), LeaveChase(runner.id, "escaped"))
        yield Action(_("Is caught"), LeaveChase(runner.id, "caught"))
    if runner.move is not None:
        build = runner.vehicle.build if runner.vehicle else None
        fields: tuple[Field, ...] = (
            NumberField("location", _("Location"), 1, MAX_LOCATION),
            NumberField("actions", _("Actions left"), 0, _MOST),
            NumberField("move", term("Move"), 0, _MOST),
            *([] if build is None else [NumberField("build", term("Build"), 0, _MOST)]),
        )
        command = AdjustRunner(runner.id, runner.location + 1, actions_left(table, runner), runner.move, build)
        yield Action(_("Place, actions and speed"), command, fields)
    yield Action(TRANSPORT.label, SetTransport(runner.id, None if runner.vehicle else "car"), (TRANSPORT,))
    yield Action(_("Take out of the chase"), LeaveChase(runner.id))
