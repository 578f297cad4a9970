"""The fields of the forms that define a spell or a tome, and the ways to learn a spell."""

from lanthorn.language import _, term
from lanthorn.play.magic.tomes import MYTHOS_RATING
from lanthorn.table import (
    Choice,
    NumberField,
    TextField,
)

SPELL_FIELDS = (
    TextField("name", _("Name", context="of a spell")),
    TextField("mp", _("Magic points"), "1D6+2", optional=True),
    TextField("san", term("Sanity"), "1D4", optional=True),
    TextField("power", _("POW, lost for good"), "5", optional=True, rare=True),
    TextField("text", _("What it does"), long=True, optional=True, hint=_("Whoever learns it can read this.")),
)
TOME_FIELDS = (
    TextField("name", _("Title", context="of a tome")),
    TextField(
        "language",
        _("Language", context="of a tome"),
        _("Latin"),
        optional=True,
        hint=_("Leave it empty for the reader’s own."),
    ),
    TextField("san", _("Sanity cost"), "1D6", optional=True),
    NumberField("initial", _("Mythos for a first reading"), most=99),
    NumberField("full", _("Mythos for a full study"), most=99),
    NumberField("rating", term(MYTHOS_RATING), most=99),
    NumberField("weeks", _("Weeks of study"), 1, 1000),
    TextField(
        "spells", _("Spells in it"), _("Call the Tide; Unbinding"), optional=True, hint=_("Ones that you have defined.")
    ),
)
WAYS_TO_LEARN = (
    Choice("book", _("From a book"), _("2D6 weeks, then a Hard INT roll.")),
    Choice("teacher", _("From a teacher"), _("1D8 days, then a Hard INT roll.")),
    Choice("roll", _("The time has been spent"), _("The roll, now.")),
    Choice("known", _("They simply know it")),
)
