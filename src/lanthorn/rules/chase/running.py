"""Getting along the track: the speed roll, moving, hazards, barriers and hiding."""

from collections.abc import Iterable
from itertools import takewhile

from lanthorn.dice import Formula, parse_formula
from lanthorn.rules.actor import Actor
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.chase.outcomes import (
    BarrierStruck,
    Bruised,
    ChaseDice,
    Guided,
    Hid,
    LoseActions,
    Stopped,
    advanced,
    dented,
)
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.chase.track import ChaseTrack
from lanthorn.rules.chase.vehicles import CRASHES, DRIVE
from lanthorn.rules.fight.damage import DamageDice
from lanthorn.rules.fight.modifiers import Reasons
from lanthorn.rules.fight.weapons import UNARMED, damage_bonus, melee_weapons
from lanthorn.rules.grading import Outcome, capped
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.levels import meets
from lanthorn.rules.opposed import Verdict, oppose
from lanthorn.rules.sheet import ORDINARY, Sheet
from lanthorn.rules.steps import Cast, CheckStep, DiceStep, NeededCheck, Next, RuleStep
from lanthorn.rules.traits import trait_named, trait_value

USUAL_MOVE = 8
MAX_CARE = 2
MAX_ACCELERATION = 5
LEAD_TO_HIDE = 3

Path = tuple[Obstacle | None, ...]
"""What lies on the way into each of the next locations."""


class ChaseCheck(CheckStep, tag_field="type"):
    """A roll that can wait at the table. It is stored as it is, so its tag and its fields are the storage format."""

    actor: str

    @property
    def others(self) -> tuple[str, ...]:
        """Who else has to be in the chase for it to mean anything."""
        return ()

    def verdict(self, first: Outcome, second: Outcome) -> Verdict:
        """For one that is opposed."""
        return oppose(first, second)


def check_of(actor: Actor, name: str, reasons: Reasons = ()) -> NeededCheck:
    """A value that a sheet lacks is taken for an ordinary person's. A battered vehicle is harder to drive."""
    if name == DRIVE and (vehicle := actor.runner.vehicle) and vehicle.is_impaired:
        reasons = (*reasons, ("battered", -1))
    trait, reasons = trait_named(actor.sheet, name), tuple(each for each in reasons if each[1])
    value = ORDINARY if trait is None or trait_value(actor.sheet, trait) is None else None
    return NeededCheck(actor.id, name, bonus=capped(sum(dice for _, dice in reasons)), reasons=reasons, value=value)


def base_move(actor: Actor) -> int:
    if vehicle := actor.runner.vehicle:
        return vehicle.model.move
    move = layout_of(actor.sheet).move(actor.sheet)
    return USUAL_MOVE if move is None else move


