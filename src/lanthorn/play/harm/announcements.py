"""Who hears what of somebody's body: its readers get the numbers, and the others what they could see by looking."""

from collections.abc import Callable

from lanthorn.language import _
from lanthorn.narration import Line
from lanthorn.play.parts import is_beyond_sight
from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.table import EVERYONE, KEEPER_ONLY, PLAYERS_ONLY, Character, Event, Transaction

_STATES: dict[Condition, Callable[[str], str]] = {
    "dead": lambda name: _("{name} is dead.", name=name),
    "dying": lambda name: _("{name} is dying.", name=name),
    "unconscious": lambda name: _("{name} falls unconscious.", name=name),
    "prone": lambda name: _("{name} is knocked down.", name=name),
}


def tell_of(tx: Transaction, character: Character, secrecy: Secrecy, full: Event, outward: Event | None = None) -> None:
    if secrecy in ("blind", "secret"):
        tx.tell(full, KEEPER_ONLY)
        return
    in_sight = secrecy != "shared" and character.is_seen and not is_beyond_sight(tx, character)
    tx.tell(full, EVERYONE if in_sight and outward == full else character.readers)
    if in_sight and outward and outward != full:
        tx.retell(outward, PLAYERS_ONLY.but(excepted=character.readers.seats))


def worst_change(before: Sheet, after: Sheet) -> Condition | None:
    """The gravest of the conditions that anyone could see come on."""
    return next((each for each in _STATES if each in after.conditions and each not in before.conditions), None)


def fate(name: str, condition: Condition | None) -> str:
    return _STATES[condition](name) if condition else ""


class ConditionWorsened(Event, tag="succumbed"):
    name: str
    condition: Condition

    def words(self) -> Line:
        return Line(fate(self.name, self.condition), "alarm")


def succumb(tx: Transaction, character: Character, sheet: Sheet, secrecy: Secrecy) -> None:
    """Give somebody a sheet that has taken a turn for the worse, and say so."""
    tx.write(character, sheet)
    if condition := worst_change(character.sheet, sheet):
        event = ConditionWorsened(character.name, condition)
        tell_of(tx, character, secrecy, event, event)
