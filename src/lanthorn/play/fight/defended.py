"""Attacks under the Hack's optional rules: the target defends, or takes a bruise or a wound."""

from collections.abc import Iterable

from lanthorn.play.checks import Result, Stakes, roll
from lanthorn.play.fight.assault import Assault, AttackPrompt, Blows, Underway
from lanthorn.play.fight.deeds import tell_deed
from lanthorn.play.fight.guns import load
from lanthorn.play.fight.landing import achieve
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.fight.state import fighter_of
from lanthorn.play.fight.trigger import Trigger
from lanthorn.play.harm.wounds import wound
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.play.secrecy import secrecy_for
from lanthorn.rules.fight.hitting import lands_undefended, read_shot
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.grading import capped
from lanthorn.rules.harm.wounds import BRUISE, WOUND, attacker_rolls, defences
from lanthorn.table import Feature, Table, Topic, Turn
from lanthorn.value import Value


def _defences(table: Table, assault: Assault) -> dict[str, int]:
    (_, target), kind = assault.parties(table), kind_of(assault.weapon)
    if assault.is_helpless(target) or fighter_of(table, target).stance == "none":
        return {}
    return defences(target.sheet, ranged=kind != "melee", cover=kind == "thrown" or assault.circumstances(table).cover)


class Striking(Value, Trigger, Stakes, Underway, tag="striking"):
    assault: Assault

    def settle(self, turn: Turn, result: Result) -> None:
        assault = self.assault
        (attacker, target), volley = assault.parties(turn), read_shot(result.outcome, assault.weapon)
        self.discharge(turn, attacker, volley)
        undefended = kind_of(assault.weapon) == "melee" and not _defences(turn, assault)
        if not volley.malfunctioned and (lands_undefended(result.outcome) if undefended else result.passed):
            _threaten(turn, assault, 0)
            return
        if not volley.malfunctioned:
            tell_deed(turn, "miss", attacker, target, secrecy=assault.secrecy)
        move_on(turn)


def _threaten(turn: Turn, assault: Assault, bonus: int) -> None:
    (_, target), skills = assault.parties(turn), _defences(turn, assault)
    defend, stance = Defend(turn.new_id("defend"), target.id, assault, bonus), fighter_of(turn, target).stance
    if not skills:
        _land(turn, assault)
    elif target.is_investigator or stance == "ask":
        turn.put(defend)
    else:
        defend.resist(turn, "Dodge" if stance == "dodge" else max(skills, key=skills.__getitem__))


class Defend(AttackPrompt, tag="defend"):
    bonus: int

    def question(self, table: Table) -> Question:
        assault = self.assault
        skills = sorted(_defences(table, assault).items(), key=lambda each: -each[1])
        options = [Option(skill, skill, f"Needs {value} or less.", rolls=True) for skill, value in skills]
        options.append(Option("none", "No defence", rare=bool(skills)))
        risk = f"to {assault.goal}" if assault.goal else f"{'a wound' if assault.lethal else 'a bruise'} if you fail"
        means = assault.weapon.name if assault.parties(table)[0].is_seen else ""
        return Question(assault.headline(table), tuple(options), " · ".join(filter(None, (means, risk))))

    def answer(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "none":
            _land(turn, self.assault)
        else:
            self.resist(turn, answer.option)

    def resist(self, turn: Turn, skill: str) -> None:
        check, value = self.assault.defence(turn, skill), _defences(turn, self.assault)[skill]
        roll(turn, check.but(value=value, bonus=self.bonus, stakes=Defending(self.assault)))


class Defending(Value, Stakes, Underway, tag="defending"):
    assault: Assault

    def settle(self, turn: Turn, result: Result) -> None:
        if not result.passed:
            _land(turn, self.assault)
            return
        parties = self.assault.parties(turn)
        tell_deed(turn, "dodge" if result.check.trait == "Dodge" else "endure", *parties, secrecy=self.assault.secrecy)
        move_on(turn)


def _land(turn: Turn, assault: Assault) -> None:
    attacker, target = assault.parties(turn)
    if assault.goal:
        achieve(turn, assault.goal, attacker, target, assault.secrecy)
    else:
        wound(turn, target, WOUND if assault.lethal else BRUISE, secrecy_for(target, assault.secrecy))
    move_on(turn)


class DefendedBlows(Feature, Blows):
    counts_bullets = False

    def resolve(self, turn: Turn, assault: Assault) -> None:
        attacker, _ = assault.parties(turn)
        if attacker_rolls(attacker.is_investigator, _defences(turn, assault)):
            roll(turn, assault.check(turn).but(stakes=Striking(assault)))
        else:  # Nobody rolls for the NPC, so the Keeper's dice for it count against the defence.
            load(turn, attacker, assault.weapon, -1)
            _threaten(turn, assault, capped(-assault.situation.ruling))

    def reference(self, table: Table) -> Iterable[Topic]:
        yield Topic(
            "Attack and defence",
            "When attacked, roll Dodge or Toughness, or be harmed. Only Dodge stops a bullet, and only with cover; "
            "in the open the shooter rolls instead. To attack, pass your weapon's skill, and then the target defends.",
        )
