"""Occupations: eight skills, a range of Credit Rating, and where the points come from."""

from lanthorn.rules.sheet import Era
from lanthorn.rules.skills import OWN_LANGUAGE, family
from lanthorn.value import Value

Place = tuple[str, ...]
"""One of an occupation's eight skills, as the skills or families that may fill it. Empty for any."""

OWN = "My own"


class Occupation(Value):
    name: str
    credit: tuple[int, int]
    aptitudes: tuple[str, ...]
    """Points are twice EDU, and twice the best of these."""
    places: tuple[Place, ...]
    gear: tuple[str, ...] = ()
    modern: bool = False
    """Whether it belongs to the modern day alone."""


def fits(skill: str, place: Place) -> bool:
    return not place or skill in place or (family(skill) in place and skill != OWN_LANGUAGE)


def _occupation(name: str, credit: tuple[int, int], aptitudes: str, skills: str, gear: str) -> Occupation:
    """`skills` has commas between places and bars between choices. Those short of eight are free."""
    places = [tuple(place.split("|")) for place in skills.split(", ") if place]
    free: list[Place] = [()] * (8 - len(places))
    return Occupation(name, credit, tuple(aptitudes.split()), (*places, *free), tuple(filter(None, gear.split(", "))))


_SOCIAL = "Persuade|Charm|Fast Talk|Intimidate"
_CROOKED = "Locksmith|Sleight of Hand|Fighting|Firearms|Appraise|Disguise|Mechanical Repair"
_FIELDCRAFT = "First Aid|Mechanical Repair|Language"

_LISTED = (
    _occupation(
        "Antiquarian",
        (30, 70),
        "EDU",
        f"Appraise, History, Library Use, Spot Hidden, Art/Craft, Language, {_SOCIAL}",
        "Hand lens, Auction catalogues, Cotton gloves",
    ),
    _occupation(
        "Artist",
        (9, 50),
        "DEX POW",
        f"Art/Craft, Psychology, Spot Hidden, History|Natural World, Language, {_SOCIAL}",
        "Sketchbook, Charcoal, Turpentine",
    ),
    _occupation(
        "Author",
        (9, 30),
        "EDU",
        f"Art/Craft (Literature), History, Library Use, {OWN_LANGUAGE}, Psychology, Occult|Natural World, Language",
        "Unfinished manuscript, Fountain pen, Rejection letters",
    ),
    _occupation(
        "Clergy",
        (9, 60),
        "EDU",
        f"Psychology, Listen, History, Library Use, Accounting, Language, {_SOCIAL}",
        "Worn prayer book, Candles, Keys to the vestry",
    ),
    _occupation(
        "Criminal",
        (5, 65),
        "DEX STR",
        f"Stealth, Psychology, Spot Hidden, {_SOCIAL}, {_CROOKED}, {_CROOKED}, {_CROOKED}, {_CROOKED}",
        "Lock picks, Thin gloves, Somebody else’s wallet",
    ),
    _occupation(
        "Dilettante",
        (50, 99),
        "APP",
        f"Ride, Art/Craft, Firearms, Language, {_SOCIAL}",
        "Calling cards, Silver flask, Evening clothes",
    ),
    _occupation(
        "Doctor",
        (30, 80),
        "EDU",
        "Medicine, First Aid, Psychology, Science (Biology), Science (Pharmacy), Language (Latin)",
        "Medical bag, Prescription pad, Pocket torch",
    ),
    _occupation(
        "Drifter",
        (0, 5),
        "APP DEX STR",
        f"Stealth, Listen, Navigate, Climb, Jump, {_SOCIAL}",
        "Bedroll, Tin cup, Matches in wax",
    ),
    _occupation(
        "Journalist",
        (9, 30),
        "EDU",
        f"Library Use, Psychology, Art/Craft (Photography), History, {OWN_LANGUAGE}, {_SOCIAL}",
        "Camera, Notebook, Press card",
    ),
    _occupation(
        "Lawyer",
        (30, 80),
        "EDU",
        f"Law, Psychology, Library Use, Accounting, {_SOCIAL}, {_SOCIAL}",
        "Briefcase, Blank affidavits, Address book",
    ),
    _occupation(
        "Librarian",
        (9, 35),
        "EDU",
        f"Library Use, Accounting, {OWN_LANGUAGE}, Language",
        "Index cards, Reading glasses, Paper knife",
    ),
    _occupation(
        "Police detective",
        (20, 50),
        "DEX STR",
        f"Spot Hidden, Psychology, Law, Listen, Firearms, Disguise|Art/Craft (Acting), {_SOCIAL}",
        "Badge, Handcuffs, Case notebook",
    ),
    _occupation(
        "Private investigator",
        (9, 30),
        "DEX STR",
        f"Spot Hidden, Psychology, Library Use, Disguise, Law, Art/Craft (Photography), {_SOCIAL}",
        "Licence, Small camera, Torch",
    ),
    _occupation(
        "Professor",
        (20, 70),
        "EDU",
        f"Library Use, Psychology, {OWN_LANGUAGE}, Language",
        "Lecture notes, Chalk, Faculty library pass",
    ),
    _occupation(
        "Soldier",
        (9, 30),
        "DEX STR",
        f"Firearms, Fighting, Dodge, Stealth, Survival, Climb|Swim, {_FIELDCRAFT}, {_FIELDCRAFT}",
        "Kit bag, Compass, Field dressing",
    ),
)
# Lanthorn's own, so that the modern skills have somebody to use them.
_MODERN = (
    _occupation(
        "Forensic scientist",
        (30, 60),
        "EDU",
        "Science (Forensics), Spot Hidden, Science (Chemistry), Computer Use, Medicine, Law, Art/Craft (Photography)",
        "Evidence bags, Ultraviolet lamp, Paper overalls",
    ),
    _occupation(
        "Hacker",
        (10, 70),
        "EDU",
        f"Computer Use, Electronics, Library Use, Electrical Repair, Spot Hidden, {_SOCIAL}",
        "Laptop, Three phones, Borrowed door pass",
    ),
    _occupation(
        "Paramedic",
        (9, 40),
        "DEX STR",
        f"First Aid, Drive Auto, Medicine, Psychology, Science (Pharmacy), Navigate, {_SOCIAL}",
        "Trauma kit, Radio, Reflective jacket",
    ),
)
OCCUPATIONS = {
    each.name: each.but(modern=each in _MODERN) for each in sorted((*_LISTED, *_MODERN), key=lambda each: each.name)
}


def occupations_of(era: Era) -> list[Occupation]:
    return [each for each in OCCUPATIONS.values() if era == "modern" or not each.modern]


def own_occupation(aptitude: str) -> Occupation:
    return _occupation(OWN, (0, 99), aptitude, "", "")
