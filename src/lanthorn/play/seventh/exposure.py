"""Looking up what a mind has been through."""

from lanthorn.rules.seventh.exposure import Exposure
from lanthorn.table import Character, Table


def exposure_of(table: Table, character: Character) -> Exposure:
    return table.get(Exposure, character.id) or Exposure(character.id)
