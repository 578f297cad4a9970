from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lanthorn import Refusal
from lanthorn.chat import Say
from lanthorn.game.serialisation import encode, read_event, read_record
from lanthorn.table.deciding import decide

STARTS = [
    *(f"/{word} " for word in ["w", "as", "me", "ask", "damage", "stress", "break", "relief", "br", "gmroll", "undo"]),
    *("", ".r", ".ra", ".rav ", ".sc ", ".st ", ".st show ", ".st del ", ".en ", ".ti ", ".nn ", "CC", "CBR(", "FAR("),
]
PIECES = [
    *'()+-/,#@[]"& \n\x00０困',
    *("0", "60", "999999", "d6", "db", "1/1d6", "<=", "[[1d4]]", "Dodge ", "hp", "san", "b2 ", "hard ", "z" * 90),
    *(" @Ada ", " @Bob ", " @all ", "keeper ", "5,50,97)", "\n.r"),
]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(PIECES), max_size=5).map("".join))
def test_any_line_is_refused_or_gives_what_can_be_saved_and_read_back(any_game, start, rest):
    for person in (any_game.keeper, any_game.ann):
        with suppress(Refusal):
            batch = decide(any_game.state, person.seat, Say(start + rest), any_game.history, lambda sides: sides, 0)
            assert all(read_event(encode(entry.event)).words() == entry.event.words() for entry in batch.entries)
            assert all(read_record(encode(change.record)) == change.record for change in batch.changes)
