"""The marks that rolls leave beside skills: the 7th edition's ticks, and the Hack's successes and failures."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping

from lanthorn.play.checks import Result
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import CREDIT, MYTHOS
from lanthorn.rules.traits import is_skill, trait_value
from lanthorn.table import Character, Record, Seat, Table, Turn
from lanthorn.value import Value


class Mark(Value, omit_defaults=True):
    skill: str
    passed: bool = True
    hidden: bool = False
    """Left by a blind or secret roll, whose outcome it would betray."""


class Marks(Record, tag="marks"):
    marks: tuple[Mark, ...]


class MarksSkills(ABC):
    """A feature that draws marks on the sheet."""

    @abstractmethod
    def marks(self, table: Table, character: Character, seat: Seat) -> Mapping[str, str]:
        """Short marks to draw beside skills."""


def can_grow(sheet: Sheet, trait: str) -> bool:
    return trait not in (MYTHOS, CREDIT) and is_skill(sheet, trait) and trait_value(sheet, trait) is not None


def marks_of(table: Table, character: Character, seat: Seat | None = None) -> list[Mark]:
    """All of a character's marks, or those that a seat may know of."""
    record = table.get(Marks, character.id)
    knows_all = seat is None or seat.is_keeper
    return [mark for mark in record.marks if knows_all or not mark.hidden] if record else []


def marks_left_by(table: Table, result: Result) -> list[Mark]:
    """A mark for each skill that an investigator rolled, passed or failed. A success bought with Luck leaves none."""
    character = table.get(Character, result.check.character)
    if character is None or not character.is_investigator or not result.check.marks or result.bought:
        return []
    hidden = result.check.secrecy in ("blind", "secret")
    readings = (each for each in result.readings if can_grow(character.sheet, each.trait))
    return [Mark(each.trait, each.outcome.passed, hidden) for each in readings]


def add_marks(turn: Turn, character_id: str | None, marks: Collection[Mark]) -> None:
    if marks and (character := turn.get(Character, character_id)):
        had = marks_of(turn, character)
        if new := [mark for mark in dict.fromkeys(marks) if mark not in had]:
            _keep(turn, character, had + new)


def erase_marks(turn: Turn, character: Character, skills: Collection[str]) -> None:
    _keep(turn, character, (mark for mark in marks_of(turn, character) if mark.skill not in skills))


def _keep(turn: Turn, character: Character, marks: Iterable[Mark]) -> None:
    record = Marks(character.id, tuple(marks))
    (turn.put if record.marks else turn.remove)(record)
