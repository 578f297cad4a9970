"""A character's own records as a `PlayState`, which a file can hold, and back again.

A seat gets only what it may know. Rolls, prompts, fights and ties to other characters stay at their table.
"""

from lanthorn.importers.play_state import PlayState
from lanthorn.play.importing.play_state import body, magic, margins, mind
from lanthorn.table import Character, Seat, Table, Transaction


def play_state_of(table: Table, character: Character, seat: Seat) -> PlayState:
    spells, tomes = magic.packed(table, character, seat)
    return margins.packed(table, character, seat).but(
        spells=spells, tomes=tomes, body=body.packed(table, character), mind=mind.packed(table, character, seat)
    )


def restore_play_state(tx: Transaction, character: Character, state: PlayState) -> None:
    """For a character who has just entered. The state has been through a file and a browser, so it is checked."""
    margins.unpack(tx, character, state)
    magic.unpack(tx, character, state)
    mind.unpack(tx, character, state.mind)
    body.unpack(tx, character, state.body)
