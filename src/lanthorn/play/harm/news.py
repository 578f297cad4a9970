"""Who hears what of somebody's body: its readers get the numbers, and the others what they could see by looking."""

from lanthorn.play.secrecy import Secrecy
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.table import KEEPER_ONLY, Audience, Character, Event, Turn

_STATES: dict[Condition, str] = {
    "dead": "is dead",
    "dying": "is dying",
    "unconscious": "falls unconscious",
    "prone": "is knocked down",
}


def tell_of(turn: Turn, character: Character, secrecy: Secrecy, full: Event, outward: Event | None = None) -> None:
    if secrecy in ("blind", "secret"):
        turn.tell(full, KEEPER_ONLY)
        return
    turn.tell(full, character.readers)
    if outward and secrecy != "shared":
        onlookers = [seat.id for seat in turn.players() if character.is_known_to(seat) and seat.id != character.player]
        if onlookers:
            turn.retell(outward, Audience.of(*onlookers, keeper=False))


def secrecy_for(character: Character, secrecy: Secrecy = "public") -> Secrecy:
    """How openly somebody rolls, when the matter is as open as `secrecy`. An NPC's values are never shown."""
    if character.is_investigator or character.player:
        return "public" if secrecy == "masked" else secrecy
    return "masked" if character.shown and secrecy in ("public", "masked") else "secret"


def worst_change(before: Sheet, after: Sheet) -> Condition | None:
    """The gravest of the conditions that anyone could see come on."""
    return next((each for each in _STATES if each in after.conditions and each not in before.conditions), None)


def fate(name: str, condition: Condition | None) -> str:
    return f" {name} {_STATES[condition]}." if condition else ""
