"""What is written on a character's sheet. What follows from it is worked out by its `Layout`."""

from typing import Literal

from lanthorn.rules.pulp.traits import PulpTraits
from lanthorn.value import Value

Era = Literal["1920s", "modern"]
Condition = Literal[
    "major wound",
    "unconscious",
    "dying",
    "dead",
    "prone",
    "temporary insanity",
    "indefinite insanity",
    "permanent insanity",
    "gone",
]
_LOST: frozenset[Condition] = frozenset({"dead", "permanent insanity", "gone"})

MAX_SKILLS = 400
MAX_HEADINGS = 40
MAX_NAME = 80
MAX_WEAPONS = 50

ORDINARY = 50
"""A characteristic of somebody of whom nothing is known."""

SCARS = "Injuries and scars"
PHOBIAS_AND_MANIAS = "Phobias and manias"
BACKSTORY = (
    "Why I am here",
    "Description",
    "Beliefs",
    "Significant people",
    "Meaningful places",
    "Treasured possessions",
    "Traits",
    SCARS,
    PHOBIAS_AND_MANIAS,
    "Tomes and spells",
    "Strange encounters",
)
"""The usual headings. A sheet may have others."""


class Weapon(Value):
    name: str
    skill: str
    damage: str
    """A formula, in which `DB` is the damage bonus. A shotgun has one for each range: `4D6/2D6/1D6`."""
    impales: bool = False
    ranges: tuple[int, ...] = ()
    """Base range in yards, or a shotgun's three. Empty for a melee weapon."""
    shots: int = 1
    """The most single shots in a round."""
    automatic: bool = False
    capacity: int | None = None
    malfunction: int | None = None


class Sheet(Value, omit_defaults=True):
    name: str
    layout: Literal["seventh", "pulp", "hack"] = "seventh"
    era: Era = "1920s"
    occupation: str = ""
    age: int | None = None
    pronouns: str = ""
    residence: str = ""
    birthplace: str = ""

    characteristics: dict[str, int] = {}
    skills: dict[str, int] = {}
    """By English name, as in `Fighting (Brawl)`. A skill left out is at its base."""

    # Current values. A creature may have none.
    hp: int | None = None
    mp: int | None = None
    san: int | None = None
    luck: int | None = None
    conditions: tuple[Condition, ...] = ()

    # Stated values, which stand in place of derived ones.
    max_hp: int | None = None
    max_mp: int | None = None
    damage_bonus: str | None = None
    build: int | None = None
    move: int | None = None

    armour: int = 0
    attacks: int = 1
    san_loss: str | None = None
    """What it costs to see this creature, such as `0/1D6`."""

    weapons: tuple[Weapon, ...] = ()
    gear: tuple[str, ...] = ()
    cash: str = ""
    assets: str = ""
    spending: str = ""
    backstory: dict[str, str] = {}
    pulp: PulpTraits = PulpTraits()

    def __hash__(self) -> int:
        """By what most often tells two sheets apart, since a dict has no hash. It lets a look-up be cached."""
        return hash((self.name, self.hp, self.san, self.conditions))

    @property
    def kind(self) -> str:
        """The name that its copies share: Ghoul 2 is a Ghoul."""
        return self.name.rstrip("0123456789 ") or self.name

    @property
    def is_lost(self) -> bool:
        """Dead, mad for good or gone from the story."""
        return not _LOST.isdisjoint(self.conditions)

    def with_backstory(self, heading: str, line: str) -> "Sheet":
        """With one more line under a heading, unless it is there already."""
        lines = self.backstory.get(heading, "").splitlines()
        return self if line in lines else self.but(backstory=self.backstory | {heading: "\n".join((*lines, line))})

    def with_conditions(self, *added: Condition) -> "Sheet":
        return self.but(conditions=tuple(dict.fromkeys((*self.conditions, *added))))

    def without_conditions(self, *removed: Condition) -> "Sheet":
        return self.but(conditions=tuple(each for each in self.conditions if each not in removed))
