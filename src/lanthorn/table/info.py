"""A table's name, preset and settings."""

from typing import Literal

from lanthorn.rules.grading import ExtraDice
from lanthorn.rules.presets import Preset
from lanthorn.rules.pulp.traits import PulpLevel
from lanthorn.table.inputs import Amount, Name
from lanthorn.table.record import Record
from lanthorn.value import Value

TABLE = "table"
"""The id of any record of which a table has only one."""


class Settings(Value, forbid_unknown_fields=True, cache_hash=True):
    """Each feature words the settings that it heeds, and a preset offers only those of its features."""

    typed_dice: bool = False
    ranges: Name = ""
    """Which rolls are criticals and fumbles. Empty for the preset's own."""
    extra_dice: ExtraDice | Literal[""] = ""
    luck_spending: bool = True
    show_odds: bool = True
    skill_cap: Amount | None = None
    hardening: bool = False
    harm: Literal["hit-points", "wounds"] = "hit-points"
    magic_points: bool = True
    rising_retries: bool = False
    empathy: bool = False
    pulp_level: PulpLevel = "standard"


class TableInfo(Record, tag="info"):
    name: str
    preset: Preset
    settings: Settings
    salt: str
    """Goes into every id, so that ids tell a player nothing about what they have not seen."""
    invitation: int = 0
    """Changes at each renewal. The invite is derived from it, and is itself never stored."""
    locked: bool = False
    screening: str = ""
    """The same for the shared screen's link."""

    undoable = False
