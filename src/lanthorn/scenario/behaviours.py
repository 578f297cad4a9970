"""What a phrase of a module does when it is clicked."""

import re

from lanthorn.rules.levels import Difficulty
from lanthorn.value import Value


class Node(Value, tag_field="type", tag=lambda name: re.sub(r"\B(?=[A-Z])", "-", name).lower()):
    """A part of the text, which says in JSON what kind of part it is: `paragraph`, `live-check`."""


class LiveCheck(Node):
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


class LiveSanity(Node):
    success: str
    failure: str
    creature: str = ""
    """The kind of creature whose loss it is, if the text makes that plain."""


class LiveDamage(Node):
    formula: str


class LiveDice(Node):
    """Any other dice, as in "1D4 hours"."""

    formula: str


class SectionLink(Node):
    section: str | None
    """None where the link dangles."""


class WebLink(Node):
    url: str
    """Always http or https."""


Behaviour = LiveCheck | LiveSanity | LiveDamage | LiveDice | SectionLink | WebLink
