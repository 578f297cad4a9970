"""What a phrase of a module does when it is clicked."""

from typing import Literal

from lanthorn.rules.levels import Difficulty
from lanthorn.value import Value


class Node(Value, tag_field="type"):
    """A part of the text, which says in JSON what kind of part it is: `paragraph`, `live-check`."""


class LiveCheck(Node, tag="live-check", omit_defaults=True):
    trait: str
    """The English name of a skill or characteristic."""
    difficulty: Difficulty = "regular"
    finds: str = ""
    """For a perception roll, a first draft of what to tell a table that has no such roll."""
    card: str | None = None
    """The clue or handout that the roll leads to."""
    bonus: int = 0
    """Bonus dice, or penalty dice if negative."""
    alternative: bool = False
    """Whether it may be rolled instead of the check before it: the second of "History or Occult"."""
    second: str = ""
    """The other skill of a combined roll."""
    need: Literal["all", "any"] = "all"
    against: str = ""
    """The other side's skill, in an opposed roll."""
    group: bool = False
    """Whether one roll stands for the whole party."""


class LiveSanity(Node, tag="live-sanity"):
    success: str
    failure: str
    creature: str = ""
    """The kind of creature whose loss it is, if the text makes that plain."""


class LiveDamage(Node, tag="live-damage"):
    formula: str


class LiveReward(Node, tag="live-reward"):
    """Sanity gained."""

    formula: str


class LiveHealing(Node, tag="live-healing"):
    """Hit points gained."""

    formula: str


class LiveMythos(Node, tag="live-mythos"):
    """Cthulhu Mythos gained."""

    formula: str


class LiveDice(Node, tag="live-dice"):
    """Any other dice, as in "1D4 hours"."""

    formula: str


class SectionLink(Node, tag="section-link"):
    section: str | None
    """None where the link dangles."""


class WebLink(Node, tag="web-link"):
    url: str
    """Always http or https."""


Live = LiveCheck | LiveSanity | LiveDamage | LiveReward | LiveHealing | LiveMythos | LiveDice
Behaviour = Live | SectionLink | WebLink
