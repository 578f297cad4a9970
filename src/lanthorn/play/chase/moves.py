"""What somebody can do on their turn in a chase, besides attacking."""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.language import _
from lanthorn.play.acting import Deed
from lanthorn.play.chase.driver import play
from lanthorn.play.chase.events import VEHICLES, tell_runner
from lanthorn.play.chase.state import current_chase, driver_of, find_runner, foes_of, in_sight_of, room_for, runners
from lanthorn.play.chase.turns import part_of_a_turn, pay, require_actions
from lanthorn.play.chase.upkeep import go_on_foot
from lanthorn.play.fight.events import called
from lanthorn.play.fight.moments import TURN
from lanthorn.play.fight.state import fighter_of
from lanthorn.play.fight.turns import holder
from lanthorn.play.steps import TableCast
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.ramming import RamBarrier
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.chase.running import (
    MAX_ACCELERATION,
    MAX_CARE,
    Batter,
    Go,
    Guide,
    Hide,
    SpeedRoll,
    is_out_of_sight,
)
from lanthorn.rules.fight.weapons import skill_value
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Character, Table, Transaction
from lanthorn.table.inputs import Id


class _ChaseMove(Deed):
    character: Id = ""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        with part_of_a_turn(tx, character) as runner:
            if captor := holder(tx, fighter_of(tx, character)):
                tx.forbid(_("{name} has to break free of {other} first.", name=character.name, other=called(captor)))
            self.make(tx, character, runner)

    def make(self, tx: Transaction, character: Character, runner: Runner) -> None:
        raise NotImplementedError


def _require_mobile(character: Character, runner: Runner) -> None:
    if runner.riding:
        raise Refusal(_("{name} is a passenger.", name=character.name), "conflict")
    if runner.is_wrecked:
        raise Refusal(_("{name}’s vehicle is wrecked.", name=character.name), "conflict")


class MoveAhead(_ChaseMove, tag="move-ahead"):
    """Over clear ground, through a hazard, or at a barrier."""

    distance: Annotated[int, Meta(ge=1, le=MAX_ACCELERATION)] = 1
    care: Annotated[int, Meta(ge=0, le=MAX_CARE)] = 0

    def make(self, tx: Transaction, character: Character, runner: Runner) -> None:
        _require_mobile(character, runner)
        if not room_for(tx, runner):
            tx.forbid(_("{name} has caught up already.", name=character.name))
        step = self.step(tx, runner)
        obstacle = step.path[0]
        if self.care and (len(step.path) > 1 or obstacle is None or obstacle.kind != "hazard"):
            raise Refusal(_("Care is taken at one hazard, from in front of it."), "bad-input")
        if obstacle and obstacle.skill_for(driving=runner.vehicle is not None) is None:
            raise Refusal(_("No vehicle gets round that. Ram it, or get out."), "conflict")
        require_actions(tx, runner, step.cost(runner))
        play(tx, [step])

    def step(self, table: Table, runner: Runner) -> Go:
        track = current_chase(table).track
        distance = min(self.distance, max(1, room_for(table, runner)))
        return Go(runner.id, track.ahead(runner.location, distance), self.care)


class BreakBarrier(_ChaseMove, tag="break-barrier"):
    """By hand, or by ramming it."""

    def make(self, tx: Transaction, character: Character, runner: Runner) -> None:
        _require_mobile(character, runner)
        if (step := self.step(tx, runner)) is None:
            raise Refusal(_("There is nothing here that can be broken."), "conflict")
        pay(tx, runner)
        play(tx, [step])

    def step(self, table: Table, runner: Runner) -> Batter | RamBarrier | None:
        barrier = current_chase(table).track.at(runner.location + 1).obstacle
        if barrier is None or barrier.kind != "barrier" or barrier.hp is None:
            return None
        return RamBarrier(runner.id, barrier) if runner.vehicle else Batter(runner.id, barrier)


