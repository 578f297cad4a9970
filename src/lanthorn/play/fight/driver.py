"""Playing an attack's steps at the table. A step that has to wait is stored, as a prompt or as a roll's stakes."""

from collections.abc import Sequence

from msgspec import field

from lanthorn.language import _, plural
from lanthorn.play.checks import CheckResult, CheckSpec, ContestStakes, Stakes, ask, roll, start_contest
from lanthorn.play.checks.requests import request
from lanthorn.play.fight import questions
from lanthorn.play.fight.events import called
from lanthorn.play.fight.outcomes import achieve, deal, tell_failure
from lanthorn.play.fight.pending import AttackPrompt, PendingAttackStakes, VariesAttacks, check_for, parties
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.harm.wounds import wound
from lanthorn.play.prompts import Answer, Question, settle_first
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.fight.attack import (
    AttackCheck,
    AttackFailed,
    AttackOver,
    Goal,
    Manoeuvred,
    PendingAttack,
    RollDamage,
)
from lanthorn.rules.fight.hitting import Response, read_shot
from lanthorn.rules.fight.melee import ChooseResponse, Exchange, Reaction, UndefendedBlow
from lanthorn.rules.fight.shooting import ChooseToDive, Dive, Shot
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.grading import Outcome
from lanthorn.rules.hack.defence import ChooseDefence, Defence, RollToHit
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.harm.steps import TakeWound
from lanthorn.rules.opposed import SWAPPED, Verdict
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.steps import CheckStep, Next, RuleStep, Step
from lanthorn.table import Character, Table, Transaction
from lanthorn.value import Value


def play(
    tx: Transaction, items: Next, secrecy: Secrecy, *, answered: bool = False, after: Sequence[CheckResult] = ()
) -> None:
    """`answered` says that the target is the one who has just acted. `after` has the rolls that led here."""
    for item in to_handle(tx, items):
        match item:
            case AttackFailed():
                tell_failure(tx, item)
            case Manoeuvred():
                achieve(tx, item.goal, *parties(tx, item.attack), secrecy)
            case AttackOver():
                move_on(tx)
            case TakeWound():
                victim = tx.find(Character, item.actor)
                wound(tx, victim, item.bruises, secrecy_for(victim, secrecy))
            case RuleStep():
                play(tx, item.follow(TableCast(tx)), secrecy, after=after)
            case AttackCheck():
                _roll(tx, item, answered, after)
            case Step():
                _ask(tx, item, after)


def _roll(tx: Transaction, step: AttackCheck, answered: bool, after: Sequence[CheckResult]) -> None:
    attack = step.attack
    check, *opposing = (check_for(tx, attack, each) for each in step.rolls(TableCast(tx)))
    match step:
        case Exchange():
            stakes = ExchangeStakes(attack, step.response, step.weapon, step.goal, step.attacker_first)
            start_contest(tx, check, opposing[0], stakes, ready=(0, 1) if step.attacker_first else (0,))
        case UndefendedBlow():
            thrown = kind_of(attack.weapon) == "thrown"
            (ask if answered else roll)(tx, check.but(stakes=UndefendedStakes(attack), luck=thrown))
        case Dive():
            roll(tx, check.but(reason=_("diving for cover"), stakes=DiveStakes(attack)))
        case Shot(bullets=bullets):
            reason = _firing_at(tx.find(Character, attack.target), bullets) if attack.automatic else check.reason
            check = check.but(reason=reason, stakes=ShotStakes(attack, bullets))
            (request if attack.thrown is None and _holds_real_dice(tx, attack, after) else roll)(tx, check)
        case RollToHit():
            roll(tx, check.but(stakes=HitStakes(attack)))
        case Defence():
            roll(tx, check.but(stakes=DefenceStakes(attack)))
        case _:
            raise NotImplementedError(step)


def _firing_at(target: Character, bullets: int) -> str:
    return plural(
        "attacking {name} with {count} bullet", "attacking {name} with {count} bullets", bullets, name=called(target)
    )


def _ask(tx: Transaction, step: Step, after: Sequence[CheckResult]) -> None:
    match step:
        case ChooseResponse(attack):
            tx.put(ResponsePrompt(tx.new_id("respond"), attack.target, _keeping_typed_die(tx, attack)))
        case ChooseToDive(attack):
            tx.put(DivePrompt(tx.new_id("under-fire"), attack.target, _keeping_typed_die(tx, attack)))
        case ChooseDefence(attack, bonus):
            tx.put(DefencePrompt(tx.new_id("defend"), attack.target, attack, bonus))
        case RollDamage(attack, hits, extreme_hits):
            if any(each.holds_damage(tx, step) for each in tx.rules.each(VariesAttacks)):
                return
            has_dice = hits or attack.weapon.impales
            if has_dice and attack.secrecy == "public" and _holds_real_dice(tx, attack, after):
                tx.put(DamagePrompt(tx.new_id("damage"), attack.attacker, attack, hits, extreme_hits))
            else:
                deal(tx, step)
        case _:
            raise NotImplementedError(step)


