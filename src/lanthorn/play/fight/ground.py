"""The hooks by which another feature changes how a fight goes, as a chase does with its track."""

from abc import ABC, abstractmethod

from lanthorn.rules.fight.attack import PendingAttack
from lanthorn.table import Character, Table, Transaction


class FightGround(ABC):
    @abstractmethod
    def situate(self, table: Table, attack: PendingAttack) -> PendingAttack:
        """An attack with whatever the ground adds to its situation."""

    @abstractmethod
    def keeps_apart(self, table: Table, one: Character, other: Character) -> bool:
        """Whether two are too far from each other to come to blows."""

    @abstractmethod
    def require_reach(self, tx: Transaction, attack: PendingAttack) -> None:
        """Forbid an attack on somebody who is too far off."""

    @abstractmethod
    def charges_for(self, tx: Transaction, attack: PendingAttack) -> bool:
        """Forbid an attack, or take a price for it in place of the turn. Gives whether that was taken."""

    @abstractmethod
    def outmanoeuvred(self, tx: Transaction, character: Character) -> None: ...

    @abstractmethod
    def fled(self, tx: Transaction, character: Character) -> None: ...


def are_apart(table: Table, one: Character, other: Character) -> bool:
    return any(ground.keeps_apart(table, one, other) for ground in table.rules.each(FightGround))
