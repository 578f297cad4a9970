"""Blows and thrown weapons, with hit points: the target responds, both roll, and the levels decide."""

from typing import get_args

from lanthorn.narration import extra_dice
from lanthorn.play.checks import ContestStakes, Result, Stakes, ask, roll, start_contest
from lanthorn.play.fight.assault import Assault, AttackPrompt, Salvo, Underway
from lanthorn.play.fight.deeds import Goal, tell_deed
from lanthorn.play.fight.landing import achieve, strike
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.fight.state import Fighter, fighter_of
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.refusal import Refusal
from lanthorn.rules.fight.hitting import Response, exchange, is_extreme, lands_undefended, usual_response
from lanthorn.rules.fight.terms import Situation, Terms, point_blank, terms_of
from lanthorn.rules.fight.weapons import UNARMED, best_weapon, kind_of, melee_weapons, skill_value
from lanthorn.rules.grading import Outcome
from lanthorn.rules.opposed import Verdict
from lanthorn.rules.sheet import Weapon
from lanthorn.table import Choice, Pick, Table, Turn
from lanthorn.value import Value

GOALS: tuple[Goal, ...] = get_args(Goal)
GOAL = Pick("goal", "To", tuple(Choice(goal, goal.capitalize()) for goal in GOALS))

_OPPOSITE: dict[Verdict, Verdict] = {"first": "second", "second": "first"}


def swing(turn: Turn, assault: Assault) -> None:
    _, target = assault.parties(turn)
    stance = fighter_of(turn, target).stance
    if assault.is_helpless(target):
        _respond(turn, assault, "none", declaring=True)
    elif target.is_investigator or stance == "ask":
        turn.put(Respond(turn.new_id("respond"), target.id, assault))
    else:
        weapon = best_weapon(target.sheet, melee_weapons(target.sheet))
        response = usual_response(target.sheet, weapon) if stance == "usual" else stance
        if response == "fight back" and not _within_reach(turn, assault):
            response = "dodge"
        _respond(turn, assault, response, weapon, declaring=True)


class Respond(AttackPrompt, tag="respond"):
    def question(self, table: Table) -> Question:
        assault = self.assault
        (attacker, target), terms = assault.parties(table), assault.terms(table)
        means = (f"to {assault.goal}" if assault.goal else assault.weapon.name) if attacker.is_seen else ""
        detail = " · ".join(filter(None, (means, extra_dice(terms.bonus), *terms.reasons)))
        if assault.is_helpless(target):
            return Question(assault.headline(table), (Option("none", "Cannot respond"),), detail)
        options = [Option("dodge", "Dodge", f"Dodge {skill_value(target.sheet, 'Dodge')}. A tie is yours.", rolls=True)]
        if _within_reach(table, assault):
            weapons = melee_weapons(target.sheet)
            best = best_weapon(target.sheet, weapons)
            for weapon in sorted(weapons, key=lambda each: each != best):
                label = "Fight back" if weapon == best else f"Fight back: {weapon.name}"
                hint = f"{weapon.name} {skill_value(target.sheet, weapon.skill)}. A tie is theirs."
                options.append(Option(f"weapon {weapons.index(weapon)}", label, hint, rolls=True, rare=weapon != best))
            if not _counter_terms(table, assault).impossible:
                fields = (GOAL.but(name="text"),)
                options.append(Option("manoeuvre", "Counter with a manoeuvre", "", fields, rolls=True, rare=True))
        options.append(Option("none", "No response", "It misses only on a fumble.", rare=True))
        return Question(assault.headline(table), tuple(options), detail)

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "manoeuvre":
            goal = next((each for each in GOALS if each == answer.text), None)
            if goal is None:
                raise Refusal("Choose what the manoeuvre is to do.", "bad-input")
            _respond(turn, self.assault, "manoeuvre", goal=goal)
        elif answer.option.startswith("weapon"):
            weapons = melee_weapons(self.assault.parties(turn)[1].sheet)
            _respond(turn, self.assault, "fight back", weapons[int(answer.option.split()[1])])
        else:
            _respond(turn, self.assault, "dodge" if answer.option == "dodge" else "none")


