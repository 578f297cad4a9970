"""An attack that waits. It travels in the prompt or the stakes that it waits on, and is kept nowhere else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable

from msgspec import field

from lanthorn.language import _
from lanthorn.play.acting import is_in_keepers_hands
from lanthorn.play.checks import CheckSpec
from lanthorn.play.checks.contest import Contest, ContestSideStakes
from lanthorn.play.checks.requests import waiting_rolls
from lanthorn.play.fight.events import called
from lanthorn.play.fight.reasons import reasons_in_words
from lanthorn.play.prompts import Prompt
from lanthorn.play.secrecy import secrecy_for
from lanthorn.play.steps import TableCast
from lanthorn.rules.fight.attack import PendingAttack, RollDamage, Surprise
from lanthorn.rules.sheet import Weapon
from lanthorn.rules.steps import NeededCheck
from lanthorn.table import Character, Field, Record, Table, Transaction


class Surprised(Record, tag="surprised"):
    how: Surprise


def parties(table: Table, attack: PendingAttack) -> tuple[Character, Character]:
    """The attacker and the next target."""
    return table.find(Character, attack.attacker), table.find(Character, attack.target)


def check_for(table: Table, attack: PendingAttack, roll: NeededCheck) -> CheckSpec:
    """A roll by either party."""
    attacker, target = parties(table, attack)
    attacking = roll.actor == attacker.id
    secrecy = secrecy_for(attacker if attacking else target, attack.secrecy)
    reason = _("attacking {name}", name=called(target)) if attacking else _("against {name}", name=called(attacker))
    notes = reasons_in_words(roll.reasons)
    return CheckSpec(
        roll.actor,
        roll.trait,
        roll.difficulty,
        roll.bonus,
        secrecy,
        reason,
        notes,
        roll.value,
        retry=False,
        wide_fumbles=roll.wide_fumbles,
        thrown=attack.thrown if attacking else None,
    )


class VariesAttacks(ABC):
    """A feature that adds choices to an attack."""

    @abstractmethod
    def fields(self, character: Character, weapon: Weapon) -> Iterable[Field]:
        """For the form of an attack."""

    @abstractmethod
    def declared(self, tx: Transaction, attack: PendingAttack, second: str) -> None:
        """An attack has taken its turn, and is yet to be rolled. `second` names a weapon in the other hand."""

    @abstractmethod
    def holds_damage(self, tx: Transaction, damage: RollDamage) -> bool:
        """Whether it has put a prompt before the damage, which it then deals itself."""


class PendingAttackStakes:
    """Marks the stakes of a roll that an attack waits on."""

    __slots__ = ()
    attack: PendingAttack


class AttackPrompt(Prompt, tag="attack-prompt"):
    """A choice that an attack waits on."""

    attack: PendingAttack = field(name="assault")

    def is_moot(self, table: Table) -> bool:
        return self.attack.has_lapsed(TableCast(table))

    def players(self, table: Table) -> Collection[str]:
        return () if is_in_keepers_hands(table, table.find(Character, self.character)) else super().players(table)


def underway(table: Table) -> list[tuple[Record, PendingAttack]]:
    """Every attack that waits for somebody, with the record that holds it."""
    holders: list[tuple[Record, object]] = [(each, each) for each in table.all(Prompt)]
    holders += [(prompt, check.stakes) for prompt, check in waiting_rolls(table)]
    holders += [(contest, contest.stakes) for contest in table.all(Contest)]
    return [(record, held.attack) for record, held in holders if isinstance(held, PendingAttackStakes | AttackPrompt)]


def awaits_answer(table: Table) -> bool:
    return any(_is_here(table, attack) and not attack.has_lapsed(TableCast(table)) for _, attack in underway(table))


def _is_here(table: Table, attack: PendingAttack) -> bool:
    return table.group_of(attack.attacker) == table.group


def call_off(tx: Transaction, character: Character | None = None) -> None:
    """Drop the attacks that wait: all of this group's, or those that concern one character."""
    for record, attack in underway(tx):
        involved = (attack.attacker, *(each.target for each in attack.remaining))
        if character.id in involved if character else _is_here(tx, attack):
            _drop(tx, record)


def _drop(tx: Transaction, record: Record) -> None:
    if isinstance(record, Contest):
        ContestSideStakes(record.id, 0).abandon(tx)
    tx.remove(record)
