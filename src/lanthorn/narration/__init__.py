"""The shapes that events are worded in, for the page, the API and the chronicle alike."""

from lanthorn.language import listed
from lanthorn.narration.line import Line, RollCard, Style
from lanthorn.narration.phrases import DIFFICULTY_NAMES, LEVEL_NAMES, extra_dice, with_reason
from lanthorn.narration.rolls import cards_of, check_card, formula_card

__all__ = [
    "DIFFICULTY_NAMES",
    "LEVEL_NAMES",
    "Line",
    "RollCard",
    "Style",
    "cards_of",
    "check_card",
    "extra_dice",
    "formula_card",
    "listed",
    "with_reason",
]
