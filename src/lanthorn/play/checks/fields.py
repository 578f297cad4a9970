"""Form fields that many kinds of roll share."""

from lanthorn.language import _
from lanthorn.narration import DIFFICULTY_NAMES
from lanthorn.rules.levels import DIFFICULTIES
from lanthorn.table import (
    CharacterField,
    Choice,
    ChoiceField,
    TextField,
)

WHOM = CharacterField("characters", _("Who"), many=True)
DIFFICULTY = ChoiceField(
    "difficulty", _("Difficulty"), tuple(Choice(each, DIFFICULTY_NAMES[each]) for each in DIFFICULTIES[:3])
)
_EXTRA = ((-2, _("2 penalty")), (-1, _("1 penalty")), (0, _("None")), (1, _("1 bonus")), (2, _("2 bonus")))
BONUS = ChoiceField("bonus", _("Extra dice"), tuple(Choice(*each) for each in _EXTRA))
REASON = TextField("reason", _("What for"), optional=True, rare=True)
