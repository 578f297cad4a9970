"""The things that a stat block says, each with its place in the text."""

from dataclasses import dataclass, field

from lanthorn.importers.attacks import ImportedAttack


@dataclass
class StatToken:
    start: int
    end: int
    for_pulp: bool = field(default=False, kw_only=True)
    """Whether it is among a second set of figures, under a heading such as `Pulp Combat`."""


@dataclass
class StatCell:
    value: str
    """Empty for a dash."""
    end: int
    most: str = ""
    """The 13 of `10/13`."""
    span: str = ""
    """The `-17` of an average given as `16-17`."""


@dataclass
class StatField(StatToken):
    """A label and its values, one for each column."""

    label: str
    cells: list[StatCell]
    marked: bool
    """Whether it has a colon or starts a line, as a mention in prose does not."""
    roll: str = ""
    remark: str = ""


@dataclass
class StatSection(StatToken):
    kind: str
    remark: str = ""


@dataclass
class StatRating(StatToken):
    """A skill or an attack."""

    name: str
    chances: list[int]
    """One for each column, and none for a weapon that is given only its damage."""
    form: str
    """Which of a creature's forms it is for, if its section says."""
    halved: bool
    weapons: list[ImportedAttack] = field(default_factory=list)
