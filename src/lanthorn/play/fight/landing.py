"""What comes of an attack that lands: damage, or the goal of a manoeuvre."""

from lanthorn.narration import Card, Line, formula_card
from lanthorn.play.fight.assault import Assault, AttackPrompt
from lanthorn.play.fight.deeds import Goal, called, tell_deed
from lanthorn.play.fight.rounds import move_on
from lanthorn.play.fight.state import Fighter
from lanthorn.play.fight.turns import disengage
from lanthorn.play.harm.damage import Absorbed
from lanthorn.play.harm.news import tell_of
from lanthorn.play.parts import Harm
from lanthorn.play.prompts import Answer, Option, Question
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.rules.fight.damage import Hit, roll_hit
from lanthorn.table import EVERYONE, KEEPER_ONLY, Character, Event, Table, Turn


class Struck(Event, tag="struck"):
    striker: str
    victim: str
    hits: tuple[Hit, ...]

    def words(self) -> Line:
        count = f" {len(self.hits)} times" if len(self.hits) > 1 else ""
        return Line(f"{self.striker} hits {self.victim}{count}", "roll", cards=tuple(map(_card, self.hits)))


def _card(hit: Hit) -> Card:
    if hit.rolled is None:
        return Card("Extreme damage", (), hit.total, notes=("the maximum",))
    if hit.maximum is None:
        return formula_card(hit.rolled).but(result=hit.total)
    return Card("Impale", hit.rolled.dice, hit.total, notes=(f"the maximum, {hit.maximum}, and one more roll",))


def holds_real_dice(turn: Turn, character: Character) -> bool:
    """Whether a player has just typed their roll, and so will want to throw the next one too."""
    return turn.dice.typed_ran_out and character.player == turn.seat.id


def strike(turn: Turn, assault: Assault, hits: int, extreme_hits: int = 0) -> None:
    """Land some hits on the assault's next target."""
    attacker, _ = assault.parties(turn)
    damage = RollDamage(turn.new_id("damage"), attacker.id, assault, hits, extreme_hits)
    if holds_real_dice(turn, attacker) and assault.secrecy == "public" and (hits or assault.weapon.impales):
        turn.put(damage)
    else:
        damage.deal(turn)


class RollDamage(AttackPrompt, tag="roll-damage"):
    hits: int
    extreme_hits: int

    def question(self, table: Table) -> Question:
        weapon, victim = self.assault.weapon, called(self.assault.parties(table)[1])
        return Question(
            f"Roll damage to {victim}", (Option("roll", "Roll damage", rolls=True),), f"{weapon.name} · {weapon.damage}"
        )

    def answer(self, turn: Turn, answer: Answer) -> None:
        self.deal(turn)
        move_on(turn)

    def deal(self, turn: Turn) -> None:
        assault = self.assault
        (striker, victim), band = assault.parties(turn), assault.terms(turn).band
        bonus, secrecy = striker.layout.damage_bonus(striker.sheet), secrecy_for(victim, assault.secrecy)
        hits = [
            roll_hit(turn.dice, assault.weapon, bonus, victim.sheet.armour, extreme=extreme, band=band)
            for extreme in [False] * self.hits + [True] * self.extreme_hits
        ]
        # The dice would give away an NPC's damage bonus, and what was stopped its armour.
        event = Struck(striker.name, victim.name, tuple(hit.but(stopped=0) for hit in hits))
        in_the_open = assault.secrecy == "public" and striker.is_investigator and victim.is_seen
        turn.tell(event, EVERYONE if in_the_open else KEEPER_ONLY)
        for hit in hits:
            victim = turn.find(Character, victim.id)
            if "dead" in victim.sheet.conditions:
                break
            if hit.stopped:
                tell_of(turn, victim, secrecy, Absorbed(victim.name, hit.stopped))
            turn.rules.part(Harm).hurt(turn, victim, hit.dealt, secrecy)


def achieve(turn: Turn, goal: Goal, one: Character, other: Character, secrecy: Secrecy) -> None:
    """A manoeuvre works."""
    tell_deed(turn, goal, one, other, secrecy=secrecy)
    mine, theirs = turn.get(Fighter, one.id), turn.get(Fighter, other.id)
    match goal:
        case "knock down":
            turn.write(other, other.sheet.with_conditions("prone"))
        case "hold" if theirs:
            turn.put(theirs.but(held_by=one.id))
        case "disarm" if theirs:
            turn.put(theirs.but(readied=False))
        case "break free" if mine:
            turn.put(mine.but(held_by=None))
        case "shove":
            disengage(turn, other)