class HideFromChase(_ChaseMove, tag="hide-from-chase"):
    def make(self, tx: Transaction, character: Character, runner: Runner) -> None:
        if runner.side != "quarry" or driver_of(tx, runner):
            raise Refusal(_("Only a quarry on foot can hide."), "conflict")
        if not is_out_of_sight(current_chase(tx).track, runner, in_sight_of(tx, tx.seat, foes_of(tx, runner))):
            tx.forbid(_("{name} is still in a pursuer’s sight.", name=character.name))
        pay(tx, runner)
        play(tx, [self.step(tx, runner)])

    def step(self, table: Table, runner: Runner) -> Hide:
        """The keenest pursuer looks."""
        seekers = () if "Spot Hidden" in table.rules.layout.absent else (each.id for each in foes_of(table, runner))
        cast = TableCast(table)
        return Hide(runner.id, max(seekers, key=lambda it: skill_value(cast[it].sheet, "Spot Hidden"), default=None))


class GuideDriver(Deed, tag="guide-driver"):
    character: Id = ""

    for_players = True
    aimed_at = (TURN,)

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character)
        with part_of_a_turn(tx, character) as runner:
            if (step := self.step(tx, runner)) is None:
                raise Refusal(_("{name} is not a passenger.", name=character.name), "conflict")
            pay(tx, runner, 0, attack=True)
            play(tx, [step])

    def step(self, table: Table, runner: Runner) -> Guide | None:
        """With the better of the two skills."""
        if not runner.riding or (driver := driver_of(table, runner)) is None:
            return None
        sheet = table.find(Character, runner.id).sheet
        skills = (each for each in ("Spot Hidden", "Navigate") if each not in table.rules.layout.absent)
        return Guide(runner.id, driver.id, max(skills, key=lambda each: skill_value(sheet, each)))


class ChangeSeat(_ChaseMove, tag="change-seat"):
    """Getting out, getting in beside a driver, or taking over from one who has fallen."""

    seat: Literal["out", "beside", "wheel"] = "out"
    driver: Id = ""

    def make(self, tx: Transaction, character: Character, runner: Runner) -> None:
        own = driver_of(tx, runner)
        if self.seat == "beside" and own is None:
            self._board(tx, character, runner)
        elif self.seat == "wheel" and own and own.vehicle and runner.riding:
            if not is_down((driver := tx.find(Character, own.id)).sheet):
                tx.forbid(_("{name} is still driving.", name=driver.name))
            others = tuple(each for each in own.aboard if each != runner.id)
            tx.put(own.but(vehicle=None, passengers=(), riding=True, move=None, guided=False))
            tx.put(runner.but(vehicle=own.vehicle, passengers=others, riding=False, spent=own.spent, owed=own.owed))
            tell_runner(tx, "drives", character, VEHICLES[own.vehicle.kind])
            play(tx, [SpeedRoll(runner.id)])
        elif self.seat == "out" and own:
            go_on_foot(tx, runner)
        else:
            raise Refusal(_("That choice is no longer open."), "conflict")

    def _board(self, tx: Transaction, character: Character, runner: Runner) -> None:
        host = tx.known_to(tx.seat, self.driver)
        driver = find_runner(tx, host)
        if driver not in lifts_for(tx, runner):
            raise Refusal(_("{name} has no vehicle here to get into.", name=host.name), "conflict")
        pay(tx, runner)
        tx.put(tx.find(Runner, runner.id).but(riding=True, move=None, owed=0))
        tx.put(driver.but(passengers=(*driver.passengers, runner.id)))
        tell_runner(tx, "rides", character, called(host))


def lifts_for(table: Table, runner: Runner) -> list[Runner]:
    """The drivers of somebody's own side who are at their location."""
    near = (each for each in runners(table) if (each.side, each.location) == (runner.side, runner.location))
    return [each for each in near if each.vehicle and not each.is_wrecked]
