"""Whether a character can act: the one answer that commands, buttons and turns all go by."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from lanthorn.language import _
from lanthorn.play.prompts import must_wait, settle_first
from lanthorn.play.sanity.state import InsanityState
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import Action, Character, Command, Seat, Table, Transaction


def _is_mad_for_good(character: Character) -> bool:
    """A correction to Sanity 0 marks no condition, and counts all the same."""
    return "permanent insanity" in character.sheet.conditions or (
        character.is_investigator and character.sheet.san == 0
    )


def is_in_keepers_hands(table: Table, character: Character) -> bool:
    """Mad for good, or in a bout. A bout that its player has not been told of takes nothing from them."""
    if _is_mad_for_good(character):
        return True
    state = table.get(InsanityState, character.id)
    return bool(state and state.bout and state.bout.secrecy not in ("blind", "secret"))


def can_act(table: Table, character: Character, seat: Seat) -> bool:
    """Whether a seat can have a character do things. Nobody moves the fallen, and only the Keeper the mad."""
    return not is_down(character.sheet) and (seat.is_keeper or not is_in_keepers_hands(table, character))


def is_ready(tx: Transaction, character: Character) -> bool:
    """Whether `require_ready` would have nothing to say."""
    return can_act(tx, character, tx.seat) and not must_wait(tx, "action", character)


def require_ready(tx: Transaction, character: Character) -> None:
    """Forbid an action to somebody who cannot act, or who has a roll to settle first."""
    if not can_act(tx, character, tx.seat):
        tx.forbid(why_unable(character))
    settle_first(tx, "action", character)


def why_unable(character: Character) -> str:
    name = character.name
    reasons = {
        "dead": _("{name} is dead.", name=name),
        "gone": _("{name} is out of the story.", name=name),
        "dying": _("{name} is dying, and in no state to act.", name=name),
        "unconscious": _("{name} is unconscious, and in no state to act.", name=name),
    }
    if _is_mad_for_good(character):
        madness = _("{name} is permanently insane, and is the Keeper’s to play.", name=name)
    else:
        madness = _("{name} is in a bout of madness, and is the Keeper’s to play.", name=name)
    return next((reason for each, reason in reasons.items() if each in character.sheet.conditions), madness)


class Deed(Command):
    """Something that the command's `character` sets out to do, and so has to be fit for."""

    if TYPE_CHECKING:

        @property
        def character(self) -> str: ...

    def take_place(self, tx: Transaction) -> None:
        require_ready(tx, tx.played_by(tx.seat, self.character))
        self.decide(tx)


def within_reach(table: Table, character: Character, seat: Seat, actions: Iterable[Action]) -> Iterable[Action]:
    """A character's actions, less the deeds of one who cannot act."""
    if can_act(table, character, seat):
        return actions
    return (action for action in actions if not isinstance(action.command, Deed))
