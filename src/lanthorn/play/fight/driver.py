"""Playing an attack's steps at the table. A step that has to wait is stored, as a prompt or as a roll's stakes."""

from msgspec import field

from lanthorn.language import _, plural
from lanthorn.play.checks import ContestStakes, Result, Stakes, ask, roll, start_contest
from lanthorn.play.checks.requests import request
from lanthorn.play.fight import questions
from lanthorn.play.fight.landing import achieve, deal, tell_foiled
from lanthorn.play.fight.pending import AttackPrompt, Underway, check_for, parties
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.fight.telling import called
from lanthorn.play.harm.wounds import wound
from lanthorn.play.prompts import Answer, Question
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.play.steps import TableCast, to_handle
from lanthorn.rules.fight.attack import AttackCheck, AttackOver, Damage, Foiled, Goal, Manoeuvred, PendingAttack
from lanthorn.rules.fight.hitting import Response, read_shot
from lanthorn.rules.fight.melee import ChooseResponse, Exchange, UndefendedBlow
from lanthorn.rules.fight.shooting import ChooseToDive, Dive, Shot
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.grading import Outcome
from lanthorn.rules.hack.defence import ChooseDefence, Defence, RollToHit
from lanthorn.rules.harm.steps import TakeWound
from lanthorn.rules.opposed import SWAPPED, Verdict
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.steps import CheckStep, Next, RuleStep, Step
from lanthorn.table import Character, Table, Turn
from lanthorn.value import Value


def play(turn: Turn, items: Next, secrecy: Secrecy, *, answered: bool = False) -> None:
    """`answered` says that the target is the one who has just acted."""
    for item in to_handle(turn, items):
        match item:
            case Foiled():
                tell_foiled(turn, item)
            case Manoeuvred():
                achieve(turn, item.goal, *parties(turn, item.attack), secrecy)
            case AttackOver():
                move_on(turn)
            case TakeWound():
                victim = turn.find(Character, item.actor)
                wound(turn, victim, item.bruises, secrecy_for(victim, secrecy))
            case RuleStep():
                play(turn, item.follow(TableCast(turn)), secrecy)
            case AttackCheck():
                _roll(turn, item, answered)
            case Step():
                _ask(turn, item)


def _roll(turn: Turn, step: AttackCheck, answered: bool) -> None:
    attack = step.attack
    check, *opposing = (check_for(turn, attack, each) for each in step.rolls(TableCast(turn)))
    match step:
        case Exchange():
            stakes = ExchangeStakes(attack, step.response, step.weapon, step.goal, step.attacker_first)
            start_contest(turn, check, opposing[0], stakes, ready=(0, 1) if step.attacker_first else (0,))
        case UndefendedBlow():
            thrown = kind_of(attack.weapon) == "thrown"
            (ask if answered else roll)(turn, check.but(stakes=UndefendedStakes(attack), luck=thrown))
        case Dive():
            roll(turn, check.but(reason=_("diving for cover"), stakes=DiveStakes(attack)))
        case Shot(bullets=bullets):
            reason = _firing_at(turn.find(Character, attack.target), bullets) if attack.automatic else check.reason
            check = check.but(reason=reason, stakes=ShotStakes(attack, bullets))
            (request if _holds_real_dice(turn, attack.attacker) else roll)(turn, check)
        case RollToHit():
            roll(turn, check.but(stakes=HitStakes(attack)))
        case Defence():
            roll(turn, check.but(stakes=DefenceStakes(attack)))
        case _:
            raise NotImplementedError(step)


def _firing_at(target: Character, bullets: int) -> str:
    return plural(
        "attacking {name} with {count} bullet", "attacking {name} with {count} bullets", bullets, name=called(target)
    )


def _ask(turn: Turn, step: Step) -> None:
    match step:
        case ChooseResponse(attack):
            turn.put(ResponsePrompt(turn.new_id("respond"), attack.target, attack))
        case ChooseToDive(attack):
            turn.put(DivePrompt(turn.new_id("under-fire"), attack.target, attack))
        case ChooseDefence(attack, bonus):
            turn.put(DefencePrompt(turn.new_id("defend"), attack.target, attack, bonus))
        case Damage(attack, hits, extreme_hits):
            has_dice = hits or attack.weapon.impales
            if has_dice and attack.secrecy == "public" and _holds_real_dice(turn, attack.attacker):
                turn.put(DamagePrompt(turn.new_id("damage"), attack.attacker, attack, hits, extreme_hits))
            else:
                deal(turn, step)
        case _:
            raise NotImplementedError(step)


