"""Reading a tome, studying it, and looking things up in it."""

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.acting import Deed
from lanthorn.play.checks import CheckResult, CheckSpec, Stakes, ask, roll
from lanthorn.play.clock import WEEK
from lanthorn.play.growth.marks import SkillMark, add_marks
from lanthorn.play.magic.knowledge import begin_study, knowledge_of, require_free
from lanthorn.play.magic.library import Tome
from lanthorn.play.parts import SanitySystem
from lanthorn.play.sanity.state import gain_mythos, insanity_state_of, sanity_audience
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.magic import study_gain, study_weeks
from lanthorn.rules.sanity.insanity import mythos_of
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import OWN_LANGUAGE, family
from lanthorn.rules.traits import trait_named
from lanthorn.table import Character, Event, Table, Transaction
from lanthorn.table.inputs import Id
from lanthorn.table.state import missing
from lanthorn.value import Value

MYTHOS_RATING = "Mythos rating"


def _language(sheet: Sheet, tome: Tome) -> str:
    """The skill that reads a tome. `Latin` and `Language (Latin)` are the same one."""
    if not tome.language:
        return OWN_LANGUAGE
    named = trait_named(sheet, tome.language)
    if named and named in sheet.skills:
        return named
    if tome.language.casefold() == "english":  # A sheet lists it only where it is foreign.
        return OWN_LANGUAGE
    return named if named and family(named) == "Language" else f"Language ({tome.language})"  # plain: a term


class TomeRead(Event, tag="read-through"):
    name: str
    tome: str
    studies: int | None
    """None when the reader could make nothing of it."""

    def words(self) -> Line:
        if self.studies is None:
            return Line(_("{name} can make nothing of {tome}.", name=self.name, tome=self.tome))
        if self.studies:
            return Line(_("{name} completes a full study of {tome}.", name=self.name, tome=self.tome))
        return Line(_("{name} reads {tome}.", name=self.name, tome=self.tome))


def _take_in(
    tx: Transaction, reader: Character, tome: Tome, studies: int, gain: int, secrecy: Secrecy, *, believes: bool
) -> None:
    knowledge = knowledge_of(tx, reader)
    tx.put(knowledge.but(tomes=knowledge.tomes | {tome.id: studies}))
    tx.tell(TomeRead(reader.name, tome.name, studies), sanity_audience(reader, secrecy))
    gain_mythos(tx, reader, gain, secrecy)
    if believes:
        tx.rules.part(SanitySystem).pay(tx, reader, tome.san, tome.name, mythos=True, secrecy=secrecy)
    else:
        tx.put(insanity_state_of(tx, reader).but(sceptic=True))


class ReadTomeStakes(Value, Stakes, tag="deciphering"):
    tome: str
    believes: bool

    def is_moot(self, table: Table, check: CheckSpec) -> bool:
        read = knowledge_of(table, table.find(Character, check.character)).tomes
        return table.get(Tome, self.tome) is None or self.tome in read

    def settle(self, tx: Transaction, result: CheckResult) -> None:
        reader, tome = tx.find(Character, result.check.character), tx.find(Tome, self.tome)
        if not result.passed:
            tx.tell(TomeRead(reader.name, tome.name, None), sanity_audience(reader, result.check.secrecy))
        else:
            _take_in(tx, reader, tome, 0, tome.initial, result.check.secrecy, believes=self.believes)


class ReadTome(Deed, tag="read-tome"):
    """A first reading."""

    tome: Id
    character: Id
    difficulty: Difficulty = "regular"
    believes: bool = True
    secrecy: Secrecy = "shared"

    def decide(self, tx: Transaction) -> None:
        reader, tome = tx.played_by(tx.seat, self.character), tx.find(Tome, self.tome)
        if tome.id in knowledge_of(tx, reader).tomes:
            raise Refusal(
                _("{name} has read {tome} already. There is more in a full study.", name=reader.name, tome=tome.name),
                "conflict",
            )
        tx.fallback_label = _("{name} opens {tome}", name=reader.name, tome=tome.name)
        stakes, skill = ReadTomeStakes(tome.id, self.believes), _language(reader.sheet, tome)
        secrecy = self.secrecy if reader.is_investigator else "secret"
        check = CheckSpec(
            reader.id, skill, self.difficulty, 0, secrecy, _("to read {tome}", tome=tome.name), stakes=stakes
        )
        ask(tx, check)


def _opened(tx: Transaction, character: str, tome_id: str) -> tuple[Character, Tome, int]:
    """A reader, a tome, and how often they have studied it."""
    reader, tome = tx.played_by(tx.seat, character), tx.find(Tome, tome_id)
    studies = knowledge_of(tx, reader).tomes.get(tome.id)
    if studies is None:
        if not tx.seat.is_keeper:
            raise missing()
        tx.forbid(_("{name} has not yet read {tome}.", name=reader.name, tome=tome.name))
    return reader, tome, studies or 0


class StudyTome(Deed, tag="study-tome"):
    tome: Id
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        reader, tome, studies = _opened(tx, self.character, self.tome)
        require_free(tx, reader)
        begin_study(tx, reader, tome, study_weeks(tome.weeks, studies) * WEEK)


def finish_study(tx: Transaction, reader: Character, tome: Tome) -> None:
    gain = study_gain(mythos_of(reader.sheet), tome.rating, tome.initial, tome.full)
    add_marks(tx, reader.id, [SkillMark(_language(reader.sheet, tome))])
    studies = knowledge_of(tx, reader).tomes.get(tome.id, 0) + 1
    _take_in(tx, reader, tome, studies, gain, "shared", believes=not insanity_state_of(tx, reader).sceptic)


class ConsultTome(Deed, tag="consult-tome"):
    tome: Id
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        reader, tome, studies = _opened(tx, self.character, self.tome)
        if not studies:
            tx.forbid(_("It takes a full study to find one’s way about {tome}.", tome=tome.name))
        hours = tx.roll("1D4").total
        reason = plural("{count} hour of searching {tome}", "{count} hours of searching {tome}", hours, tome=tome.name)
        check = CheckSpec(reader.id, MYTHOS_RATING, secrecy="shared", reason=reason, value=tome.rating)
        roll(tx, check.but(luck=False, retry=False, marks=False))
