"""Rolling any dice, with no skill and no verdict."""

from collections.abc import Iterable

from lanthorn.dice import RolledFormula
from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line, formula_card
from lanthorn.play.secrecy import RolledBlind, Secrecy, chosen_secrecy, secrecy_field, tell_roll
from lanthorn.table import Action, Character, Command, Event, Feature, Seat, Table, TextField, Transaction
from lanthorn.table.inputs import Id, ShortText, Text


class LooseRoll(Command, kw_only=True):
    """A roll that changes nothing, made for a character or by the seat itself."""

    reason: ShortText = ""
    secrecy: Secrecy | None = None
    character: Id = ""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        character = tx.played_by(tx.seat, self.character) if self.character else tx.investigator_of(tx.seat)
        name, roller = (character.name, character.player) if character else (tx.seat.name, tx.seat.id)
        what, event, masked = self.throw(tx, character, name)
        secrecy = chosen_secrecy(tx.seat, character, self.secrecy)
        tell_roll(tx, event, secrecy, roller, blind=RolledBlind(name, what), masked=masked)

    def throw(self, tx: Transaction, character: Character | None, name: str) -> tuple[str, Event, Event]:
        """What is rolled, how it came out, and how it came out with the skill hidden."""
        raise NotImplementedError


class RolledDice(Event, tag="rolled-dice"):
    name: str
    rolled: RolledFormula
    reason: Wording = ""

    def words(self) -> Line:
        text = joined(" · ", (_("{name} rolls", name=self.name), self.reason))
        return Line(text, "roll", cards=(formula_card(self.rolled),))


class RollDice(LooseRoll, tag="roll-dice"):
    formula: Text

    def throw(self, tx: Transaction, character: Character | None, name: str) -> tuple[str, Event, Event]:
        event = RolledDice(name, tx.roll(self.formula, character), self.reason)
        return event.rolled.formula, event, event


class Formulas(Feature):
    accepts = (RollDice,)

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        choices: tuple[Secrecy, ...] = ("public", "secret") if seat.is_keeper else ("public", "shared", "blind")
        fields = (
            TextField("formula", _("Dice"), "2d6+1, d100, 4d6kh3"),
            secrecy_field(*choices, rare=False),
            TextField("reason", _("What for"), optional=True, rare=True),
        )
        yield Action(_("Roll dice"), RollDice("1d6", secrecy="public"), fields, "Rolls", rolls=True)
