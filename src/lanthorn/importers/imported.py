"""What reading a character gives."""

from typing import Annotated

from msgspec import Meta

from lanthorn.importers.limits import MAX_PHRASE
from lanthorn.rules.hack.stress import Pool
from lanthorn.rules.sheet import MAX_SKILLS, Sheet
from lanthorn.value import Value

UNNAMED = "Unnamed"  # plain: a preview translates it
"""The name of a character whose source gives none."""


_Skills = Annotated[tuple[str, ...], Meta(max_length=MAX_SKILLS)]


class ImportedDebt(Value):
    die: int
    item: Annotated[str, Meta(max_length=MAX_PHRASE)]


class PlayState(Value, omit_defaults=True):
    """What play has pencilled beside a sheet, and travels with it."""

    ticks: _Skills = ()
    """Skills that have been rolled with success since they last grew."""
    crosses: _Skills = ()
    """Skills that have been failed, which the Hack marks too."""
    stress: Pool = ()
    debts: tuple[ImportedDebt, ...] = ()


class ImportedCharacter(Value):
    sheet: Sheet
    unread: tuple[str, ...] = ()
    """What the source holds and the sheet does not, each as a sentence."""
    notes: tuple[str, ...] = ()
    """What was converted or assumed on the way, each as a sentence."""
    margins: PlayState = PlayState()
    portrait: str = ""
    """A picture that came with it, in base64 and unchecked."""
