"""Who is to roll, and whether they are fit to."""

from lanthorn.language import _
from lanthorn.play.acting import require_ready, why_unable
from lanthorn.play.checks.check import CheckSpec, is_beyond, takes_effort
from lanthorn.play.checks.rolling import prepared
from lanthorn.refusal import Refusal
from lanthorn.rules.harm.hit_points import is_down
from lanthorn.table import (
    Character,
    Table,
    Transaction,
)


def require_fit_to_roll(tx: Transaction, character: Character, check: CheckSpec) -> None:
    """For a roll that a character makes unasked."""
    if character.is_lost or takes_effort(prepared(tx, check)[0].trait):
        require_ready(tx, character)


def require_conscious(tx: Transaction, character: Character, check: CheckSpec) -> None:
    """For a roll that is asked of a character."""
    if "dead" in character.sheet.conditions:
        raise Refusal(why_unable(character), "conflict")
    if is_beyond(character, prepared(tx, check)[0].trait):
        tx.forbid(why_unable(character))


def chosen(table: Table, ids: tuple[str, ...]) -> list[Character]:
    """The characters that the Keeper picked, or the whole party."""
    characters = [table.find(Character, each) for each in dict.fromkeys(ids)] or table.party()
    if not characters:
        raise Refusal(_("There are no investigators yet."), "no-character")
    return characters


def witnesses(table: Table, ids: tuple[str, ...]) -> list[Character]:
    """The characters that the Keeper picked, or all of the party who are conscious."""
    characters = [each for each in chosen(table, ids) if ids or not is_down(each.sheet)]
    if not characters:
        raise Refusal(_("Every investigator is down. Name whoever is to roll even so."), "no-character")
    return characters
