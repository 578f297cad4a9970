"""The page of notes that the whole table writes on, and each person's private notes on a character."""

from lanthorn.language import _, plural
from lanthorn.play.journal.shared_text import MAX_STATE, Update, apply_update, state_of
from lanthorn.refusal import Refusal
from lanthorn.table import Character, Command, Query, Record, Seat, Table, Transaction
from lanthorn.table.history import History
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import MAX_PROSE, Amount, Id
from lanthorn.value import Value

_MAX_CHANGE_SHOWN = 2_000


class TextHistory(Value):
    """What it takes to merge an edit into notes. Those of format 1 have only their text, and get this when edited."""

    state: str = ""
    edition: int = 0
    """A state that has grown too large is begun again from its text. Edits of an earlier edition do not fit it."""
    revision: int = 0
    change: str = ""
    """The update that led to this revision, unless it was large."""


class PartyNotes(Record, tag="party-notes"):
    text: str
    history: TextHistory = TextHistory()

    undoable = False


class CharacterNotes(Record, tag="notes"):
    """One person's notes on one character. Not even the Keeper reads a player's."""

    seat: str
    character: str
    text: str
    name: str = ""
    """The character's. The notes outlast them, and go by this name if their coming is undone."""
    history: TextHistory = TextHistory()

    undoable = False


def _notes_on(table: Table, seat: Seat, character_id: str) -> PartyNotes | CharacterNotes:
    if not character_id:
        return table.get(PartyNotes) or PartyNotes(TABLE, "")
    notes_id = f"{seat.id}:{character_id}"
    notes = table.get(CharacterNotes, notes_id)
    if notes is None:
        return CharacterNotes(notes_id, seat.id, character_id, "", table.played_by(seat, character_id).name)
    character = table.get(Character, character_id)
    return notes.but(name=character.name) if character and character.is_played_by(seat) else notes


class WriteNotes(Command, tag="write-notes"):
    update: Update
    character: Id = ""
    """With none, the party's notes."""
    edition: Amount = 0

    for_players = True
    spans_groups = True

    def decide(self, tx: Transaction) -> None:
        notes = _notes_on(tx, tx.seat, self.character)
        if edit := edited(notes.text, notes.history, self.update, self.edition):
            tx.put(notes.but(text=edit[0], history=edit[1]))


def edited(text: str, before: TextHistory, update: Update, edition: int) -> tuple[str, TextHistory] | None:
    """None if the update holds nothing new."""
    if edition != before.edition:
        raise Refusal(_("The notes have been tidied since that was written."), "old-edition")
    text, state, change = apply_update(before.state or state_of(text), update)
    if len(text) > MAX_PROSE:
        reason = plural(
            "The notes are full: the limit is {count:,} character.",
            "The notes are full: the limit is {count:,} characters.",
            MAX_PROSE,
        )
        raise Refusal(reason, "too-large")
    if not change:
        return None
    if len(state) > MAX_STATE:
        return text, TextHistory(state_of(text), before.edition + 1, before.revision + 1)
    return text, TextHistory(state, edition, before.revision + 1, change if len(change) <= _MAX_CHANGE_SHOWN else "")


class WholeNotes(Value):
    state: str
    edition: int
    revision: int

    @staticmethod
    def of(text: str, history: TextHistory) -> "WholeNotes":
        return WholeNotes(history.state or state_of(text), history.edition, history.revision)


class ReadWholeNotes(Query, tag="read-notes"):
    character: Id = ""

    for_players = True

    def answer(self, table: Table, seat: Seat, history: History) -> WholeNotes:
        notes = _notes_on(table, seat, self.character)
        return WholeNotes.of(notes.text, notes.history)


class NotesView(Value):
    """A page that has the revision before applies the change. Any other reads the notes whole."""

    revision: int
    change: str


class CharacterNotesView(NotesView):
    character: str
    name: str
    text: str
    """So that a sheet shows them without loading Yjs."""


def show_party_notes(table: Table, notes: PartyNotes, seat: Seat) -> NotesView:
    return NotesView(notes.history.revision, notes.history.change)


def show_character_notes(table: Table, notes: CharacterNotes, seat: Seat) -> CharacterNotesView | None:
    if notes.seat != seat.id:
        return None
    return CharacterNotesView(notes.history.revision, notes.history.change, notes.character, notes.name, notes.text)
