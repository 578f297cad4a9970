"""What each rule set allows in making an investigator, and what age does."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from lanthorn.rules.layout import Layout
from lanthorn.rules.layouts import HACK, SEVENTH
from lanthorn.value import Value

Method = Literal["rolled", "quick", "points", "typed"]
SkillMethod = Literal["points", "quick"]

QUICK_SCORES = (80, 70, 60, 60, 50, 50, 50, 40)
BOUGHT_POINTS = 460
QUICK_SKILLS = (70, 60, 60, 50, 50, 50, 40, 40, 40)
HOBBIES, HOBBY_POINTS = 4, 20
YOUNGEST, OLDEST = 15, 89


class AgeBand(Value):
    until: int
    checks: int = 0
    """Chances to improve EDU."""
    loss: int = 0
    """Points to take from `weakened`, shared out as the player likes."""
    looks: int = 0
    weakened: tuple[str, ...] = ("STR", "CON", "DEX")
    youthful: bool = False
    """Five less EDU, and the better of two Luck rolls."""


@dataclass(frozen=True)
class Recipe:
    layout: Layout
    dice: Mapping[str, str]
    """The roll for each characteristic."""
    methods: tuple[Method, ...]
    limits: tuple[int, int]
    """Of a characteristic that is bought or typed."""
    skill_methods: tuple[SkillMethod, ...]
    ages: tuple[AgeBand, ...] = ()
    """Empty if age changes nothing."""
    luck: str = "3D6*5"


SEVENTH_RECIPE = Recipe(
    SEVENTH,
    {name: "(2D6+6)*5" if name in ("SIZ", "INT", "EDU") else "3D6*5" for name in SEVENTH.characteristics},
    methods=("rolled", "quick", "points"),
    limits=(15, 90),
    skill_methods=("points", "quick"),
    ages=(
        AgeBand(19, loss=5, weakened=("STR", "SIZ"), youthful=True),
        AgeBand(39, checks=1),
        AgeBand(49, checks=2, loss=5, looks=5),
        AgeBand(59, checks=3, loss=10, looks=10),
        AgeBand(69, checks=4, loss=20, looks=15),
        AgeBand(79, checks=4, loss=40, looks=20),
        AgeBand(OLDEST, checks=4, loss=80, looks=25),
    ),
)

# The Hack's text has no rules for creation. These are house rulings, which give about the Sanity that it expects.
HACK_RECIPE = Recipe(
    HACK,
    dict.fromkeys(HACK.characteristics, "3D10+15"),
    methods=("rolled", "typed"),
    limits=(18, 45),
    skill_methods=("quick",),
)
