"""Looking up how much Sanity a character has lost today, and to each kind of creature."""

from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.table import Character, Table


def exposure_of(table: Table, character: Character) -> Exposure:
    return table.get(Exposure, character.id) or Exposure(character.id)
