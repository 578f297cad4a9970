"""Healing that the story grants, such as a salve's: no roll of a skill, and no limit on how often."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from lanthorn.dice import RolledFormula
from lanthorn.language import _
from lanthorn.narration import Line, formula_card
from lanthorn.play.characters.corrections import correct
from lanthorn.play.checks.rollers import chosen
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.harm.injury import heal, wounds_of
from lanthorn.play.harm.wounds import set_harm
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import healed
from lanthorn.rules.harm.wounds import HP_IN_A_WOUND, harm_of
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.table import (
    Action,
    Character,
    CharacterField,
    Command,
    Event,
    Feature,
    Seat,
    Table,
    TextField,
    Transaction,
)
from lanthorn.table.inputs import Ids, ShortText


class Heal(Command, tag="heal"):
    """The formula is rolled afresh for each character."""

    formula: ShortText
    characters: Ids = ()
    """The whole party, if empty."""

    def decide(self, tx: Transaction) -> None:
        amount = parse_amount(self.formula)
        for character in chosen(tx, self.characters):
            if "dead" in character.sheet.conditions:
                raise Refusal(_("{name} is dead.", name=character.name))
            tx.rules.part(Healing).restore(tx, character, amount.roll(tx.dice), secrecy_for(character))


class Healing(Feature, ABC):
    accepts = (Heal,)
    hint = ""

    @abstractmethod
    def restore(self, tx: Transaction, character: Character, points: RolledFormula, secrecy: Secrecy) -> None:
        """Give back so many hit points, or what they come to. Short of a full cure, the dying are still dying."""

    def actions(self, table: Table, seat: Seat) -> Iterable[Action]:
        if seat.is_keeper:
            fields = (
                TextField("formula", _("Hit points"), example="1D3"),
                CharacterField("characters", _("Who"), "anyone", many=True),
            )
            yield Action(_("Heal"), Heal(""), fields, "Body", self.hint, rolls=True)


class HealingHitPoints(Healing):
    def restore(self, tx: Transaction, character: Character, points: RolledFormula, secrecy: Secrecy) -> None:
        if character.sheet.hp is None:
            raise Refusal(_("{name} has no hit points. Set them on the sheet first.", name=character.name))
        heal(tx, character, healed(character.sheet, points.total), secrecy, points)


class HealingRolled(Event, tag="healing-rolled"):
    name: str
    rolled: RolledFormula

    def words(self) -> Line:
        return Line(_("Healing for {name}", name=self.name), "roll", cards=(formula_card(self.rolled),))


class HealingWounds(Healing):
    hint = _(
        "For healing that is given in hit points: {points} or more mends a wound, and less a bruise.",
        points=HP_IN_A_WOUND,
    )

    def restore(self, tx: Transaction, character: Character, points: RolledFormula, secrecy: Secrecy) -> None:
        if points.dice:
            tell_of(tx, character, secrecy, HealingRolled(character.name, points))
        set_harm(tx, character, wounds_of(tx, character).harm - harm_of(points.total), secrecy)
        if "dying" in character.sheet.conditions and not wounds_of(tx, character).harm:
            correct(tx, character, character.sheet.without_conditions("dying"))
