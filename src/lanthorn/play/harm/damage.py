"""Dealing damage outside an attack."""

from lanthorn.dice import Rolled, parse_formula
from lanthorn.narration import Line, formula_card
from lanthorn.play.harm.news import tell_of
from lanthorn.play.parts import Harm
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, secrecy_for, witnesses
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Character, Command, Event, Turn, Who, Words
from lanthorn.table.inputs import Ids, Phrase, tidy

AMOUNT = Words("formula", "Damage", example="1D6")
VICTIMS = Who("characters", "To", "anyone", many=True)


def victims(turn: Turn, ids: tuple[str, ...]) -> list[Character]:
    """Those whom the seat names and may harm. A player who names nobody means their own investigator."""
    return [turn.played_by(turn.seat, each) for each in dict.fromkeys(ids or ("",))]


class DamageRolled(Event, tag="damage-rolled", omit_defaults=True):
    name: str
    rolled: Rolled
    cause: str = ""

    def words(self) -> Line:
        cause = f" · {self.cause}" if self.cause else ""
        return Line(f"Damage to {self.name}{cause}", "roll", cards=(formula_card(self.rolled),))


class Absorbed(Event, tag="absorbed"):
    name: str
    points: int

    def words(self) -> Line:
        return Line(f"{self.name}’s armour stops {self.points}.")


class Damage(Command, tag="damage"):
    """Harm by the rules. The formula is rolled afresh for each character."""

    formula: Phrase
    characters: Ids = ()
    armour: bool = False
    """Whether each character's armour comes off it."""
    cause: Phrase = ""
    secrecy: Secrecy = "public"

    for_players = True

    def decide(self, turn: Turn) -> None:
        if parse_formula(self.formula).maximum < 0:
            raise Refusal(f"{excerpt(self.formula)} is less than nothing. To heal, raise HP on the sheet.", "bad-input")
        for character in victims(turn, self.characters):
            self.deal(turn, character)

    def deal(self, turn: Turn, character: Character) -> None:
        secrecy = secrecy_for(character, chosen_secrecy(turn.seat, character, self.secrecy))
        rolled = turn.roll(self.formula)
        if rolled.dice or self.cause.strip():
            turn.tell(DamageRolled(character.name, rolled, tidy(self.cause)), witnesses(secrecy, character.player))
        damage = max(0, rolled.total)
        if stopped := min(damage, character.sheet.armour) if self.armour else 0:
            tell_of(turn, character, secrecy, Absorbed(character.name, stopped))
        turn.rules.part(Harm).hurt(turn, character, damage - stopped, secrecy)
