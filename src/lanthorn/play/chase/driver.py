"""Playing a chase's steps at the table. A roll that has to wait is stored in its stakes."""

from collections.abc import Sequence

from lanthorn.dice import Formula
from lanthorn.language import _
from lanthorn.play.chase.events import ChaseAct, ChaseDiceRolled, RunnerActed, tell_runner
from lanthorn.play.chase.leaving import take_out
from lanthorn.play.chase.state import current_chase, runner_of, secrecy_at
from lanthorn.play.checks import CheckResult, CheckSpec, ContestStakes, Stakes, ask, roll, start_contest
from lanthorn.play.fight.events import called, tell_act
from lanthorn.play.fight.outcomes import tell_failure
from lanthorn.play.fight.reasons import reasons_in_words
from lanthorn.play.fight.turns import disengage
from lanthorn.play.parts import Harm
from lanthorn.play.prompts import Answer, Happening, Option, Prompt, Question
from lanthorn.play.secrecy import roll_audience
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.chase import outcomes as facts
from lanthorn.rules.chase.ramming import Collide, Puncture, Ram, TyreShot
from lanthorn.rules.chase.runner import Runner
from lanthorn.rules.chase.running import Batter, Crash, Guide, Hide, Negotiate, SpeedRoll, Tumble, base_move
from lanthorn.rules.fight.attack import AttackFailed
from lanthorn.rules.fight.damage import Hit
from lanthorn.rules.fight.fighter import Fighter
from lanthorn.rules.fight.hitting import read_shot
from lanthorn.rules.grading import Outcome
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.steps import DiceStep, NeededCheck, Next, RuleStep
from lanthorn.table import Character, Table, Transaction
from lanthorn.value import Value

StoredCheck = SpeedRoll | Negotiate | Guide | Hide | Ram | TyreShot
StoredDice = facts.LoseActions | Tumble | Crash | Collide | Puncture


def play(tx: Transaction, items: Next, after: Sequence[CheckResult] = ()) -> None:
    """`after` has the rolls that led here."""
    for item in to_handle(tx, items):
        match item:
            case RuleStep():
                play(tx, item.follow(TableCast(tx)), after)
            case _ if isinstance(item, StoredCheck):
                _roll(tx, item, after)
            case _ if isinstance(item, StoredDice) and _holds_real_dice(tx, item.actor, after):
                tx.put(ChaseDicePrompt(tx.new_id("chase-dice"), item.actor, item))
            case DiceStep():
                _throw(tx, item)
            case AttackFailed():
                tell_failure(tx, item)
            case facts.RunnerFact():
                _happen(tx, item, tx.find(Character, item.actor))


def _holds_real_dice(tx: Transaction, character: str, after: Sequence[CheckResult]) -> bool:
    """Whether a player typed the roll that led here, and no more, and so will want to throw what follows."""
    return any(each.typed and each.check.character == character for each in after) and not tx.dice.typed_left


def _roll(tx: Transaction, step: StoredCheck, after: Sequence[CheckResult]) -> None:
    runner = tx.find(Runner, step.actor)
    check, *opposing = (_check_for(tx, step, each) for each in step.rolls(TableCast(tx)))
    waiting = WaitingStep(step, runner.chase, runner.location)
    if opposing:
        start_contest(tx, check, opposing[0], ChaseContestStakes(waiting), ready=(0,))
    else:
        is_asked = isinstance(step, SpeedRoll) or _holds_real_dice(tx, step.actor, after)
        (ask if is_asked else roll)(tx, check.but(stakes=ChaseStakes(waiting)))


def _check_for(table: Table, step: StoredCheck, needed: NeededCheck) -> CheckSpec:
    roller = table.find(Character, needed.actor)
    secrecy = secrecy_at(table, roller, ahead=isinstance(step, Negotiate))
    reason, notes = _reason(table, step, roller), reasons_in_words(needed.reasons)
    return CheckSpec(
        roller.id, needed.trait, needed.difficulty, needed.bonus, secrecy, reason, notes, needed.value, retry=False
    )


def _reason(table: Table, step: StoredCheck, roller: Character) -> str:
    match step:
        case SpeedRoll():
            return _("for speed", context="a roll in a chase")
        case Negotiate():
            return step.obstacle.name
        case Guide():
            return _("watching the road")
        case _ if roller.id != step.actor:
            return _("against {name}", name=called(table.find(Character, step.actor)))
        case Hide():
            return _("hiding", context="a roll in a chase")
        case _:
            return _("attacking {name}", name=called(table.find(Character, step.others[0])))


def _throw(tx: Transaction, step: DiceStep) -> None:
    who, thrown = tx.find(Character, step.actor), step.dice(TableCast(tx)).roll(tx.dice)
    is_a_blow = isinstance(step, Batter | Puncture)
    if rolled := thrown.rolled if isinstance(thrown, Hit) else thrown:
        # A blow's dice would give away an NPC's damage bonus.
        audience = who.readers if is_a_blow and not who.is_investigator else roll_audience(secrecy_at(tx, who), None)
        tx.tell(ChaseDiceRolled(who.name, rolled, _purpose(step)), audience)
    play(tx, step.follow(TableCast(tx), thrown.dealt if isinstance(thrown, Hit) else thrown.total))


