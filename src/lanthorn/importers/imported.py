"""What reading a character gives."""

from lanthorn.rules.hack.stress import Pool
from lanthorn.rules.sheet import Sheet
from lanthorn.value import Value

UNNAMED = "Unnamed"
"""The name of a character whose source gives none."""


class Imported(Value):
    sheet: Sheet
    unread: tuple[str, ...] = ()
    """What the source holds and the sheet does not, each as a sentence."""
    notes: tuple[str, ...] = ()
    """What was converted or assumed on the way, each as a sentence."""
    stress: Pool = ()
    portrait: str = ""
    """A picture that came with it, in base64 and unchecked."""
