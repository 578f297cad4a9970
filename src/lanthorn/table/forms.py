"""Actions as data. The page draws any of them as a button and a form, so it never needs to know a rule set."""

from typing import Literal

from lanthorn.table.command import Command
from lanthorn.value import Value


class _Named(Value, tag_field="type", omit_defaults=True):
    name: str
    """The field of the command that this fills. The command's own value is the default."""
    label: str


class _Field(_Named, kw_only=True):
    hint: str = ""
    rare: bool = False
    """Folded away until asked for."""


class TextField(_Field, tag="words"):
    example: str = ""
    long: bool = False
    optional: bool = False


class NumberField(_Field, tag="number"):
    least: int = 0
    most: int = 1_000_000
    optional: bool = False


class FlagField(_Field, tag="flag"):
    pass


class DateField(_Field, tag="date"):
    """Sent as 1926-10-16."""


class Choice(Value, omit_defaults=True):
    value: str | int | None
    label: str
    hint: str = ""
    die: int | None = None
    """Draws a die of this size beside the label."""


class ChoiceField(_Field, tag="pick"):
    choices: tuple[Choice, ...]


class CharacterField(_Field, tag="who"):
    """The id of a character that the viewer knows, or with `many` a list of them."""

    among: Literal["party", "npcs", "anyone", "foes"] = "party"
    """Foes are anyone, with the NPCs first."""
    many: bool = False
    besides: str = ""
    """A character who is not offered."""
    newcomers: tuple[Choice, ...] = ()
    """Offered too, though they are not at the table yet."""


class TraitField(_Field, tag="trait"):
    """The name of a skill or characteristic, completed as it is typed."""

    optional: bool = False
    skills_only: bool = False


Field = TextField | NumberField | FlagField | DateField | ChoiceField | CharacterField | TraitField

Group = Literal["Rolls", "Mind", "Body", "Fight", "Magic", "Growth", "Story", "Time", "Cast", "Table"]


class Action(Value, omit_defaults=True):
    """Something that a seat can do. With no fields it takes one tap."""

    label: str
    command: Command
    fields: tuple[Field, ...] = ()
    group: Group = "Table"
    hint: str = ""
    """What it does or costs. With `confirm`, the question that is asked first."""
    often: bool = False
    """Gets a button in plain sight. The rest are in a menu and the command palette."""
    rolls: bool = False
    """Real dice can be typed for it."""
    confirm: bool = False
