"""One page of notes that the whole table writes on."""

from lanthorn.language import plural
from lanthorn.play.journal.merging import merged
from lanthorn.refusal import Refusal
from lanthorn.table import Command, Record, Table, Transaction
from lanthorn.table.info import TABLE
from lanthorn.table.inputs import MAX_PROSE, Prose


class PartyNotes(Record, tag="party-notes"):
    text: str

    undoable = False


def party_notes(table: Table) -> str:
    notes = table.get(PartyNotes)
    return notes.text if notes else ""


class EditPartyNotes(Command, tag="edit-party-notes"):
    base: Prose
    """The text that the writer started from. Whatever others have done to it since is kept."""
    text: Prose

    for_players = True

    def decide(self, tx: Transaction) -> None:
        text = merged(self.base, self.text, party_notes(tx))
        if len(text) > MAX_PROSE:
            raise Refusal(
                plural(
                    "The party’s notes are full: the limit is {count:,} character.",
                    "The party’s notes are full: the limit is {count:,} characters.",
                    MAX_PROSE,
                ),
                "too-large",
            )
        tx.put(PartyNotes(TABLE, text))
