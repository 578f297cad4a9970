"""Hazards, which slow whoever fails at them, and barriers, which stop them."""

from typing import Literal

from lanthorn.language import Wording, _
from lanthorn.rules.chase.vehicles import DRIVE
from lanthorn.rules.levels import Difficulty
from lanthorn.value import Value

ObstacleKind = Literal["hazard", "barrier"]


class Obstacle(Value, omit_defaults=True):
    name: Wording
    kind: ObstacleKind = "hazard"
    skill: str = "DEX"
    difficulty: Difficulty = "regular"
    damage: str = ""
    """To somebody on foot who fails at a hazard."""
    hp: int | None = None
    """Of a barrier that can be broken."""

    def skill_for(self, *, driving: bool) -> str | None:
        """None for a barrier that no driving gets round."""
        if driving:
            return DRIVE if self.kind == "hazard" or self.skill == DRIVE else None
        return "DEX" if self.skill == DRIVE else self.skill

    def struck(self, damage: int, *, rammed: bool) -> "Obstacle | None":
        """What is left of a barrier."""
        if self.hp is None or damage < self.hp:
            return self.but(hp=self.hp and self.hp - damage)
        return DEBRIS if rammed else None


DEBRIS = Obstacle(_("Debris"))
