"""Reading a tome, studying it, and looking things up in it."""

from lanthorn.language import _, plural
from lanthorn.narration import Line
from lanthorn.play.checks import Check, Result, Stakes, ask, roll
from lanthorn.play.clock import WEEK
from lanthorn.play.growth.marks import Mark, add_marks
from lanthorn.play.magic.library import Tome
from lanthorn.play.magic.lore import lore_of, require_free, take_up
from lanthorn.play.mind.wits import gain_mythos, hearers, wits_of
from lanthorn.play.parts import Mind
from lanthorn.play.secrecy import Secrecy
from lanthorn.refusal import Refusal
from lanthorn.rules.levels import Difficulty
from lanthorn.rules.magic import study_gain, study_weeks
from lanthorn.rules.mind.insanity import mythos_of
from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import OWN_LANGUAGE, family
from lanthorn.rules.traits import trait_named
from lanthorn.table import Character, Command, Event, Turn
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


class ReadThrough(Event, tag="read-through"):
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
    turn: Turn, reader: Character, tome: Tome, studies: int, gain: int, secrecy: Secrecy, *, believes: bool
) -> None:
    lore = lore_of(turn, reader)
    turn.put(lore.but(tomes=lore.tomes | {tome.id: studies}))
    turn.tell(ReadThrough(reader.name, tome.name, studies), hearers(reader, secrecy))
    gain_mythos(turn, reader, gain, secrecy)
    if believes:
        turn.rules.part(Mind).pay(turn, reader, tome.san, tome.name, mythos=True, secrecy=secrecy)
    else:
        turn.put(wits_of(turn, reader).but(sceptic=True))


class Deciphering(Value, Stakes, tag="deciphering"):
    tome: str
    believes: bool

    def settle(self, turn: Turn, result: Result) -> None:
        reader, tome = turn.find(Character, result.check.character), turn.get(Tome, self.tome)
        if tome is None:
            return
        if not result.passed:
            turn.tell(ReadThrough(reader.name, tome.name, None), hearers(reader, result.check.secrecy))
        elif tome.id not in lore_of(turn, reader).tomes:
            _take_in(turn, reader, tome, 0, tome.initial, result.check.secrecy, believes=self.believes)


class ReadTome(Command, tag="read-tome"):
    """A first reading."""

    tome: Id
    character: Id
    difficulty: Difficulty = "regular"
    believes: bool = True
    secrecy: Secrecy = "shared"

    def decide(self, turn: Turn) -> None:
        reader, tome = turn.played_by(turn.seat, self.character), turn.find(Tome, self.tome)
        if tome.id in lore_of(turn, reader).tomes:
            raise Refusal(
                _("{name} has read {tome} already. There is more in a full study.", name=reader.name, tome=tome.name),
                "conflict",
            )
        turn.fallback_label = _("{name} opens {tome}", name=reader.name, tome=tome.name)
        stakes, skill = Deciphering(tome.id, self.believes), _language(reader.sheet, tome)
        secrecy = self.secrecy if reader.is_investigator else "secret"
        check = Check(reader.id, skill, self.difficulty, 0, secrecy, _("to read {tome}", tome=tome.name), stakes=stakes)
        ask(turn, check)


def _opened(turn: Turn, character: str, tome_id: str) -> tuple[Character, Tome, int]:
    """A reader, a tome, and how often they have studied it."""
    reader, tome = turn.played_by(turn.seat, character), turn.find(Tome, tome_id)
    studies = lore_of(turn, reader).tomes.get(tome.id)
    if studies is None:
        if not turn.seat.is_keeper:
            raise missing()
        turn.forbid(_("{name} has not yet read {tome}.", name=reader.name, tome=tome.name))
    return reader, tome, studies or 0


class StudyTome(Command, tag="study-tome"):
    tome: Id
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        reader, tome, studies = _opened(turn, self.character, self.tome)
        require_free(turn, reader)
        take_up(turn, reader, tome, study_weeks(tome.weeks, studies) * WEEK)


def finish_study(turn: Turn, reader: Character, tome: Tome) -> None:
    gain = study_gain(mythos_of(reader.sheet), tome.rating, tome.initial, tome.full)
    add_marks(turn, reader.id, [Mark(_language(reader.sheet, tome))])
    studies = lore_of(turn, reader).tomes.get(tome.id, 0) + 1
    _take_in(turn, reader, tome, studies, gain, "shared", believes=not wits_of(turn, reader).sceptic)


class ConsultTome(Command, tag="consult-tome"):
    tome: Id
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        reader, tome, studies = _opened(turn, self.character, self.tome)
        if not studies:
            turn.forbid(_("It takes a full study to find one’s way about {tome}.", tome=tome.name))
        hours = turn.roll("1D4").total
        reason = plural("{count} hour of searching {tome}", "{count} hours of searching {tome}", hours, tome=tome.name)
        check = Check(reader.id, MYTHOS_RATING, secrecy="shared", reason=reason, value=tome.rating)
        roll(turn, check.but(luck=False, retry=False, marks=False))
