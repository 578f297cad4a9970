"""The extra dice that somebody's own state puts on their rolls, whatever the roll is for."""

from lanthorn.rules.sheet import Sheet
from lanthorn.rules.skills import is_combat
from lanthorn.rules.traits import LUCK, SANITY, is_skill, trait_named


def phobia_dice(sheet: Sheet, name: str, *, forced: bool) -> int:
    """For somebody who faces their phobia. `forced` is for a roll that a rule calls for."""
    trait = trait_named(sheet, name) or name
    if trait in (SANITY, LUCK) or is_combat(trait):
        return 0
    return 0 if forced and not is_skill(sheet, trait) else -1  # Clinging to life is not something that one does.
