"""Wording the reasons for an attack's bonus and penalty dice."""

from lanthorn.language import _, joined, term
from lanthorn.narration import DIFFICULTY_NAMES, extra_dice
from lanthorn.rules.fight.modifiers import AttackModifiers, Obstacle, Reasons

_REASONS = {
    "far": _("long range"),
    "farthest": _("very long range"),
    "outnumbered": _("outnumbered"),
    "surprise": _("surprise", context="why an attack has extra dice"),
    "target prone": _("target prone"),
    "larger Build": _("larger Build"),
    "ruling": _("ruling", context="why an attack has extra dice"),
    "point blank": _("point blank"),
    "aimed": _("aimed", context="why an attack has extra dice"),
    "large target": _("large target"),
    "firing prone": _("firing prone"),
    "dived for cover": _("dived for cover"),
    "half hidden": _("half hidden"),
    "fast target": _("fast target"),
    "small target": _("small target"),
    "into a melee": _("into a melee"),
    "loaded in haste": _("loaded in haste"),
    "several shots": _("several shots"),
    "later volley": _("later volley"),
    "on the move": _("on the move"),
    "tyre": _("at a tyre"),
    "care": _("taking care"),
    "speed": _("accelerating"),
    "guided": _("guided by a passenger"),
    "battered": _("damaged vehicle"),
    "two weapons": _("two weapons"),
}

OBSTACLES: dict[Obstacle, str] = {
    "size": _("The target is too large for a manoeuvre."),
    "range": _("The target is out of range."),
    "difficulty": _("The shot is too hard."),
}


def reasons_in_words(reasons: Reasons) -> tuple[str, ...]:
    """As in “point blank +1”."""
    return tuple(
        joined(" ", (_REASONS.get(code) or term(code), f"{dice:+}".replace("-", "−") if dice else ""))
        for code, dice in reasons
    )


def terms_in_words(terms: AttackModifiers) -> str:
    """Empty for an attack with nothing for or against it."""
    if terms.impossible:
        return OBSTACLES[terms.impossible]
    if not terms.reasons:
        return ""
    difficulty = "" if terms.difficulty == "regular" else DIFFICULTY_NAMES[terms.difficulty]
    dice = joined(", ", (difficulty, extra_dice(terms.bonus))) or _("No extra dice")
    return _("{dice}: {reasons}", dice=dice, reasons=joined(", ", reasons_in_words(terms.reasons)))
