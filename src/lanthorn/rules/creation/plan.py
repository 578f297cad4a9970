"""All that a person chooses in making an investigator. A plan may be unfinished, or against the rules."""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.rules.creation.recipe import Method, SkillMethod
from lanthorn.rules.sheet import Era
from lanthorn.value import Value

Step = Literal[
    "person",
    "archetype",
    "scores",
    "age",
    "talents",
    "occupation",
    "training",
    "archetype_points",
    "interests",
    "belongings",
    "story",
    "finish",
]

_Name = Annotated[str, Meta(max_length=80)]
_Text = Annotated[str, Meta(max_length=8_000)]
_Names = Annotated[tuple[_Name, ...], Meta(max_length=100)]
_Points = Annotated[dict[_Name, Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=100)]


class Plan(Value, omit_defaults=True):
    step: Step = "person"
    """The one that is open."""

    name: _Name = ""
    pronouns: _Name = ""
    residence: _Name = ""
    birthplace: _Name = ""
    era: Era = "1920s"
    age: Annotated[int, Meta(ge=0, le=999)] = 30

    method: Method = "rolled"
    scores: _Points = {}
    """Bought or typed."""
    score_order: _Names = ()
    """For quick-fire, best first."""
    ageing: _Points = {}

    occupation: _Name = ""
    title: _Name = ""
    """What the sheet calls the occupation, if not by its own name."""
    aptitude: _Name = "EDU"
    """What an occupation of one's own takes its points from, beside EDU."""
    picks: Annotated[dict[_Name, _Name], Meta(max_length=8)] = {}
    """The skill for each open place in the occupation, by the number of the place."""

    skill_method: SkillMethod = "points"
    training: _Points = {}
    interests: _Points = {}
    skill_order: _Names = ()
    hobbies: _Names = ()

    weapons: _Names = ()
    gear: _Text = ""
    """One thing to a line."""
    backstory: Annotated[dict[_Name, _Text], Meta(max_length=20)] = {}
    portrait: _Name | None = None
    # A Pulp hero's.
    archetype: _Name = ""
    core: _Name = ""
    archetype_points: _Points = {}
    talents: _Names = ()
    talent_skills: Annotated[dict[_Name, _Name], Meta(max_length=8)] = {}
    """For each talent that goes with a skill."""
