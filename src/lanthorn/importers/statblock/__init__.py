"""Stat blocks, as they come out of a scenario's PDF or stand in a Keeper's notes.

`layout` mends the text, `tokens` finds what it says, `blocks` divides that among the characters with the help of
`titles`, and `characters` makes their sheets.
"""

import re
import unicodedata

from lanthorn.importers.imported import Imported
from lanthorn.importers.statblock.blocks import find_blocks
from lanthorn.importers.statblock.characters import characters
from lanthorn.importers.statblock.layout import tidied
from lanthorn.importers.statblock.patterns import CHARACTERISTIC

__all__ = ["read_stat_blocks"]

_DIGIT = re.compile(r"\d")


def read_stat_blocks(text: str) -> list[Imported]:
    """Every character whose stat block is in a text. It never refuses: prose gives an empty list."""
    if not _DIGIT.search(text) or len(CHARACTERISTIC.findall(unicodedata.normalize("NFKC", text))) < 2:
        return []
    text = tidied(text)
    return list(characters(text, find_blocks(text)))
