"""The marks that rolls leave beside skills: the 7th edition's ticks, and the Hack's successes and failures."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping

from lanthorn.play.checks import CheckResult
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import CREDIT, MYTHOS
from lanthorn.rules.traits import is_skill, trait_value
from lanthorn.table import Character, Record, Seat, Table, Transaction
from lanthorn.value import Value


class SkillMark(Value, omit_defaults=True):
    skill: str
    passed: bool = True
    hidden: bool = False
    """Left by a blind or secret roll, whose outcome it would betray."""


class SkillMarks(Record, tag="marks"):
    marks: tuple[SkillMark, ...]

    incidental = True


class MarksSkills(ABC):
    """A feature that draws marks on the sheet."""

    @abstractmethod
    def marks(self, table: Table, character: Character, seat: Seat) -> Mapping[str, str]:
        """Short marks to draw beside skills."""


def can_grow(sheet: Sheet, trait: str) -> bool:
    return trait not in (MYTHOS, CREDIT) and is_skill(sheet, trait) and trait_value(sheet, trait) is not None


def marks_of(table: Table, character: Character, seat: Seat | None = None) -> list[SkillMark]:
    """All of a character's marks, or those that a seat may know of."""
    record = table.get(SkillMarks, character.id)
    knows_all = seat is None or seat.is_keeper
    return [mark for mark in record.marks if knows_all or not mark.hidden] if record else []


def marks_left_by(table: Table, result: CheckResult) -> list[SkillMark]:
    """A mark for each skill that an investigator rolled, passed or failed. A success bought with Luck leaves none."""
    character = table.get(Character, result.check.character)
    if character is None or not character.is_investigator or not result.check.marks or result.bought:
        return []
    hidden = result.check.secrecy in ("blind", "secret")
    readings = (each for each in result.readings if can_grow(character.sheet, each.trait))
    return [SkillMark(each.trait, each.outcome.passed, hidden) for each in readings]


def add_marks(tx: Transaction, character_id: str | None, marks: Collection[SkillMark]) -> None:
    if marks and (character := tx.get(Character, character_id)):
        had = marks_of(tx, character)
        if new := [mark for mark in dict.fromkeys(marks) if mark not in had]:
            _keep(tx, character, had + new)


def erase_marks(tx: Transaction, character: Character, skills: Collection[str]) -> None:
    _keep(tx, character, (mark for mark in marks_of(tx, character) if mark.skill not in skills))


def _keep(tx: Transaction, character: Character, marks: Iterable[SkillMark]) -> None:
    record = SkillMarks(character.id, tuple(marks))
    (tx.put if record.marks else tx.remove)(record)
