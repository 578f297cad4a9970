"""Dealing damage outside an attack."""

from lanthorn.dice import RolledFormula, parse_formula
from lanthorn.language import Wording, _, joined
from lanthorn.narration import Line, formula_card
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.harm.vitals import VITALS
from lanthorn.play.parts import Harm
from lanthorn.play.secrecy import Secrecy, chosen_secrecy, roll_audience, secrecy_for
from lanthorn.refusal import Refusal, excerpt
from lanthorn.table import Character, CharacterField, Command, Event, TextField, Transaction
from lanthorn.table.inputs import Ids, ShortText, tidy

AMOUNT = TextField("formula", _("Damage"), example="1D6")
VICTIMS = CharacterField("characters", _("To", context="whom it is done to"), "anyone", many=True)


def victims(tx: Transaction, ids: tuple[str, ...]) -> list[Character]:
    """Those whom the seat names and may harm. A player who names nobody means their own investigator."""
    return [tx.played_by(tx.seat, each) for each in dict.fromkeys(ids or ("",))]


class DamageRolled(Event, tag="damage-rolled", omit_defaults=True):
    name: str
    rolled: RolledFormula
    cause: Wording = ""

    def words(self) -> Line:
        text = joined(" · ", (_("Damage to {name}", name=self.name), self.cause))
        return Line(text, "roll", cards=(formula_card(self.rolled),))


class ArmourAbsorbed(Event, tag="absorbed"):
    name: str
    points: int

    def words(self) -> Line:
        return Line(_("{name}’s armour stops {points}.", name=self.name, points=self.points))


class DealDamage(Command, tag="damage"):
    """Harm by the rules. The formula is rolled afresh for each character."""

    formula: ShortText
    characters: Ids = ()
    armour: bool = False
    """Whether each character's armour comes off it."""
    cause: ShortText = ""
    secrecy: Secrecy = "public"

    for_players = True
    aimed_at = (VITALS,)

    def decide(self, tx: Transaction) -> None:
        if parse_formula(self.formula).maximum < 0:
            raise Refusal(
                _("{text} is less than nothing. To heal, raise HP on the sheet.", text=excerpt(self.formula)),
                "bad-input",
            )
        for character in victims(tx, self.characters):
            self.deal(tx, character, tidy(self.cause), may_be_poison=not self.armour)

    def deal(self, tx: Transaction, character: Character, cause: str, *, may_be_poison: bool = False) -> None:
        secrecy = secrecy_for(character, chosen_secrecy(tx.seat, character, self.secrecy))
        rolled = tx.roll(self.formula)
        if rolled.dice or cause:
            tx.tell(DamageRolled(character.name, rolled, cause), roll_audience(secrecy, character.player))
        damage = max(0, rolled.total)
        if stopped := min(damage, character.sheet.armour) if self.armour else 0:
            tell_of(tx, character, secrecy, ArmourAbsorbed(character.name, stopped))
        harm = tx.rules.part(Harm)
        (harm.afflict if may_be_poison else harm.hurt)(tx, character, damage - stopped, secrecy)
