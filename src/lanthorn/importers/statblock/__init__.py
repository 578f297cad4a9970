"""Stat blocks, as they come out of a scenario's PDF or stand in a Keeper's notes.

`tidying` mends the text, `scanner` finds what it says, `blocks` divides that among the characters with the help of
`titles`, and `characters` makes their sheets.
"""

import re
import unicodedata
from itertools import islice

from lanthorn.importers.imported import ImportedCharacter
from lanthorn.importers.statblock.blocks import find_blocks
from lanthorn.importers.statblock.characters import characters
from lanthorn.importers.statblock.european import is_european_block
from lanthorn.importers.statblock.patterns import LABEL, VITAL
from lanthorn.importers.statblock.tidying import tidied

__all__ = ["read_stat_blocks"]

# A characteristic or hit points before a figure, or in a row of labels: cheap to look for, and in every stat block.
_SIGN = re.compile(rf"{VITAL.pattern}(?: ?\([^()]{{1,20}}\))?[\W_]*+(?:[0-9]|{LABEL.pattern})", re.IGNORECASE)


def read_stat_blocks(text: str, most: int | None = None) -> list[ImportedCharacter]:
    """The characters of a text's stat blocks, or the first `most`. It never refuses: prose gives an empty list."""
    plain = unicodedata.normalize("NFKC", text)
    if not (_SIGN.search(plain) or is_european_block(plain)):
        return []
    text = tidied(text)
    return list(islice(characters(text, find_blocks(text)), most))
