"""Levels of success, and the difficulties that ask for them."""

from typing import Literal

Level = Literal["critical", "extreme", "hard", "regular", "failure", "fumble"]
Difficulty = Literal["regular", "hard", "extreme", "critical"]

LEVELS: tuple[Level, ...] = ("critical", "extreme", "hard", "regular", "failure", "fumble")
"""Best first."""
DIFFICULTIES: tuple[Difficulty, ...] = ("regular", "hard", "extreme", "critical")
"""Easiest first."""

RANK: dict[Level, int] = {"critical": 4, "extreme": 3, "hard": 2, "regular": 1, "failure": 0, "fumble": 0}
"""For comparing levels. The rules do not rank a fumble below a failure."""


def meets(level: Level, difficulty: Difficulty = "regular") -> bool:
    return RANK[level] >= RANK[difficulty]


def needed(value: int, difficulty: Difficulty) -> int:
    """The highest roll that passes."""
    return 1 if difficulty == "critical" else value // {"regular": 1, "hard": 2, "extreme": 5}[difficulty]
