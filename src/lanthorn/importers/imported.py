"""What reading a character gives."""

from lanthorn.importers.play_state import PlayState
from lanthorn.rules.sheet import Sheet
from lanthorn.value import Value

UNNAMED = "Unnamed"  # plain: a preview translates it
"""The name of a character whose source gives none."""


class ImportedCharacter(Value):
    sheet: Sheet
    unread: tuple[str, ...] = ()
    """What the source holds and the sheet does not, each as a sentence."""
    notes: tuple[str, ...] = ()
    """What was converted or assumed on the way, each as a sentence."""
    margins: PlayState = PlayState()
    portrait: str = ""
    """A picture that came with it, in base64 and unchecked."""
