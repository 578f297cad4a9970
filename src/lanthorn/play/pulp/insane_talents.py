"""Insane talents: the Keeper grants one in madness, and its owner calls on it before a roll."""

from collections.abc import Iterator

from lanthorn.dice import RolledFormula
from lanthorn.language import _, term
from lanthorn.narration import Line, cards_of
from lanthorn.play.acting import Deed
from lanthorn.play.checks import lapse_offers
from lanthorn.play.parts import SanitySystem
from lanthorn.play.pulp.spending import with_traits
from lanthorn.play.sanity.state import sanity_audience
from lanthorn.refusal import Refusal, excerpt
from lanthorn.rules.pulp.talents import INSANE_TALENTS
from lanthorn.rules.sanity.insanity import insanity_of
from lanthorn.rules.sanity.loss import parse_amount
from lanthorn.table import Action, Character, Choice, ChoiceField, Command, Event, Seat, TextField, Transaction
from lanthorn.table.inputs import Id, Name

SANE_COST = "1D4"


def no_such_talent(name: str) -> Refusal:
    return Refusal(_("There is no talent called {name}.", name=excerpt(name)), "not-found")


class TalentGained(Event, tag="talent-gained"):
    name: str
    talent: str
    rolled: RolledFormula | None = None

    def words(self) -> Line:
        text = _("{name} gains a talent: {talent}.", name=self.name, talent=term(self.talent))
        return Line(text, cards=cards_of(self.rolled))


class GrantInsaneTalent(Command, tag="grant-insane-talent"):
    character: Id
    talent: Name = ""
    """Rolled for, if empty."""

    def decide(self, tx: Transaction) -> None:
        character, names = tx.find(Character, self.character), list(INSANE_TALENTS)
        if self.talent and self.talent not in names:
            raise no_such_talent(self.talent)
        if insanity_of(character.sheet) not in ("temporary insanity", "indefinite insanity"):
            tx.forbid(_("An insane talent comes only during temporary or indefinite insanity."))
        rolled = None if self.talent else tx.roll("1D20")
        talent, traits = names[min(rolled.total, len(names)) - 1] if rolled else self.talent, character.sheet.pulp
        with_traits(tx, character, traits.but(insane_talents=tuple(dict.fromkeys((*traits.insane_talents, talent)))))
        tx.tell(TalentGained(character.name, talent, rolled), character.readers)


class InsaneTalentUsed(Event, tag="insane-talent-used"):
    name: str
    talent: str
    failed: bool = False

    def words(self) -> Line:
        name, talent = self.name, term(self.talent)
        if self.failed:
            return Line(_("{talent} turns on {name}. The Keeper says how.", name=name, talent=talent), "alarm")
        return Line(_("{name} gives way to it: {talent}.", name=name, talent=talent))


class UseInsaneTalent(Deed, tag="use-insane-talent"):
    """It gives a bonus die on the next roll of its kind."""

    talent: Name
    character: Id = ""
    cost: Name = SANE_COST
    """In Sanity, for somebody who is sane. Only the Keeper can make it another."""

    for_players = True

    def decide(self, tx: Transaction) -> None:
        lapse_offers(tx, tx.played_by(tx.seat, self.character))  # Or a roll that has been made would use it up.
        character = tx.played_by(tx.seat, self.character)
        traits, cost = character.sheet.pulp, parse_amount(self.cost if tx.seat.is_keeper else SANE_COST).text
        if self.talent not in traits.insane_talents:
            raise no_such_talent(self.talent)
        if self.talent in traits.primed:
            raise Refusal(_("That is ready for the next roll already."), "conflict")
        character = with_traits(tx, character, traits.but(primed=(*traits.primed, self.talent)))
        tx.tell(InsaneTalentUsed(character.name, self.talent), sanity_audience(character, "public"))
        if insanity_of(character.sheet) is None:
            tx.rules.part(SanitySystem).pay(tx, character, cost, term(self.talent))


def insane_actions(character: Character, seat: Seat) -> Iterator[Action]:
    traits, sane = character.sheet.pulp, insanity_of(character.sheet) is None
    for talent in (each for each in traits.insane_talents if each not in traits.primed):
        label = _("{what}: {cost} Sanity", what=term(talent), cost=SANE_COST) if sane else term(talent)
        fields = (TextField("cost", term("Sanity"), SANE_COST),) if sane and seat.is_keeper else ()
        yield Action(label, UseInsaneTalent(talent, character.id), fields, "Mind", rolls=sane)
    if not (sane or character.is_lost):
        choices = (Choice("", _("Roll 1D20")), *(Choice(each, term(each)) for each in INSANE_TALENTS))
        field = ChoiceField("talent", term("Talent"), choices)
        yield Action(_("Grant an insane talent"), GrantInsaneTalent(character.id), (field,), "Mind", rolls=True)
