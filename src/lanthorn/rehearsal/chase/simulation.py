"""One rehearsed chase, from the speed rolls until every quarry is safe or caught."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from lanthorn.dice import Dice
from lanthorn.language import _, plural
from lanthorn.odds.checks import outcomes
from lanthorn.odds.damage import dealt
from lanthorn.rehearsal.chase.script import ChaseScript
from lanthorn.rehearsal.sampling import Sampler
from lanthorn.rules.chase.obstacles import Obstacle
from lanthorn.rules.chase.outcomes import BarrierStruck, Bruised
from lanthorn.rules.chase.ramming import Ram, RamBarrier
from lanthorn.rules.chase.runner import Runner, Side, lowest_move
from lanthorn.rules.chase.running import MAX_CARE, Batter, Go, SpeedRoll, room_ahead
from lanthorn.rules.chase.start import line_up
from lanthorn.rules.fight import order
from lanthorn.rules.fight.attack import AttackRoll, Manoeuvred, PendingAttack
from lanthorn.rules.fight.combat import DefendedCombat, OpposedCombat
from lanthorn.rules.fight.weapons import UNARMED, best_melee_weapon, is_lethal
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.harm.steps import TakeDamage, TakeWound
from lanthorn.rules.harm.wounds import harm_of
from lanthorn.rules.steps import Next

MAX_ROUNDS = 60

Fate = Literal["outran", "escaped", "caught"]


@dataclass(frozen=True)
class ChaseResult:
    fates: dict[str, Fate]
    """Of each quarry whose chase was decided."""
    rounds: int


def tactics(script: ChaseScript) -> list[str]:
    return [
        plural(
            "A quarry is safe {count} location ahead of the foremost, or when no pursuer is left.",
            "A quarry is safe {count} locations ahead of the foremost, or when no pursuer is left.",
            script.track.length or 0,
        ),
        _("Everyone takes care where the odds are under even, and gets past a barrier in the likelier way."),
        _("Drivers accelerate over clear road only. Nobody shoots, hides, spends Luck or leaves a vehicle."),
        _("A pursuer who catches up rams, or tries to take hold. A quarry who is held, down or wrecked is caught."),
    ]


class ChaseSimulation:
    def __init__(self, script: ChaseScript, dice: Dice) -> None:
        self._script, self._dice, self._track = script, dice, script.track
        self._combat = DefendedCombat() if script.rules.wounds else OpposedCombat()
        self._sampler = Sampler(script.rules.grading, dice, {})
        self._cast = self._sampler.cast
        in_order = sorted(script.cast, key=lambda each: order.precedence(each.sheet, each.fighter), reverse=True)
        self._order = [each.id for each in in_order if not each.runner.riding]
        self._running: list[str] = []
        self._fates: dict[str, Fate] = {}

    def chase(self) -> ChaseResult:
        self._line_up()
        rounds = 0
        while self._side("quarry") and rounds < MAX_ROUNDS:
            self._play_round()
            rounds += 1
        return ChaseResult(self._fates, rounds)

    def _line_up(self) -> None:
        script = self._script
        self._cast |= {each.id: each for each in script.cast}
        self._play(SpeedRoll(each) for each in self._order)
        lineup = line_up([each.runner for each in self._cast.values()], script.gap, keep_all=script.keep_all)
        for runner in lineup.placed:
            self._put(runner)
        self._fates = {each.id: "outran" for each in lineup.escaped}
        self._running = [each for each in self._order if self._cast[each].runner in lineup.placed]
        start = max((each.location for each in self._side("quarry")), default=0)
        self._track = script.track.but(seed=str(self._dice.roll(1_000_000)), start=start)

    def _play_round(self) -> None:
        for who in self._order:
            while who in self._running and self._side("quarry") and self._act(self._cast[who].runner):
                self._take_stock()
        lowest = self._lowest()
        for actor in (self._cast[each] for each in self._running):
            fighter = order.in_next_round(actor.sheet, actor.fighter)
            self._cast[actor.id] = actor.but(fighter=fighter, runner=actor.runner.in_next_round(lowest))

    def _act(self, runner: Runner) -> bool:
        """Whether there was anything to do."""
        if not (left := runner.actions_left(self._lowest())):
            return False
        room = room_ahead(self._track, runner, self._side("quarry"))
        if runner.side == "pursuer" and (
            ahead := [it for it in self._side("quarry") if it.location >= runner.location]
        ):
            nearest = min(ahead, key=lambda each: each.location)
            if nearest.location == runner.location:
                return self._seize(runner, nearest)
            room = min(room, nearest.location - runner.location)
        if not room:
            return False
        path = self._track.ahead(runner.location, room if runner.vehicle else 1)
        if obstacle := path[0]:
            return self._tackle(runner, obstacle, left)
        self._play([Go(runner.id, tuple(takewhile(lambda each: each is None, path)))])
        return True

    def _tackle(self, runner: Runner, obstacle: Obstacle, left: int) -> bool:
        step = Go(runner.id, (obstacle,))
        can_pass = obstacle.skill_for(driving=runner.vehicle is not None) is not None
        chance = self._chance(step) if can_pass else 0
        if obstacle.kind == "hazard":
            self._play([step.but(care=min(MAX_CARE, left - 1) if chance < 1 / 2 else 0)])
        elif obstacle.hp and (not can_pass if runner.vehicle else self._progress(runner, obstacle) > chance):
            self._put(runner.spending(1))
            self._play([(RamBarrier if runner.vehicle else Batter)(runner.id, obstacle)])
        elif can_pass:
            self._play([step])
        else:
            return False
        return True

    def _chance(self, step: Go) -> float:
        (roll,) = step.checks(self._cast)[0].rolls(self._cast)
        return float(outcomes(self._script.rules.grading, *roll.terms(self._cast)).chance(lambda each: each.passed))

    def _progress(self, runner: Runner, barrier: Obstacle) -> float:
        """One over the actions that breaking through is likely to take, with the one to step over."""
        damage = dealt(Batter(runner.id, barrier).dice(self._cast))
        mean = sum(amount * ways for amount, ways in damage.ways.items()) / damage.out_of
        return mean / (mean + (barrier.hp or 0))

    def _seize(self, runner: Runner, quarry: Runner) -> bool:
        sheet = self._cast[runner.id].sheet
        if runner.attacks >= sheet.attacks:
            return False
        self._put(runner.spending(1).but(attacks=runner.attacks + 1))
        if runner.vehicle and quarry.vehicle:
            self._play([Ram(runner.id, quarry.id)])
            return True
        attack = PendingAttack(runner.id, UNARMED, (AttackRoll(quarry.id),), goal="hold")
        if attack.terms(self._cast).impossible:
            attack = attack.but(goal=None, weapon=(weapon := best_melee_weapon(sheet)), lethal=is_lethal(weapon))
        self._play(self._combat.attack(self._cast, attack))
        return True

    def _play(self, steps: Next) -> None:
        sampler = self._sampler
        sampler.facts.clear()
        sampler.play(steps)
        for fact in list(sampler.facts):
            match fact:
                case Bruised(actor, damage):
                    wounds = self._script.rules.wounds
                    sampler.play([TakeWound(actor, harm_of(damage)) if wounds else TakeDamage(actor, damage)])
                case BarrierStruck():
                    self._track = self._track.with_obstacle(fact.location, fact.left)
                case Manoeuvred():
                    self._leave(self._cast[fact.attack.target].runner, "caught")

    def _take_stock(self) -> None:
        for actor in [self._cast[each] for each in self._running]:
            runner = actor.runner
            if is_down(actor.sheet) or runner.is_wrecked:
                self._leave(runner, "caught")
            elif runner.side == "quarry" and runner.location == self._track.refuge:
                self._leave(runner, "escaped")
        for runner in () if self._side("pursuer") else self._side("quarry"):
            self._leave(runner, "escaped")

    def _leave(self, runner: Runner, fate: Fate) -> None:
        self._running.remove(runner.id)
        if runner.side == "quarry":
            self._fates |= dict.fromkeys(runner.aboard, fate)

    def _runners(self) -> Iterable[Runner]:
        return (self._cast[each].runner for each in self._running)

    def _side(self, side: Side) -> list[Runner]:
        return [each for each in self._runners() if each.side == side]

    def _lowest(self) -> int:
        return lowest_move(self._runners())

    def _put(self, runner: Runner) -> None:
        self._cast[runner.id] = self._cast[runner.id].but(runner=runner)