def _holds_real_dice(turn: Turn, character: str) -> bool:
    """Whether a player has just typed their roll, and so will want to throw the next one too."""
    return turn.dice.typed_ran_out and turn.find(Character, character).player == turn.seat.id


class ResponsePrompt(AttackPrompt, tag="respond"):
    def question(self, table: Table) -> Question:
        return questions.how_to_respond(table, self.attack)

    def answer(self, turn: Turn, answer: Answer) -> None:
        reaction = questions.reaction_in(answer, turn.find(Character, self.character).sheet)
        play(turn, ChooseResponse(self.attack).follow(TableCast(turn), reaction), self.attack.secrecy, answered=True)


class DivePrompt(AttackPrompt, tag="under-fire"):
    def question(self, table: Table) -> Question:
        return questions.whether_to_dive(table, self.attack)

    def answer(self, turn: Turn, answer: Answer) -> None:
        play(turn, ChooseToDive(self.attack).follow(TableCast(turn), answer.option == "dive"), self.attack.secrecy)


class DefencePrompt(AttackPrompt, tag="defend"):
    bonus: int

    def question(self, table: Table) -> Question:
        return questions.how_to_defend(table, self.attack)

    def answer(self, turn: Turn, answer: Answer) -> None:
        skill = None if answer.option == "none" else answer.option
        play(turn, ChooseDefence(self.attack, self.bonus).follow(TableCast(turn), skill), self.attack.secrecy)


class DamagePrompt(AttackPrompt, tag="roll-damage"):
    hits: int
    extreme_hits: int

    def question(self, table: Table) -> Question:
        return questions.for_damage(table, self.attack)

    def answer(self, turn: Turn, answer: Answer) -> None:
        deal(turn, Damage(self.attack, self.hits, self.extreme_hits))
        move_on(turn)


class AttackStakes(Value, Stakes, Underway):
    attack: PendingAttack = field(name="assault")

    def step(self, result: Result) -> CheckStep:
        raise NotImplementedError

    def settle(self, turn: Turn, result: Result) -> None:
        play(turn, self.step(result).follow(TableCast(turn), result.outcome), self.attack.secrecy)


class UndefendedStakes(AttackStakes, tag="undefended"):
    def step(self, result: Result) -> CheckStep:
        return UndefendedBlow(self.attack)


class DiveStakes(AttackStakes, tag="diving"):
    def step(self, result: Result) -> CheckStep:
        return Dive(self.attack)


class DefenceStakes(AttackStakes, tag="defending"):
    def step(self, result: Result) -> CheckStep:
        return Defence(self.attack, result.check.trait)


class TriggerStakes(AttackStakes):
    def is_final(self, outcome: Outcome) -> bool:
        return read_shot(outcome, self.attack.weapon).malfunctioned


class ShotStakes(TriggerStakes, tag="shot"):
    bullets: int

    def step(self, result: Result) -> CheckStep:
        return Shot(self.attack, self.bullets)


class HitStakes(TriggerStakes, tag="striking"):
    def step(self, result: Result) -> CheckStep:
        return RollToHit(self.attack)


class ExchangeStakes(Value, ContestStakes, Underway, tag="clash"):
    attack: PendingAttack = field(name="assault")
    response: Response
    weapon: Weapon
    goal: Goal | None
    attacker_first: bool

    @property
    def step(self) -> Exchange:
        return Exchange(self.attack, self.response, self.weapon, self.goal, self.attacker_first)

    def judge(self, first: Outcome, second: Outcome) -> Verdict:
        verdict = self.step.verdict(first, second)
        return verdict if self.attacker_first else SWAPPED.get(verdict, verdict)

    def settle(self, turn: Turn, first: Result, second: Result, verdict: Verdict) -> None:
        play(turn, self.step.follow(TableCast(turn), first.outcome, second.outcome), self.attack.secrecy)