def _within_reach(table: Table, assault: Assault) -> bool:
    yards = assault.circumstances(table).yards
    return kind_of(assault.weapon) == "melee" or (
        yards is not None and yards <= point_blank(assault.parties(table)[1].sheet)
    )


def _counter_terms(table: Table, assault: Assault) -> Terms:
    attacker, target = assault.parties(table)
    return terms_of(target.sheet, UNARMED, attacker.sheet, Situation(manoeuvre=True))


def _respond(
    turn: Turn,
    assault: Assault,
    response: Response,
    weapon: Weapon = UNARMED,
    goal: Goal | None = None,
    *,
    declaring: bool = False,
) -> None:
    """Whoever is acting rolls first, so that a real die which they typed is their own."""
    (_, target), attack = assault.parties(turn), assault.check(turn)
    if response == "none":
        thrown = kind_of(assault.weapon) == "thrown"
        (roll if declaring else ask)(turn, attack.but(stakes=Undefended(assault), luck=thrown))
        return
    defence = assault.defence(turn, "Dodge" if response == "dodge" else weapon.skill)
    if response == "manoeuvre":
        terms = _counter_terms(turn, assault)
        defence = defence.but(bonus=terms.bonus, notes=terms.reasons)
    if fighter := turn.get(Fighter, target.id):
        turn.put(fighter.but(responses=fighter.responses + 1, aiming=False))
    clash = Clash(assault, response, weapon, goal, attacker_first=declaring)
    if declaring:
        start_contest(turn, attack, defence, clash, ready=(0, 1))
    else:
        start_contest(turn, defence, attack, clash, ready=(0,))


def _land(turn: Turn, assault: Assault, *, extreme: bool) -> None:
    if assault.goal:
        achieve(turn, assault.goal, *assault.parties(turn), assault.secrecy)
    else:
        strike(turn, assault, int(not extreme), int(extreme))


class Undefended(Value, Stakes, Underway, tag="undefended"):
    assault: Assault

    def settle(self, turn: Turn, result: Result) -> None:
        assault = self.assault
        if result.passed if kind_of(assault.weapon) == "thrown" else lands_undefended(result.outcome):
            _land(turn, assault, extreme=is_extreme(result.outcome))
        else:
            tell_deed(turn, "miss", *assault.parties(turn), secrecy=assault.secrecy)
        move_on(turn)


class Clash(Value, ContestStakes, Underway, tag="clash"):
    assault: Assault
    response: Response
    weapon: Weapon
    """What the target fights back with."""
    goal: Goal | None
    attacker_first: bool

    def judge(self, first: Outcome, second: Outcome) -> Verdict:
        if self.attacker_first:
            return exchange(first, self.response, second)
        verdict = exchange(second, self.response, first)
        return _OPPOSITE.get(verdict, verdict)

    def settle(self, turn: Turn, first: Result, second: Result, verdict: Verdict) -> None:
        assault, (attack, defence) = self.assault, (first, second) if self.attacker_first else (second, first)
        attacker, target = assault.parties(turn)
        verdict = exchange(attack.outcome, self.response, defence.outcome)
        if verdict == "first":
            _land(turn, assault, extreme=is_extreme(attack.outcome))
        elif verdict == "neither":
            tell_deed(turn, "stand-off", attacker, target, secrecy=assault.secrecy)
        elif self.response == "dodge":
            tell_deed(turn, "dodge" if attack.passed else "miss", attacker, target, secrecy=assault.secrecy)
        else:
            tell_deed(turn, "counter", attacker, target, secrecy=assault.secrecy)
            counter = Assault(target.id, self.weapon, (Salvo(attacker.id),), secrecy=assault.secrecy, goal=self.goal)
            _land(turn, counter, extreme=False)
        move_on(turn)
