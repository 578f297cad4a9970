"""What play has pencilled beside a sheet, and travels with it. This is part of the format of an exported file.

It names no id and no hour of any table: times are counted from the moment of export.
"""

from typing import Annotated, Literal

from msgspec import Meta

from lanthorn.importers.limits import MAX_NUMBER, MAX_PHRASE, MAX_TEXT
from lanthorn.rules.hack.stress import Pool
from lanthorn.rules.sheet import MAX_NAME, MAX_SKILLS, MAX_WEAPONS
from lanthorn.value import Value

MAX_WORKS = 200
MAX_CREATURES = 500

_Phrase = Annotated[str, Meta(max_length=MAX_PHRASE)]
_Phrases = Annotated[tuple[_Phrase, ...], Meta(max_length=MAX_SKILLS)]
_Name = Annotated[str, Meta(max_length=MAX_NAME)]
_Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
_Tally = Annotated[int, Meta(ge=0, le=10**12)]
"""What play adds to, so that it can pass any number that may be typed."""
_Hours = _Tally
_Percent = Annotated[int, Meta(ge=0, le=99)]


class ImportedDebt(Value):
    die: int
    item: _Phrase


class ImportedGun(Value, omit_defaults=True):
    spent: _Count = 0
    jammed: bool = False
    work_left: _Count | None = None


class ImportedSpell(Value, omit_defaults=True):
    name: _Name
    mp: _Name = "0"
    san: _Name = "0"
    power: _Name = "0"
    text: Annotated[str, Meta(max_length=MAX_TEXT)] = ""
    known: bool = True
    """If not, it is being learned, or stands in one of the tomes."""
    cast: bool = False
    hours_to_go: _Hours | None = None


class ImportedTome(Value, omit_defaults=True):
    name: _Name
    language: _Name = ""
    san: _Name = "0"
    initial: _Percent = 0
    full: _Percent = 0
    rating: _Percent = 0
    weeks: Annotated[int, Meta(ge=1, le=1000)] = 1
    spells: Annotated[tuple[_Count, ...], Meta(max_length=MAX_WORKS)] = ()
    """Places in the list of spells."""
    studies: Annotated[int, Meta(ge=0, le=30)] | None = None
    """None until it has been read."""
    hours_to_go: _Hours | None = None


class ImportedInjury(Value, omit_defaults=True):
    hours_ago: _Hours | None = None
    treated: _Phrases = ()
    stable: bool = False
    fresh: bool = False


class ImportedWounds(Value, omit_defaults=True):
    harm: _Tally = 0
    hours_ago: _Hours = 0
    tended: bool = False
    stable: bool = False
    oldest_hours_ago: _Hours | None = None


class ImportedSuffocation(Value, omit_defaults=True):
    formula: _Name
    exerting: bool = False
    choking: bool = False


class ImportedBout(Value, omit_defaults=True):
    secrecy: Literal["public", "masked", "shared", "blind", "secret"] = "public"
    form: Annotated[int, Meta(ge=1, le=10)] | None = None
    summarised: bool = False
    left: _Tally = 0
    unexplained: bool = False


class ImportedCourse(Value, omit_defaults=True):
    kind: Literal["therapy", "private", "institution"]
    hours_ago: _Hours = 0
    skill: _Count | None = None


class BodyState(Value, omit_defaults=True):
    injury: ImportedInjury | None = None
    wounds: ImportedWounds | None = None
    suffocation: ImportedSuffocation | None = None
    rest: bool = False
    squalor: bool = False


class MindState(Value, omit_defaults=True):
    bout: ImportedBout | None = None
    sane_in: _Hours | None = None
    mythos_insanities: _Tally = 0
    facing_phobia: bool = False
    sceptic: bool = False
    day_start: _Count = 0
    day_lost: _Tally = 0
    creatures: Annotated[dict[_Phrase, _Tally], Meta(max_length=MAX_CREATURES)] = {}
    """Sanity lost to each kind."""
    hardened: bool = False
    courses: Annotated[tuple[ImportedCourse, ...], Meta(max_length=2)] = ()
    self_help_ago: _Hours | None = None
    relief_ago: _Hours | None = None
    favoured_relief: _Phrase = ""
    soured_relief: _Phrases = ()


class PlayState(Value, omit_defaults=True):
    ticks: _Phrases = ()
    """Skills that have been rolled with success since they last grew."""
    crosses: _Phrases = ()
    """Skills that have been failed, which the Hack marks too."""
    hidden_marks: Annotated[tuple[tuple[_Phrase, bool], ...], Meta(max_length=2 * MAX_SKILLS)] = ()
    """Each skill that was rolled blind, and whether it passed. Only the Keeper's copy has them."""
    stress: Pool = ()
    debts: Annotated[tuple[ImportedDebt, ...], Meta(max_length=MAX_SKILLS)] = ()
    lessons: Annotated[dict[_Phrase, _Hours], Meta(max_length=MAX_SKILLS)] = {}
    """How long ago the latest lesson in each skill began."""
    guns: Annotated[dict[_Phrase, ImportedGun], Meta(max_length=MAX_WEAPONS)] = {}
    """By the name of the weapon. One that is not here is loaded and in order."""
    spells: Annotated[tuple[ImportedSpell, ...], Meta(max_length=MAX_WORKS)] = ()
    tomes: Annotated[tuple[ImportedTome, ...], Meta(max_length=MAX_WORKS)] = ()
    body: BodyState = BodyState()
    mind: MindState = MindState()
