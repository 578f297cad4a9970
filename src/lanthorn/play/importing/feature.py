"""Importing characters from a preview, and exporting one."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from lanthorn.importers.lanthorn_json import write_json
from lanthorn.importers.limits import playable
from lanthorn.importers.play_state import PlayState
from lanthorn.importers.reading import MAX_CHARACTERS
from lanthorn.importers.st import write_st
from lanthorn.language import _, joined
from lanthorn.play.characters.roster import add_character
from lanthorn.play.importing.play_state import play_state_of, restore_play_state
from lanthorn.refusal import Refusal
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
            if (character.sheet.layout, character.sheet.hp) == (sheet.layout, sheet.hp):  # Nothing was converted.
                character = character.but(sheet=character.sheet.but(conditions=sheet.conditions))
            character = tx.put(character.but(portrait=arrival.portrait))
            restore_play_state(tx, character, arrival.margins)


def exported_sheet(table: Table, character: Character, seat: Seat) -> Sheet:
    """Where wounds are counted, hit points mean nothing, and the next table must not take a low figure for harm."""
    sheet = character.sheet
    if any("HP" in feature.hides for feature in table.rules.each(Feature)):
        sheet = sheet.but(hp=character.layout.max_hp(sheet))
    if seat.is_keeper and character.keepers_notes:
        sheet = sheet.but(backstory=character.keepers_notes | sheet.backstory)
    return sheet


class ExportedCharacter(Value):
    json: str
    st: str


class ExportCharacter(Query, tag="export-character"):
    character: Id = ""

    for_players = True

    def answer(self, table: Table, seat: Seat, history: History) -> ExportedCharacter:
        character = table.played_by(seat, self.character).known_in_full_to(seat)
        file = write_json(exported_sheet(table, character, seat), play_state_of(table, character, seat))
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
