"""Dealing damage outside an attack."""

from lanthorn.dice import Rolled, parse_formula
from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line, formula_card
from lanthorn.play.harm.news import tell_of
from lanthorn.play.parts import Harm
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, secrecy_for, witnesses
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Character, Command, Event, Turn, Who, Words
from lanthorn.table.inputs import Ids, Phrase, tidy

AMOUNT = Words("formula", _("Damage"), example="1D6")
VICTIMS = Who("characters", _("To", context="whom it is done to"), "anyone", many=True)


def victims(turn: Turn, ids: tuple[str, ...]) -> list[Character]:
    """Those whom the seat names and may harm. A player who names nobody means their own investigator."""
    return [turn.played_by(turn.seat, each) for each in dict.fromkeys(ids or ("",))]


class DamageRolled(Event, tag="damage-rolled", omit_defaults=True):
    name: str
    rolled: Rolled
    cause: Wording = ""

    def words(self) -> Line:
        text = joined(" · ", (_("Damage to {name}", name=self.name), self.cause))
        return Line(text, "roll", cards=(formula_card(self.rolled),))


class Absorbed(Event, tag="absorbed"):
    name: str
    points: int

    def words(self) -> Line:
        return Line(_("{name}’s armour stops {points}.", name=self.name, points=self.points))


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
            raise Refusal(
                _("{text} is less than nothing. To heal, raise HP on the sheet.", text=excerpt(self.formula)),
                "bad-input",
            )
        for character in victims(turn, self.characters):
            self.deal(turn, character, tidy(self.cause))

    def deal(self, turn: Turn, character: Character, cause: str) -> None:
        secrecy = secrecy_for(character, chosen_secrecy(turn.seat, character, self.secrecy))
        rolled = turn.roll(self.formula)
        if rolled.dice or cause:
            turn.tell(DamageRolled(character.name, rolled, cause), witnesses(secrecy, character.player))
        damage = max(0, rolled.total)
        if stopped := min(damage, character.sheet.armour) if self.armour else 0:
            tell_of(turn, character, secrecy, Absorbed(character.name, stopped))
        turn.rules.part(Harm).hurt(turn, character, damage - stopped, secrecy)
