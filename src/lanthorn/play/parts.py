"""The roles that each rule set fills in its own way. Ask for one with `table.rules.part(Harm)`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character, Entry, Seat, Table, Transaction


class Harm(ABC):
    """Hit points, or the Hack's bruises and wounds."""

    @abstractmethod
    def hurt(self, tx: Transaction, character: Character, damage: int, secrecy: Secrecy = "public") -> None:
        """Deal one blow, with all that follows from it. Any armour has been taken off already."""

    def afflict(self, tx: Transaction, character: Character, damage: int, secrecy: Secrecy) -> None:
        """As `hurt`, from a cause that the rules are not told. It may be a poison or a disease."""
        self.hurt(tx, character, damage, secrecy)

    @abstractmethod
    def take_over(self, tx: Transaction, character: Character) -> None:
        """Convert any injuries that were counted in the other way."""


class SanitySystem(ABC):
    """Sanity as the 7th edition has it, or the Hack's stress."""

    @abstractmethod
    def pay(
        self,
        tx: Transaction,
        character: Character,
        cost: str,
        source: str,
        *,
        mythos: bool = False,
        secrecy: Secrecy = "shared",
    ) -> None:
        """Charge a price in Sanity, such as a spell's. It is no failed roll."""


class ShowsPictures(ABC):
    """A feature whose views name pictures."""

    @abstractmethod
    def shows(self, table: Table, seat: Seat, picture: str) -> bool:
        """Whether a seat may fetch a picture. It must make the same check as the view that names it."""


class LimitsSight(ABC):
    """A feature that can put somebody whom the players know of too far off to be seen."""

    @abstractmethod
    def is_beyond_sight(self, table: Table, character: Character) -> bool: ...


def is_beyond_sight(table: Table, character: Character) -> bool:
    return any(each.is_beyond_sight(table, character) for each in table.rules.each(LimitsSight))


class FollowsHarm:
    """A feature that learns of every blow that did harm."""

    def harmed(self, tx: Transaction, character: Character, grave: bool) -> None:
        """`grave` is a major wound, or the wound that leaves somebody dying where there are no hit points."""
        raise NotImplementedError


class FollowsCorrections:
    """A feature that keeps conditions or records which a correction can contradict."""

    def corrected(self, tx: Transaction, before: Sheet, character: Character) -> None:
        """End what no longer holds. Nothing is rolled, and nobody is left worse off."""
        raise NotImplementedError


class FollowsErasures:
    """A feature that keeps, outside undo, something that it had from the story."""

    def erased(self, tx: Transaction, entries: Sequence[Entry]) -> None:
        raise NotImplementedError


def tell_of_erasure(tx: Transaction, entries: Sequence[Entry]) -> None:
    """These entries have been undone or withdrawn."""
    for feature in tx.rules.each(FollowsErasures):
        feature.erased(tx, entries)


class FollowsRecovery:
    """A feature that learns when an insanity is over, however it ended."""

    def recovered(self, tx: Transaction, character: Character) -> None:
        raise NotImplementedError
