"""The arithmetic of magic points and tomes, and what goes wrong with a forced spell."""

from lanthorn.language import _

MISHAPS = (
    _("Every flame nearby stands still, turns green and goes out."),
    _("The caster bleeds from the nose and ears, and the drops fall sideways."),
    _("All glass within earshot cracks, spectacles and watch faces too."),
    _("The caster’s voice goes on reciting for a minute after the mouth has shut."),
    _("Food rots, water turns to brine, and small animals lie down and die."),
    _("The caster’s shadow tears loose, and is not back until dawn."),
    _("The spell also falls on somebody whom the caster would have spared."),
    _("Something far away stops what it is doing, and starts toward this place."),
)
"""Lanthorn's own. The log keeps the number of an entry, so each keeps its place."""


def overspent(cost: int, magic_points: int) -> int:
    """The part of a cost that comes off hit points."""
    return max(0, cost - magic_points)


def hourly_return(power: int) -> int:
    return 3 if power > 200 else 2 if power > 100 else 1


def study_weeks(listed: int, earlier_studies: int) -> int:
    """Each study of a tome takes twice as long as the last."""
    return listed << earlier_studies


def study_gain(mythos: int, rating: int, initial: int, full: int) -> int:
    """A tome has less to teach a reader who already knows as much as it does."""
    return full if mythos < rating else initial
