"""Keeping what somebody else wrote on a sheet while one person was typing in the same box."""

from collections import Counter
from collections.abc import Sequence


def merged_lines(base: Sequence[str], typed: Sequence[str], now: Sequence[str]) -> list[str]:
    """The typed lines, without those that others have removed since `base`, and followed by those that they have added.

    A line that both have changed is kept in both versions.
    """
    was, ours, theirs = Counter(base), Counter(typed), Counter(now)
    removed, added = (was - theirs) - (was - ours), (theirs - was) - (ours - was)
    return [*_sifted(typed, removed, among=False), *_sifted(now, added, among=True)]


def _sifted(lines: Sequence[str], some: Counter[str], *, among: bool) -> list[str]:
    """The lines that are, or are not, among `some`, each of which counts once."""
    left, kept = some.copy(), []
    for line in lines:
        if (left[line] > 0) == among:
            kept.append(line)
        left[line] -= 1
    return kept
