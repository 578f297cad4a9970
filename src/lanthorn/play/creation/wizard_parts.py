"""The wizard's steps as data. The page draws these few shapes, and never learns which rules it is following.

The name of a skill or a characteristic comes back in the plan, so it is sent in English, and the page translates it.
"""

from lanthorn.narration import RollCard
from lanthorn.table import Action, Choice
from lanthorn.value import Value


class _Part(Value, tag_field="type", omit_defaults=True):
    label: str


class _Input(_Part):
    field: str
    """The field of the plan that this fills."""


class TextPart(_Input, tag="text"):
    value: str | int
    key: str = ""
    """The entry that it fills, where the field is a dict."""
    long: bool = False
    hint: str = ""


class ChoicePart(_Input, tag="choice"):
    value: str
    choices: tuple[Choice, ...]


class SkillPart(_Input, tag="skill"):
    """One skill, from a list or by any other name."""

    key: str
    value: str
    skills: tuple[str, ...]


class PointsRow(Value):
    name: str
    base: int
    points: int
    most: int
    """The most points that the rules let it take."""
    note: str = ""


class PointsPart(_Input, tag="points"):
    rows: tuple[PointsRow, ...]
    budget: int | None
    stride: int
    subtracts: bool = False
    searchable: bool = False
    """Rows can be filtered by name, and a new name added."""


class RankPart(_Input, tag="rank"):
    """Fixed values, to be swapped between names. It fills its field with the names, best first."""

    values: dict[str, int]


class TicksPart(_Input, tag="ticks"):
    ticked: tuple[str, ...]
    choices: tuple[Choice, ...]
    most: int | None = None
    searchable: bool = False


class DicePart(_Part, tag="dice"):
    cards: tuple[RollCard, ...]
    throw: Action | None


class FactsPart(_Part, tag="facts"):
    facts: tuple[tuple[str, str], ...]
    """Each label, with its value."""


class PortraitPart(_Part, tag="portrait"):
    picture: str | None


WizardPart = TextPart | ChoicePart | SkillPart | PointsPart | RankPart | TicksPart | DicePart | FactsPart | PortraitPart
