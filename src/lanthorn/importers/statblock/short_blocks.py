"""Stat blocks that give little more than a name, hit points and an attack."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from lanthorn.importers.statblock.patterns import HARMS
from lanthorn.importers.statblock.titles import title_before
from lanthorn.importers.statblock.tokens import StatField, StatRating, StatToken

_WORDS = re.compile(r" ?[a-z]| ?(?:以[上下]|[时時点點])")
_REACH = 300
"""How far from its hit points a block's attack may be."""


def bare_cores(
    text: str, tokens: list[StatToken], runs: list[list[StatField]], cores: list[list[StatField]]
) -> Iterator[list[StatField]]:
    """The runs of fields whose hit points are no other block's. A door has those too, but no attack and no DEX."""
    starts = [token.start for token in tokens]
    spare = _spare(runs, cores)
    bounds = sorted([*(run[0].start for run in (*spare, *cores)), len(text)])
    for run in spare:
        start, end = run[0].start, min(run[-1].end + _REACH, bounds[bisect_left(bounds, run[0].start) + 1])
        at = bisect_left(starts, start)
        following = tokens[at : bisect_left(starts, end)]
        alive = any(map(_shows_life, following)) or HARMS.search(text, start, end)
        in_a_sentence = bool(_WORDS.match(text, run[-1].cells[-1].end)) and run[-1].label == "HP"
        if not alive or in_a_sentence or not title_before(text, tokens[at - 1].end if at else 0, start):
            continue
        # Under a whole block, "Tentacle: HP 5" is a part of that creature.
        if text[max(0, start - 2) : start].rstrip("| ").endswith("\n") or not cores or start < cores[0][0].start:
            yield run


def _spare(runs: list[list[StatField]], cores: list[list[StatField]]) -> list[list[StatField]]:
    """A block with no hit points among its characteristics takes the first after them, or else the last before."""
    held = {id(each) for core in cores for each in core}
    free = [run for run in runs if id(run[0]) not in held and any(_is_hit_points(each) for each in run)]
    starts = [run[0].start for run in free]
    taken: set[int] = set()
    for core, following in zip(cores, [*cores[1:], None], strict=False):
        if all(each.label != "HP" for each in core):
            at = bisect_left(starts, core[0].start)
            after = at < len(free) and (following is None or starts[at] < following[0].start)
            taken.add(at if after else at - 1)
    inside = [(core[0].start, core[-1].end) for core in cores]
    return [run for at, run in enumerate(free) if at not in taken and not _is_within(starts[at], inside)]


def _shows_life(token: StatToken) -> bool:
    if isinstance(token, StatField):
        return token.marked and token.label in ("DEX", "INT", "POW")
    return isinstance(token, StatRating) and bool(token.weapons)


def _is_hit_points(field: StatField) -> bool:
    return field.label == "HP" and field.marked and field.cells[0].value.isdigit()


def _is_within(place: int, spans: list[tuple[int, int]]) -> bool:
    at = bisect_left(spans, (place, 0))
    return at > 0 and place < spans[at - 1][1]
