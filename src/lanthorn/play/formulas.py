"""Rolling any dice, with no skill and no verdict."""

from collections.abc import Iterable

from lanthorn.dice import Rolled
from lanthorn.narration import Line, formula_card
from lanthorn.play.secrecy import RolledBlind, Secrecy, chosen_secrecy, secrecy_field, tell_roll
from lanthorn.table import Action, Character, Command, Event, Feature, Seat, Table, Turn, Words
from lanthorn.table.inputs import Id, Phrase, Text


def who_rolls(turn: Turn, character_id: str) -> tuple[Character | None, str, str | None]:
    """For a roll that needs no sheet: any character, the name to tell it under, and the roller's seat."""
    character = turn.played_by(turn.seat, character_id) if character_id else turn.investigator_of(turn.seat)
    return (character, character.name, character.player) if character else (None, turn.seat.name, turn.seat.id)


class RolledDice(Event, tag="rolled-dice"):
    name: str
    rolled: Rolled
    reason: str = ""

    def words(self) -> Line:
        text = f"{self.name} rolls" + (f" · {self.reason}" if self.reason else "")
        return Line(text, "roll", cards=(formula_card(self.rolled),))


class RollDice(Command, tag="roll-dice"):
    formula: Text
    reason: Phrase = ""
    secrecy: Secrecy | None = None
    character: Id = ""

    for_players = True

    def decide(self, turn: Turn) -> None:
        character, name, roller = who_rolls(turn, self.character)
        secrecy = chosen_secrecy(turn.seat, character, self.secrecy)
        event = RolledDice(name, turn.roll(self.formula, character), self.reason)
        tell_roll(turn, event, secrecy, roller, blind=RolledBlind(name, event.rolled.formula), masked=event)


class Formulas(Feature):
    messages = (RollDice,)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        choices: tuple[Secrecy, ...] = ("public", "secret") if seat.is_keeper else ("public", "shared", "blind")
        fields = (
            Words("formula", "Dice", "2d6+1, d100, 4d6kh3"),
            secrecy_field(*choices, rare=False),
            Words("reason", "What for", optional=True, rare=True),
        )
        yield Action("Roll dice", RollDice("1d6", secrecy="public"), fields, "Rolls", rolls=True)
