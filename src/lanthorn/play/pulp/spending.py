"""What all of Pulp's Luck spends share: who may, paying, and the button with its price."""

from lanthorn.language import Wording, _
from lanthorn.narration import Line, with_reason
from lanthorn.play.harm.announcements import tell_of
from lanthorn.play.prompts import Option
from lanthorn.play.secrecy import Secrecy, secrecy_for
from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.table import Character, Event, Record, Table, Transaction


def luck_of(table: Table, character: Character) -> int:
    """What somebody has to spend. Only heroes and villains have any."""
    may = table.settings.luck_spending and character.sheet.pulp.spends_luck
    return (character.sheet.luck or 0) if may else 0


def can_use(table: Table, character: Character, talent: str, cost: int) -> bool:
    return talent in character.sheet.pulp.talents and cost <= luck_of(table, character)


def is_hidden_from_player(character: Character, secrecy: Secrecy) -> bool:
    """Then nothing is offered, since the price would say how it went."""
    return character.player is not None and secrecy in ("blind", "secret")


def with_traits(tx: Transaction, character: Character, traits: PulpTraits) -> Character:
    return tx.write(character, character.sheet.but(pulp=traits))


def priced(cost: int, what: str) -> str:
    return _("{what}: {cost} Luck", what=what, cost=cost)


def spend_option(option: str, cost: int, what: str, hint: str = "", *, rolls: bool = False) -> Option:
    return Option(option, priced(cost, what), hint, rolls=rolls)


class LuckPaid(Event, tag="luck-paid"):
    name: str
    cost: int
    left: int
    what: Wording

    def words(self) -> Line:
        text = _("{name} spends {cost} Luck, leaving {left}", name=self.name, cost=self.cost, left=self.left)
        return Line(with_reason(text, self.what))


def pay(tx: Transaction, character: Character, cost: int, what: str, secrecy: Secrecy = "public") -> Character:
    """A villain's Luck is for the Keeper alone."""
    left = (character.sheet.luck or 0) - cost
    event = LuckPaid(character.name, cost, left, what)
    tell_of(tx, character, secrecy_for(character, secrecy), event, event if character.is_investigator else None)
    return tx.write(character, character.sheet.but(luck=left))


class Exertion(Record, tag="exertion", omit_defaults=True):
    """What somebody's Luck is doing for them, from one round to the next."""

    toughness: int = 0
    """What Tough Guy will still take off this round's damage."""
    attacked_again: bool = False
    """Whether this round’s further attack has been bought."""
    rounds_bought: int = 0
    """Of staying conscious."""
    awake_for: int = 0
    """At how many more ends of a round it runs out."""
    fell_at: int = 0
    """The hit points at which they would have fallen."""


def exertion_of(table: Table, character: Character) -> Exertion:
    return table.get(Exertion, character.id) or Exertion(character.id)


def keep(tx: Transaction, exertion: Exertion) -> None:
    (tx.remove if exertion == Exertion(exertion.id) else tx.put)(exertion)
