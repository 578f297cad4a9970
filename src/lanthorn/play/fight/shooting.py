"""Gunfire, with hit points: a chance to dive for cover, then one roll for each shot or volley."""

from lanthorn.narration import counted
from lanthorn.play.checks import Result, Stakes, roll
from lanthorn.play.checks.requests import request
from lanthorn.play.fight.assault import Assault, AttackPrompt, Underway
from lanthorn.play.fight.deeds import tell_deed
from lanthorn.play.fight.guns import load, loaded
from lanthorn.play.fight.landing import holds_real_dice, strike
from lanthorn.play.fight.rounds import forfeit, move_on
from lanthorn.play.fight.state import Fighter, fighter_of
from lanthorn.play.fight.trigger import Trigger
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.rules.fight.hitting import read_shot
from lanthorn.rules.fight.weapons import skill_value
from lanthorn.table import Character, Table, Turn
from lanthorn.value import Value


def shoot(turn: Turn, assault: Assault) -> None:
    """Go on to the next salvo, if there is one."""
    if not assault.salvos:
        move_on(turn)
        return
    _, target = assault.parties(turn)
    fighter = fighter_of(turn, target)
    may_dive = target.id not in assault.warned and fighter.dived is None and not assault.is_helpless(target)
    assault = assault.but(warned=tuple(dict.fromkeys((*assault.warned, target.id))))
    if may_dive and (target.is_investigator or fighter.stance == "ask"):
        turn.put(UnderFire(turn.new_id("under-fire"), target.id, assault))
    elif may_dive and fighter.stance == "dodge":
        _dive(turn, assault)
    else:
        _fire(turn, assault)


class UnderFire(AttackPrompt, tag="under-fire"):
    def question(self, table: Table) -> Question:
        attacker, target = self.assault.parties(table)
        price = f"Dodge {skill_value(target.sheet, 'Dodge')} gives them a penalty die. It costs your next turn."
        options = [Option("dive", "Dive for cover", price, rolls=True), Option("stay", "Stay put")]
        if self.assault.is_helpless(target) or fighter_of(table, target).dived is not None:
            del options[0]
        return Question(
            self.assault.headline(table), tuple(options), self.assault.weapon.name if attacker.is_seen else ""
        )

    def answer(self, turn: Turn, answer: Answer) -> None:
        (_dive if answer.option == "dive" else _fire)(turn, self.assault)


def _dive(turn: Turn, assault: Assault) -> None:
    forfeit(turn, assault.parties(turn)[1])
    roll(turn, assault.defence(turn, "Dodge").but(reason="diving for cover", stakes=Diving(assault)))


class Diving(Value, Stakes, Underway, tag="diving"):
    assault: Assault

    def settle(self, turn: Turn, result: Result) -> None:
        if fighter := turn.get(Fighter, result.check.character):
            turn.put(fighter.but(dived=result.passed, aiming=False))
        _fire(turn, self.assault)


def _fire(turn: Turn, assault: Assault) -> None:
    (shooter, _), salvo, weapon = assault.parties(turn), assault.salvos[0], assault.weapon
    load(turn, shooter, weapon, -salvo.wasted)
    left = loaded(turn, shooter, weapon)
    if left == 0 or (assault.situation.volleys_fired and assault.terms(turn).impossible):
        tell_deed(turn, "empty" if left == 0 else "too hard", shooter, thing=weapon.name, secrecy=assault.secrecy)
        move_on(turn)
        return
    bullets, check = min(salvo.bullets, left or salvo.bullets), assault.check(turn)
    reason = f"{check.reason} with {counted(bullets, 'bullet')}" if assault.automatic else check.reason
    (request if holds_real_dice(turn, shooter) else roll)(turn, check.but(reason=reason, stakes=Shot(assault, bullets)))


class Shot(Value, Trigger, Stakes, Underway, tag="shot"):
    assault: Assault
    bullets: int

    def settle(self, turn: Turn, result: Result) -> None:
        assault = self.assault
        shooter, target = assault.parties(turn)
        volley = read_shot(result.outcome, assault.weapon, self.bullets, automatic=assault.automatic)
        self.discharge(turn, shooter, volley)
        if volley.hits or volley.impales:
            strike(turn, assault, volley.hits, volley.impales)
        elif not volley.malfunctioned:
            tell_deed(turn, "miss", shooter, target, secrecy=assault.secrecy)
        fumbled = assault.automatic and assault.fumble_stops and result.outcome.level == "fumble"
        situation = assault.situation.but(volleys_fired=assault.situation.volleys_fired + assault.automatic)
        salvos = () if volley.malfunctioned or fumbled else assault.salvos[1:]
        if not assault.automatic and "dead" in turn.find(Character, target.id).sheet.conditions:
            salvos = tuple(each for each in salvos if each.target != target.id)
        shoot(turn, assault.but(salvos=salvos, situation=situation))