def _keeping_typed_die(tx: Transaction, attack: PendingAttack) -> PendingAttack:
    """The target chooses first, so a d100 that came with the attack waits for them."""
    if tx.dice.typed_left and tx.find(Character, attack.attacker).is_played_by(tx.seat):
        return attack.but(thrown=tx.dice.roll(100))
    return attack


def _holds_real_dice(tx: Transaction, attack: PendingAttack, after: Sequence[CheckResult]) -> bool:
    """Whether a player typed their last roll, just now or before thinking about Luck, and so throws the next too."""
    if attack.real_dice or any(each.typed and each.check.character == attack.attacker for each in after):
        return not tx.dice.typed_left
    return tx.dice.typed_ran_out and tx.find(Character, attack.attacker).player == tx.seat.id


def _stays_up(tx: Transaction, prompt: AttackPrompt) -> bool:
    """Whoever may be about to faint finds that out before they meet the next attack."""
    settle_first(tx, "action", tx.find(Character, prompt.character))
    return not is_down(tx.find(Character, prompt.character).sheet)


class ResponsePrompt(AttackPrompt, tag="respond"):
    def question(self, table: Table) -> Question:
        return questions.how_to_respond(table, self.attack)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        reaction = questions.reaction_in(answer, tx.find(Character, self.character).sheet)
        reaction = reaction if _stays_up(tx, self) else Reaction("none")
        play(tx, ChooseResponse(self.attack).follow(TableCast(tx), reaction), self.attack.secrecy, answered=True)


class DivePrompt(AttackPrompt, tag="under-fire"):
    def question(self, table: Table) -> Question:
        return questions.whether_to_dive(table, self.attack)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        dives = _stays_up(tx, self) and answer.option == "dive"
        play(tx, ChooseToDive(self.attack).follow(TableCast(tx), dives), self.attack.secrecy)


class DefencePrompt(AttackPrompt, tag="defend"):
    bonus: int

    def question(self, table: Table) -> Question:
        return questions.how_to_defend(table, self.attack)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        skill = answer.option if _stays_up(tx, self) and answer.option != "none" else None
        play(tx, ChooseDefence(self.attack, self.bonus).follow(TableCast(tx), skill), self.attack.secrecy)


class DamagePrompt(AttackPrompt, tag="roll-damage"):
    hits: int
    extreme_hits: int

    def question(self, table: Table) -> Question:
        return questions.for_damage(table, self.attack)

    def answer(self, tx: Transaction, answer: Answer) -> None:
        deal(tx, RollDamage(self.attack, self.hits, self.extreme_hits))
        move_on(tx)


class AttackStakes(Value, Stakes, PendingAttackStakes):
    attack: PendingAttack = field(name="assault")

    def step(self, result: CheckResult) -> CheckStep:
        raise NotImplementedError

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        return not self.attack.automatic and self.attack.has_lapsed(TableCast(table))  # A burst runs on.

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        play(tx, self.step(result).follow(TableCast(tx), result.outcome), self.attack.secrecy, after=[result])


class UndefendedStakes(AttackStakes, tag="undefended"):
    def step(self, result: CheckResult) -> CheckStep:
        return UndefendedBlow(self.attack)


class DiveStakes(AttackStakes, tag="diving"):
    def step(self, result: CheckResult) -> CheckStep:
        return Dive(self.attack)


class DefenceStakes(AttackStakes, tag="defending"):
    def step(self, result: CheckResult) -> CheckStep:
        return Defence(self.attack, result.check.trait)


class TriggerStakes(AttackStakes):
    def is_final(self, outcome: Outcome) -> bool:
        return read_shot(outcome, self.attack.weapon).malfunctioned


class ShotStakes(TriggerStakes, tag="shot"):
    bullets: int

    def step(self, result: CheckResult) -> CheckStep:
        return Shot(self.attack.but(real_dice=result.typed, thrown=None), self.bullets)


class HitStakes(TriggerStakes, tag="striking"):
    def step(self, result: CheckResult) -> CheckStep:
        return RollToHit(self.attack)


class ExchangeStakes(Value, ContestStakes, PendingAttackStakes, tag="clash"):
    attack: PendingAttack = field(name="assault")
    response: Response
    weapon: Weapon
    goal: Goal | None
    attacker_first: bool

    @property
    def step(self) -> Exchange:
        return Exchange(self.attack, self.response, self.weapon, self.goal, self.attacker_first)

    def is_moot(self, table: Table) -> bool:
        return self.attack.has_lapsed(TableCast(table))

    def judge(self, first: Outcome, second: Outcome) -> Verdict:
        verdict = self.step.verdict(first, second)
        return verdict if self.attacker_first else SWAPPED.get(verdict, verdict)

    def settle(self, tx: Transaction, first: CheckResult, second: CheckResult, verdict: Verdict) -> None:
        follows = self.step.follow(TableCast(tx), first.outcome, second.outcome)
        play(tx, follows, self.attack.secrecy, after=[first, second])
