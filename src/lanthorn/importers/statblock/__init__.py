"""Stat blocks, as they come out of a scenario's PDF or stand in a Keeper's notes.

`layout` mends the text, `tokens` finds what it says, `blocks` divides that among the characters with the help of
`titles`, and `characters` makes their sheets.
"""

import re
import unicodedata
from itertools import islice

from lanthorn.importers.imported import Imported
from lanthorn.importers.statblock.blocks import find_blocks
from lanthorn.importers.statblock.characters import characters
from lanthorn.importers.statblock.layout import tidied
from lanthorn.importers.statblock.patterns import CHARACTERISTIC

__all__ = ["read_stat_blocks"]

_DIGIT = re.compile(r"\d")


def read_stat_blocks(text: str, most: int | None = None) -> list[Imported]:
    """The characters of a text's stat blocks, or the first `most`. It never refuses: prose gives an empty list."""
    if not _DIGIT.search(text) or len(CHARACTERISTIC.findall(unicodedata.normalize("NFKC", text))) < 2:
        return []
    text = tidied(text)
    return list(islice(characters(text, find_blocks(text)), most))
