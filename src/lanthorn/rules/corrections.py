"""What a corrected number means for the rest of a sheet. It brings no roll, no loss and no new condition."""

from collections.abc import Collection

from lanthorn.rules.harm.hit_points import killed, most_hp
from lanthorn.rules.layouts import layout_of
from lanthorn.rules.sanity.insanity import INSANITIES
from lanthorn.rules.sheet import Condition, Sheet
from lanthorn.rules.traits import SANITY, trait_value, with_trait

POOLS = ("HP", "MP", SANITY)
"""The values that rise and fall in play, each under a maximum."""

_MAXIMA = {"HP": "HP max", "MP": "MP max"}


def maximum(sheet: Sheet, pool: str) -> int | None:
    return layout_of(sheet).max_san(sheet) if pool == SANITY else trait_value(sheet, _MAXIMA[pool])


def corrected(before: Sheet, sheet: Sheet, stated: Collection[str], *, open_ended: bool) -> Sheet:
    """The sheet within its limits. A pool that was still at its start moves with it, unless it is among the `stated`.

    Hit points or magic points that are stated above their maximum become the maximum where the sheet is `open_ended`,
    or had nothing to derive one from.
    """
    for pool in POOLS:
        if pool not in stated:
            if trait_value(before, pool) == _start(before, pool) and (start := _start(sheet, pool)) is not None:
                sheet = with_trait(sheet, pool, start)
        elif pool in _MAXIMA and _MAXIMA[pool] not in stated and (open_ended or not _has_derived(before, pool)):
            sheet = _with_room(sheet, pool)
    sheet = within_limits(_filled(sheet, may_lack_sanity=_start(before, SANITY) is not None))
    return sheet.without_conditions("permanent insanity") if before.san == 0 and sheet.san else sheet


def with_hp_corrected(before: Sheet, sheet: Sheet) -> Sheet:
    """Without the conditions that more hit points contradict. No major wound leaves more than half."""
    old, new, most = before.hp, sheet.hp, most_hp(sheet)
    if old is None or not new or old == most_hp(before) or (new <= old and new < most):
        return sheet
    if new > old and (old == 0 or new == most or "dying" in before.conditions):
        sheet = sheet.without_conditions("dead", "dying", "unconscious")
    return sheet.without_conditions("major wound", "dying") if 2 * new > most else sheet


def arriving(sheet: Sheet, *, may_lack_sanity: bool) -> Sheet:
    """A sheet from elsewhere, with nothing on it that its own numbers contradict."""
    layout, sheet = layout_of(sheet), _filled(sheet, may_lack_sanity=may_lack_sanity)
    sheet = sheet.but(skills={key: it for key, it in sheet.skills.items() if key not in layout.absent})
    sheet = within_limits(_with_room(_with_room(sheet, "HP"), "MP"))
    return sheet.without_conditions("dying", "major wound") if sheet.hp and sheet.hp == layout.max_hp(sheet) else sheet


def marked(sheet: Sheet, condition: Condition) -> Sheet:
    """With a condition marked by hand, in place of any that cannot go with it."""
    if condition == "dead":
        return killed(sheet)
    rivals = INSANITIES if condition in INSANITIES else ("dead",) if condition in ("dying", "unconscious") else ()
    return sheet.without_conditions(*rivals).with_conditions(condition)


def _filled(sheet: Sheet, *, may_lack_sanity: bool) -> Sheet:
    """A beast has POW, and no Sanity for all that."""
    filled = layout_of(sheet).filled(sheet)
    return filled.but(san=sheet.san) if may_lack_sanity else filled


def _start(sheet: Sheet, pool: str) -> int | None:
    if pool != SANITY:
        return maximum(sheet, pool)
    layout = layout_of(sheet)
    start = layout.starting_san(sheet)
    return None if start is None or sheet.san_loss else min(start, layout.max_san(sheet))


def _has_derived(sheet: Sheet, pool: str) -> bool:
    return maximum(sheet.but(max_hp=None, max_mp=None), pool) is not None


def _excess(sheet: Sheet, pool: str) -> int:
    value, most = trait_value(sheet, pool), maximum(sheet, pool)
    return 0 if value is None or most is None else max(0, value - most)


def _with_room(sheet: Sheet, pool: str) -> Sheet:
    return with_trait(sheet, _MAXIMA[pool], trait_value(sheet, pool) or 0) if _excess(sheet, pool) else sheet


def within_limits(sheet: Sheet) -> Sheet:
    for pool in POOLS:
        if _excess(sheet, pool):
            sheet = with_trait(sheet, pool, maximum(sheet, pool) or 0)
    return sheet