class SpeedRoll(ChaseCheck, tag="speed-roll"):
    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        actor = cast[self.actor]
        return (check_of(actor, DRIVE if actor.runner.vehicle else "CON"),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        actor, (roll,) = cast[self.actor], outcomes
        change = 1 if meets(roll.level, "extreme") else 0 if roll.passed else -1
        return (actor.but(runner=actor.runner.but(move=max(0, base_move(actor) + change))),)


class Negotiate(ChaseCheck, tag="negotiate"):
    obstacle: Obstacle
    beyond: Path
    reasons: Reasons

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        actor = cast[self.actor]
        skill = self.obstacle.skill_for(driving=actor.runner.vehicle is not None) or DRIVE
        return (check_of(actor, skill, self.reasons).but(difficulty=self.obstacle.difficulty),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        runner, obstacle = cast[self.actor].runner, self.obstacle
        if outcomes[0].passed:
            yield _Carry(self.actor, self.beyond, self.reasons, crossed=1)
        elif obstacle.kind == "barrier":
            yield Stopped(self.actor, obstacle)
        else:
            yield from (*advanced(cast, self.actor, 1), LoseActions(self.actor))
            if runner.vehicle:
                formula = CRASHES[obstacle.difficulty]
                yield from (Crash(self.actor, formula), *(Tumble(each, formula) for each in runner.aboard))
            elif obstacle.damage:
                yield Tumble(self.actor, obstacle.damage)


class Go(RuleStep):
    """On foot each location costs an action. A vehicle covers up to five for one, and hazards are the worse for it."""

    actor: str
    path: Path
    care: int = 0
    """Further actions, each of which buys a bonus die."""

    def cost(self, runner: Runner) -> int:
        return (1 if runner.vehicle else len(self._route(runner))) + self.care

    def checks(self, cast: Cast) -> list[Negotiate]:
        """Every roll on the way, if each of them passes."""
        path = self._route(cast[self.actor].runner)
        reasons = self._reasons(cast[self.actor].runner)
        return [Negotiate(self.actor, each, path[place + 1 :], reasons) for place, each in enumerate(path) if each]

    def follow(self, cast: Cast) -> Next:
        actor = cast[self.actor]
        runner = actor.runner.spending(self.cost(actor.runner))
        yield actor.but(runner=runner.but(guided=runner.guided and len(self.path) == 1))
        yield _Carry(self.actor, self._route(runner), self._reasons(runner))

    def _route(self, runner: Runner) -> Path:
        """A run stops short of any obstacle, and a vehicle of a barrier. Those are tried from in front of them."""
        passable = ("hazard",) if runner.vehicle else ()
        return tuple(takewhile(lambda each: each is None or each.kind in passable, self.path)) or self.path[:1]

    def _reasons(self, runner: Runner) -> Reasons:
        penalty = len(self.path) // 2 if runner.vehicle else 0
        return ("care", self.care), ("speed", -penalty), ("guided", int(runner.guided and penalty > 0))


class _Carry(RuleStep):
    """Over clear ground, as far as the next obstacle."""

    actor: str
    path: Path
    reasons: Reasons
    crossed: int = 0

    def follow(self, cast: Cast) -> Next:
        clear = len(tuple(takewhile(lambda each: each is None, self.path)))
        yield from advanced(cast, self.actor, self.crossed + clear)
        if self.path[clear:] and (obstacle := self.path[clear]):
            yield Negotiate(self.actor, obstacle, self.path[clear + 1 :], self.reasons)


class _Upset(ChaseDice):
    formula: str

    def dice(self, cast: Cast) -> Formula:
        return parse_formula(self.formula)


class Tumble(_Upset, tag="tumble"):
    def follow(self, cast: Cast, amount: int) -> Next:
        return (Bruised(self.actor, max(0, amount)),)


class Crash(_Upset, tag="crash"):
    def follow(self, cast: Cast, amount: int) -> Next:
        return dented(cast[self.actor], amount)


class Batter(DiceStep):
    """Breaking a barrier by hand, with whatever does it the most harm. It takes no roll to hit."""

    barrier: Obstacle

    def dice(self, cast: Cast) -> DamageDice:
        return _heaviest_blow(cast[self.actor].sheet)

    def follow(self, cast: Cast, amount: int) -> Next:
        location = cast[self.actor].runner.location + 1
        return (BarrierStruck(self.actor, location, self.barrier, self.barrier.struck(amount, rammed=False)),)


def _heaviest_blow(sheet: Sheet) -> DamageDice:
    bonus = damage_bonus(sheet)
    weapons = melee_weapons(sheet) or [UNARMED]
    return DamageDice(max(weapons, key=lambda each: parse_formula(each.damage, bonus).maximum), bonus)


class Guide(ChaseCheck, tag="guide"):
    """A passenger watches the road for the driver."""

    driver: str
    skill: str

    @property
    def others(self) -> tuple[str, ...]:
        return (self.driver,)

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        return (check_of(cast[self.actor], self.skill),)

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        if outcomes[0].passed and self.actor in (driver := cast[self.driver]).runner.passengers:
            yield from (driver.but(runner=driver.runner.but(guided=True)), Guided(self.actor))


class Hide(ChaseCheck, tag="hide"):
    seeker: str | None
    """None under rules that have no Spot Hidden."""

    @property
    def others(self) -> tuple[str, ...]:
        return (self.seeker,) if self.seeker else ()

    def rolls(self, cast: Cast) -> tuple[NeededCheck, ...]:
        seeking = (check_of(cast[self.seeker], "Spot Hidden"),) if self.seeker else ()
        return check_of(cast[self.actor], "Stealth"), *seeking

    def follow(self, cast: Cast, *outcomes: Outcome) -> Next:
        return (Hid(self.actor, self.verdict(*outcomes) == "first" if self.seeker else outcomes[0].passed),)


def is_out_of_sight(track: ChaseTrack, quarry: Runner, pursuers: Iterable[Runner]) -> bool:
    """Far enough from every pursuer to hide, or with a barrier between."""
    for pursuer in pursuers:
        near, far = sorted((pursuer.location, quarry.location))
        if far - near < LEAD_TO_HIDE and not any(it and it.kind == "barrier" for it in track.ahead(near, far - near)):
            return False
    return True


def room_ahead(track: ChaseTrack, runner: Runner, everyone: Iterable[Runner]) -> int:
    """The most locations worth covering in one move: a pursuer stops at the foremost quarry, and that at safety."""
    goal = track.refuge
    if runner.side == "pursuer":
        goal = max((each.location for each in everyone if each.side == "quarry"), default=0)
    return MAX_ACCELERATION if goal is None else max(0, min(MAX_ACCELERATION, goal - runner.location))