def _purpose(step: DiceStep) -> str:
    if isinstance(step, facts.LoseActions):
        return _("Actions lost")
    return _("Build lost") if isinstance(step, Crash) else _("Damage")


def _happen(tx: Transaction, fact: facts.RunnerFact, who: Character) -> None:
    match fact:
        case facts.Advanced():
            tell_runner(tx, "advanced", who, count=fact.locations)
            _pull_away(tx, tx.find(Runner, who.id))
        case facts.Stopped():
            tell_runner(tx, "stopped", who, fact.obstacle.name, ahead=1)
        case facts.Delayed():
            tell_runner(tx, "delayed", who, count=fact.actions)
        case facts.Bruised() if "dead" not in who.sheet.conditions:
            tx.rules.part(Harm).hurt(tx, who, fact.damage, secrecy_at(tx, who))
        case facts.BarrierStruck():
            chase, holds = current_chase(tx), fact.left is not None and fact.left.kind == "barrier"
            tx.put(chase.but(track=chase.track.with_obstacle(fact.location, fact.left)))
            tell_runner(tx, "held" if holds else "broke", who, fact.barrier.name, ahead=1)
        case facts.BuildLost() if vehicle := tx.find(Runner, who.id).vehicle:
            act: ChaseAct = "unscathed" if not fact.build else "dented" if vehicle.build else "wrecked"
            tell_runner(tx, act, who, count=vehicle.build)
        case facts.Guided():
            tell_runner(tx, "guided", who)
        case facts.Hid(unseen=True):
            take_out(tx, who, "hid")
        case facts.Hid():
            tell_runner(tx, "found", who)


def _pull_away(tx: Transaction, runner: Runner) -> None:
    """Whoever moves is on their feet, and at grips with nobody."""
    for each in runner.aboard:
        character = tx.find(Character, each)
        disengage(tx, character)
        if not is_down(character.sheet):
            tx.write(character, character.sheet.without_conditions("prone"))
    for fighter in tx.all(Fighter):
        if (fighter.id in runner.aboard) != (fighter.held_by in runner.aboard):
            tx.put(fighter.but(held_by=None))


class ChaseDicePrompt(Prompt, tag="chase-dice-due"):
    step: StoredDice

    def is_moot(self, table: Table) -> bool:
        is_present = all(runner_of(table, each) for each in (self.step.actor, *self.step.others))
        return not is_present or "dead" in table.find(Character, self.character).sheet.conditions

    def comes_before(self, table: Table, happening: Happening, character: str | None) -> bool:
        return happening in ChaseStakes.holds_up and character in (None, self.character)

    def question(self, table: Table) -> Question:
        dice = self.step.dice(TableCast(table))
        formula = dice.text if isinstance(dice, Formula) else dice.weapon.damage
        return Question(_purpose(self.step), (Option("roll", _("Roll"), rolls=True),), formula)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        _throw(tx, self.step)

    def hurry(self, tx: Transaction) -> None:
        tx.remove(self)
        _throw(tx, self.step)


class WaitingStep(Value):
    step: StoredCheck
    chase: str
    location: int

    def is_overtaken(self, table: Table) -> bool:
        step, runner = self.step, runner_of(table, self.step.actor)
        if runner is None or runner.chase != self.chase:
            return True
        if isinstance(step, SpeedRoll):
            return runner.move is not None or runner.riding
        is_stopped = runner.is_wrecked and isinstance(step, Negotiate | Ram)
        if is_stopped or runner.location != self.location or is_down(table.find(Character, runner.id).sheet):
            return True
        return not all(runner_of(table, each) for each in step.others)


class ChaseStakes(Value, Stakes, tag="chasing"):
    waiting: WaitingStep

    holds_up = ("action", "round")

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return self.waiting.is_overtaken(table)

    def is_final(self, outcome: Outcome) -> bool:
        step = self.waiting.step
        return isinstance(step, TyreShot) and read_shot(outcome, step.attack.weapon).malfunctioned

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        step = self.waiting.step
        with tx.in_group(tx.group_of(step.actor)):
            play(tx, step.follow(TableCast(tx), result.outcome), [result])
        if isinstance(step, SpeedRoll):
            who = tx.find(Character, step.actor)
            tx.tell(RunnerActed("speed", who.name, count=tx.find(Runner, who.id).move or 0), who.readers)

    def abandon(self, tx: Transaction) -> None:
        """With no speed roll, Move is as it is on the sheet."""
        step = self.waiting.step
        if isinstance(step, SpeedRoll) and not self.waiting.is_overtaken(tx):
            actor = TableCast(tx)[step.actor]
            tx.put(actor.runner.but(move=base_move(actor)))


class ChaseContestStakes(Value, ContestStakes, tag="chase-contest"):
    waiting: WaitingStep

    def is_moot(self, table: Table) -> bool:
        return self.waiting.is_overtaken(table)

    def judge(self, first: Outcome, second: Outcome) -> Verdict:
        return self.waiting.step.verdict(first, second)

    def settle(self, tx: Transaction, first: CheckResult, second: CheckResult, verdict: Verdict) -> None:
        step = self.waiting.step
        with tx.in_group(tx.group_of(step.actor)):
            if isinstance(step, Ram) and verdict == "neither":
                tell_act(tx, "stand-off", tx.find(Character, step.actor), tx.find(Character, step.target))
            play(tx, step.follow(TableCast(tx), first.outcome, second.outcome), [first, second])
