"""Characters coming in from other tools, and going out again."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from lanthorn.importers.lanthorn_json import write_json
from lanthorn.importers.limits import one_line, playable
from lanthorn.importers.play_state import ImportedDebt, PlayState
from lanthorn.importers.reading import MAX_CHARACTERS
from lanthorn.importers.st import write_st
from lanthorn.language import _, joined, plural
from lanthorn.play.characters.roster import add_character
from lanthorn.play.growth.marks import SkillMark, add_marks, can_grow, marks_of
from lanthorn.play.hack.credit import add_debt, loans_of
from lanthorn.play.hack.stress import MAX_POOL, Stress, stress_of
from lanthorn.refusal import Refusal
from lanthorn.rules.hack.stress import stress_die
from lanthorn.rules.sheet import Sheet
from lanthorn.table import Character, Command, Feature, Query, ReferenceTopic, Seat, Table, Transaction
from lanthorn.table.character import Role
from lanthorn.table.history import History
from lanthorn.table.inputs import Id
from lanthorn.value import Value


class IncomingCharacter(Value):
    sheet: Sheet
    portrait: Id | None = None
    margins: PlayState = PlayState()


class ImportCharacters(Command, tag="import-characters"):
    """Take characters from a preview. They have been through a browser since, so they are checked again."""

    arrivals: Annotated[tuple[IncomingCharacter, ...], Meta(min_length=1, max_length=MAX_CHARACTERS)]
    role: Role = "investigator"
    shown: bool = False

    for_players = True

    def decide(self, tx: Transaction) -> None:
        if len(self.arrivals) > 1 and not tx.seat.is_keeper:
            raise Refusal(_("Choose one investigator to play."), "bad-input")
        for arrival in self.arrivals:
            sheet, losses = playable(arrival.sheet)
            if losses:
                raise Refusal(joined(" ", (_("That sheet cannot be played as it is."), losses[0])), "bad-input")
            character = add_character(tx, sheet, self.role, shown=self.shown)
            tx.put(character.but(portrait=arrival.portrait))
            if character.is_investigator:
                _pencil_in(tx, character, arrival.margins)


def _pencil_in(tx: Transaction, character: Character, margins: PlayState) -> None:
    marks = [SkillMark(skill) for skill in margins.ticks]
    if character.sheet.layout == "hack":
        marks += [SkillMark(skill, passed=False) for skill in margins.crosses]
        if len(margins.stress) > MAX_POOL:
            reason = plural(
                "A sheet holds {count} stress die at most.", "A sheet holds {count} stress dice at most.", MAX_POOL
            )
            raise Refusal(reason, "too-large")
        if margins.stress:
            tx.put(Stress(character.id, tuple(sorted(map(stress_die, margins.stress)))))
        for debt in margins.debts:
            add_debt(tx, character, stress_die(debt.die), one_line(debt.item))
    add_marks(tx, character.id, [mark for mark in marks if can_grow(character.sheet, mark.skill)])


def _margins(table: Table, character: Character, seat: Seat) -> PlayState:
    marks = marks_of(table, character, seat)
    return PlayState(
        ticks=tuple(mark.skill for mark in marks if mark.passed),
        crosses=tuple(mark.skill for mark in marks if not mark.passed),
        stress=stress_of(table, character).pool,
        debts=tuple(ImportedDebt(loan.die, loan.item) for loan in loans_of(table, character)),
    )


class ExportedCharacter(Value):
    json: str
    st: str


class ExportCharacter(Query, tag="export-character"):
    character: Id = ""

    for_players = True

    def answer(self, table: Table, seat: Seat, history: History) -> ExportedCharacter:
        character = table.played_by(seat, self.character)
        file = write_json(character.sheet, _margins(table, character, seat))
        return ExportedCharacter(file.decode(), write_st(character.sheet))


class Importing(Feature):
    accepts = (ImportCharacters, ExportCharacter)

    def reference(self, table: Table) -> Iterable[ReferenceTopic]:
        yield ReferenceTopic(
            _("Characters from the 6th edition"),
            _(
                "An imported 6th edition character has each characteristic multiplied by five, but EDU 19 gives 91 and "
                "each further point one more, up to 99. Hit points, Sanity, Luck and skills stay as stated. Where old "
                "skills merge, such as Hide and Sneak into Stealth, the highest is kept."
            ),
        )
