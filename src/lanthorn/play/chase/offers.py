"""What somebody can do now, each with its price and its odds."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from lanthorn.language import _, joined, plural, term
from lanthorn.play.chase.attacks import RamVehicle, ShootTyre, cost_of
from lanthorn.play.chase.chances import Move, chance_of
from lanthorn.play.chase.moves import BreakBarrier, ChangeSeat, GuideDriver, HideFromChase, MoveAhead, lifts_for
from lanthorn.play.chase.state import (
    actions_left,
    current_chase,
    driver_of,
    foes_of,
    horizon,
    in_sight_of,
    room_for,
    runners,
)
from lanthorn.play.chase.upkeep import best_gun
from lanthorn.play.fight.attacks import Attack
from lanthorn.play.fight.events import GOALS
from lanthorn.play.fight.state import fighter_of
from lanthorn.play.fight.turns import holder
from lanthorn.refusal import Refusal
from lanthorn.rules.chase.ramming import Ram
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.chase.running import MAX_ACCELERATION, MAX_CARE, Go, is_out_of_sight
from lanthorn.rules.fight.attack import Goal
from lanthorn.rules.fight.weapons import best_melee_weapon
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Action, Character, Command, Seat, Table
from lanthorn.value import Value


class ChaseOffer(Value, omit_defaults=True):
    action: Action
    terms: str
    """Its price and its odds. The page asks for those of an attack."""
    target: str | None = None


class Offers:
    def __init__(self, table: Table, seat: Seat, runner: Runner) -> None:
        self._table, self._seat, self._runner = table, seat, runner
        self._who, self._track = table.find(Character, runner.id), current_chase(table).track
        self._left = actions_left(table, runner)
        self._horizon = None if seat.is_keeper else horizon(table)
        self._foes = in_sight_of(table, seat, foes_of(table, runner))

    def all(self) -> Iterator[ChaseOffer]:
        runner = self._runner
        if captor := holder(self._table, fighter_of(self._table, self._who)):
            if self._left and self._may_attack:
                goal = Attack(captor.id, character=runner.id, goal="break free")  # plain: a code
                yield self._offer(GOALS["break free"], goal, 1, target=captor.id)  # plain: a code
        else:
            if self._left and not runner.is_wrecked:
                yield from (*self._moves(), *self._hiding())
            yield from self._seats()
        for foe in self._foes if self._may_attack else ():
            yield from (*self._blows(foe), *self._shots(foe))

    @property
    def _may_attack(self) -> bool:
        return self._runner.attacks < self._who.sheet.attacks

    def _sees(self, location: int) -> bool:
        return self._horizon is None or location <= self._horizon

    def _offer(
        self,
        label: str,
        command: Command,
        cost: int,
        step: Move | None = None,
        *,
        target: str | None = None,
        note: str = "",
    ) -> ChaseOffer:
        price, odds = plural("{count} action", "{count} actions", cost) if cost else _("No action"), ""
        with suppress(Refusal):  # Such as a weapon whose damage cannot be rolled. Whoever uses it is told why.
            odds = chance_of(self._table, self._seat, step) if step else ""
        rolls = not isinstance(step, Go) or any(step.path)
        return ChaseOffer(Action(label, command, rolls=rolls), joined(" · ", (price, note, odds)), target)

    def _moves(self) -> Iterator[ChaseOffer]:
        runner = self._runner
        if not (room := self._room()):
            return
        obstacle = self._track.at(runner.location + 1).obstacle
        if obstacle is None:
            yield self._going(_("Move on"))
        elif obstacle.kind == "hazard":
            yield self._going(_("Rush through"))
            for care in range(1, min(MAX_CARE, self._left - 1) + 1):
                yield self._going(_("Take care") if care == 1 else _("Take great care"), care=care)
        else:
            if obstacle.skill_for(driving=runner.vehicle is not None):
                yield self._going(_("Get past"))
            if step := (command := BreakBarrier(runner.id)).step(self._table, runner):
                risk = _("wrecked if it holds") if runner.vehicle else ""
                yield self._offer(_("Ram it") if runner.vehicle else _("Break it"), command, 1, step, note=risk)
            return
        yield from self._further(room)

    def _room(self) -> int:
        """A quarry who is beyond the seat's sight may be any distance off."""
        quarry = (each for each in runners(self._table) if each.side == "quarry")
        if self._runner.side == "pursuer" and not all(self._sees(each.location) for each in quarry):
            return MAX_ACCELERATION
        return room_for(self._table, self._runner)

    def _further(self, room: int) -> Iterator[ChaseOffer]:
        """What is beyond the seat's sight makes no difference to these."""
        runner = self._runner
        ahead = enumerate(self._track.ahead(runner.location, room), runner.location + 1)
        if runner.vehicle:
            path = takewhile(lambda it: not (self._sees(it[0]) and it[1] and it[1].kind == "barrier"), ahead)
            for distance in range(2, len(list(path)) + 1):
                yield self._going(_("Accelerate +{locations}", locations=distance), distance)
            return
        clear = len(list(takewhile(lambda it: self._sees(it[0]) and it[1] is None, ahead)))
        gaps = (each.location - runner.location for each in self._foes)
        if (distance := min(clear, self._left, *(each for each in gaps if each > 0))) > 1:
            yield self._going(plural("Run {count} location", "Run {count} locations", distance), distance)

    def _going(self, label: str, distance: int = 1, care: int = 0) -> ChaseOffer:
        runner, command = self._runner, MoveAhead(self._runner.id, distance, care)
        if not self._sees(runner.location + distance):
            return self._offer(label, command, 1, note=_("into the unseen"))
        step = command.step(self._table, runner)
        return self._offer(label, command, step.cost(runner), step)

    def _hiding(self) -> Iterator[ChaseOffer]:
        runner, command = self._runner, HideFromChase(self._runner.id)
        may_hide = runner.side == "quarry" and not runner.vehicle
        if may_hide and is_out_of_sight(self._track, runner, self._foes):
            yield self._offer(_("Hide", context="in a chase"), command, 1, command.step(self._table, runner))

    def _seats(self) -> Iterator[ChaseOffer]:
        table, runner = self._table, self._runner
        if (driver := driver_of(table, runner)) is None:
            for lift in lifts_for(table, runner) if self._left else ():
                if (host := table.find(Character, lift.id)).is_known_to(self._seat):
                    yield self._offer(
                        _("Get in with {name}", name=host.name), ChangeSeat(runner.id, "beside", host.id), 1
                    )
            return
        guiding = GuideDriver(runner.id)
        if runner.riding and not driver.is_wrecked:
            if is_down(table.find(Character, driver.id).sheet):
                yield self._offer(_("Take the wheel"), ChangeSeat(runner.id, "wheel"), 0)
            elif self._may_attack and not driver.guided:
                note = _("eases the next acceleration")
                yield self._offer(_("Watch the road"), guiding, 0, guiding.step(table, runner), note=note)
        yield self._offer(_("Get out"), ChangeSeat(runner.id), 0, note=_("a new speed roll"))

    def _blows(self, foe: Runner) -> Iterator[ChaseOffer]:
        runner = self._runner
        if foe.location != runner.location or not self._left:
            return
        if runner.vehicle and not runner.is_wrecked:
            if foe.vehicle and not foe.is_wrecked:
                yield self._offer(_("Ram"), RamVehicle(foe.id, runner.id), 1, Ram(runner.id, foe.id), target=foe.id)
            return
        weapon = best_melee_weapon(self._who.sheet).name
        yield self._offer(_("Attack"), Attack(foe.id, weapon, runner.id), 1, target=foe.id, note=term(weapon))
        goal: Goal = "hold" if runner.side == "pursuer" else "knock down"  # plain: a code
        yield self._offer(GOALS[goal], Attack(foe.id, character=runner.id, goal=goal), 1, target=foe.id)

    def _shots(self, foe: Runner) -> Iterator[ChaseOffer]:
        runner = self._runner
        if (gun := best_gun(self._table, self._who)) is None:
            return
        shot = Attack(foe.id, gun.name, runner.id)
        with suppress(Refusal):
            standing = shot.planned(self._table, self._seat)
            if not standing.situation.moving:
                yield self._offer(
                    _("Stop and shoot"), shot, cost_of(runner, standing), target=foe.id, note=term(gun.name)
                )
            if standing.situation.moving or not runner.riding:
                yield self._offer(_("Shoot on the move"), shot.but(moving=True), 0, target=foe.id, note=term(gun.name))
            if foe.vehicle and not foe.is_wrecked and gun.impales:
                tyre = ShootTyre(foe.id, gun.name, runner.id, standing.situation.moving)
                step = tyre.step(self._table, self._seat)
                yield self._offer(_("Shoot at a tyre"), tyre, cost_of(runner, step.attack), step, target=foe.id)
