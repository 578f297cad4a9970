"""An attack on its way. It travels in the prompt or the stakes that it waits on, and is kept nowhere else."""

from abc import ABC, abstractmethod
from typing import Literal

from lanthorn.play.checks import Check
from lanthorn.play.checks.contest import Contest, Side
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.fight.deeds import Goal, called
from lanthorn.play.fight.state import Fighter, fighter_of
from lanthorn.play.prompts import Prompt
from lanthorn.play.secrecy import secrecy_for
from lanthorn.rules.fight.terms import Situation, Terms, terms_of
from lanthorn.rules.fight.weapons import kind_of
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.rules.sheet import Weapon
from lanthorn.table import Character, Record, Table, Turn
from lanthorn.value import Value

Surprise = Literal["off guard", "unaware"]
"""A bonus die for the attacker, or no response at all."""


class Surprised(Record, tag="surprised"):
    how: Surprise


class Salvo(Value, omit_defaults=True):
    """One roll of an attack: a blow, a shot or a volley."""

    target: str
    bullets: int = 1
    wasted: int = 0
    """Bullets that go astray first, in swinging to this target."""


class Assault(Value, omit_defaults=True):
    attacker: str
    weapon: Weapon
    salvos: tuple[Salvo, ...]
    """Those that are still to be rolled."""
    situation: Situation = Situation()
    """As it was declared. The state of the target is looked up when the dice are rolled."""
    secrecy: Literal["public", "blind"] = "public"
    goal: Goal | None = None
    lethal: bool = True
    automatic: bool = False
    fumble_stops: bool = True
    surprised: dict[str, Surprise] = {}
    warned: tuple[str, ...] = ()
    """The targets that have had their chance to dive for cover."""
    from_the_ground: bool = False
    """The attacker was down already, and the Keeper allowed it."""

    def parties(self, table: Table) -> tuple[Character, Character]:
        """The attacker and the next target."""
        return table.find(Character, self.attacker), table.find(Character, self.salvos[0].target)

    def has_lapsed(self, table: Table) -> bool:
        """Whether the attacker has fallen, or the last target died, while the attack waited."""
        if is_down(table.find(Character, self.attacker).sheet) and not self.from_the_ground:
            return True
        return all("dead" in table.find(Character, each.target).sheet.conditions for each in self.salvos)

    def is_helpless(self, target: Character) -> bool:
        return is_down(target.sheet) or self.surprised.get(target.id) == "unaware"

    def circumstances(self, table: Table) -> Situation:
        attacker, target = self.parties(table)
        mine, theirs, declared = fighter_of(table, attacker), fighter_of(table, target), self.situation
        foe = table.get(Character, theirs.melee_with)
        locked = attacker.id == theirs.melee_with or target.id == mine.melee_with
        distances = (declared.yards, 0 if locked else None, theirs.yards, mine.yards)
        return declared.but(
            yards=next((each for each in distances if each is not None), None),
            manoeuvre=self.goal is not None,
            outnumbered=theirs.responses >= target.sheet.attacks,
            off_guard=self.surprised.get(target.id) == "off guard",
            dived=bool(theirs.dived),
            cover=declared.cover or theirs.cover,
            running=theirs.running,
            in_melee=bool(foe and foe.id != attacker.id and not is_down(foe.sheet) and table.get(Fighter, foe.id)),
        )

    def terms(self, table: Table) -> Terms:
        attacker, target = self.parties(table)
        return terms_of(attacker.sheet, self.weapon, target.sheet, self.circumstances(table))

    def check(self, table: Table) -> Check:
        """The attacker's roll."""
        (attacker, target), terms = self.parties(table), self.terms(table)
        secrecy, reason = secrecy_for(attacker, self.secrecy), f"attacking {called(target)}"
        return Check(
            attacker.id, self.weapon.skill, terms.difficulty, terms.bonus, secrecy, reason, terms.reasons, retry=False
        )

    def defence(self, table: Table, skill: str) -> Check:
        """The target's roll."""
        attacker, target = self.parties(table)
        return Check(
            target.id,
            skill,
            secrecy=secrecy_for(target, self.secrecy),
            reason=f"against {called(attacker)}",
            retry=False,
        )

    def headline(self, table: Table) -> str:
        attacker, target = self.parties(table)
        verb = {"melee": "attacks", "thrown": "throws at", "firearm": "shoots at"}[kind_of(self.weapon)]
        return f"{called(attacker)} {verb} {target.name}"


class Underway:
    """Marks the stakes of a roll that an attack waits on."""

    __slots__ = ()
    assault: Assault


class AttackPrompt(Prompt, tag="attack-prompt"):
    """A choice that an attack waits on."""

    assault: Assault

    def is_moot(self, table: Table) -> bool:
        return self.assault.has_lapsed(table)


class Blows(ABC):
    """The part of a rule set that says how an attack is rolled and resisted."""

    counts_bullets: bool
    """Whether several shots and automatic fire mean anything, or one attack is one harm."""

    @abstractmethod
    def resolve(self, turn: Turn, assault: Assault) -> None: ...


def underway(table: Table) -> list[tuple[Record, Assault]]:
    """Every attack that waits for somebody, with the record that holds it."""
    holders: list[tuple[Record, object]] = [(each, each) for each in table.all(Prompt)]
    holders += [(prompt, check.stakes) for prompt, check in waiting_rolls(table)]
    holders += [(contest, contest.stakes) for contest in table.all(Contest)]
    return [(record, held.assault) for record, held in holders if isinstance(held, Underway | AttackPrompt)]


def awaits_answer(table: Table) -> bool:
    return any(not assault.has_lapsed(table) for _, assault in underway(table))


def drop_lapsed(turn: Turn) -> None:
    for record, assault in underway(turn):
        if assault.has_lapsed(turn):
            _drop(turn, record)


def call_off(turn: Turn, character: Character | None = None) -> None:
    """Drop the attacks that wait: all of them, or those that concern one character."""
    for record, assault in underway(turn):
        if character is None or character.id in (assault.attacker, *(each.target for each in assault.salvos)):
            _drop(turn, record)


def _drop(turn: Turn, record: Record) -> None:
    if isinstance(record, Contest):
        Side(record.id, 0).abandon(turn)
    turn.remove(record)
