"""Occupations: eight skills, a range of Credit Rating, and where the points come from."""

from lanthorn.language import _
from lanthorn.rules.sheet import Era
from lanthorn.rules.skills import OWN_LANGUAGE, family
from lanthorn.value import Value

Place = tuple[str, ...]
"""One of an occupation's eight skills, as the skills or families that may fill it. Empty for any."""

OWN = "My own"  # plain: a code, which plans store


class Occupation(Value):
    name: str
    credit: tuple[int, int]
    aptitudes: tuple[str, ...]
    """Points are twice EDU, and twice the best of these."""
    places: tuple[Place, ...]
    gear: tuple[str, ...] = ()
    modern: bool = False
    """Whether it belongs to the modern day alone."""
    for_npcs: bool = False
    """Whether it is left off the list that investigators choose from."""


def fits(skill: str, place: Place) -> bool:
    return not place or skill in place or (family(skill) in place and skill != OWN_LANGUAGE)


def _occupation(name: str, credit: tuple[int, int], aptitudes: str, skills: str, *gear: str) -> Occupation:
    """`skills` has commas between places and bars between choices. Those short of eight are free."""
    places = [tuple(place.split("|")) for place in skills.split(", ") if place]
    free: list[Place] = [()] * (8 - len(places))
    return Occupation(name, credit, tuple(aptitudes.split()), (*places, *free), gear)


_SOCIAL = "Persuade|Charm|Fast Talk|Intimidate"  # plain: terms
_CROOKED = "Locksmith|Sleight of Hand|Fighting|Firearms|Appraise|Disguise|Mechanical Repair"  # plain: terms
_FIELDCRAFT = "First Aid|Mechanical Repair|Language"  # plain: terms

_LISTED = (  # plain: terms
    _occupation(
        "Antiquarian",
        (30, 70),
        "EDU",
        f"Appraise, History, Library Use, Spot Hidden, Art/Craft, Language, {_SOCIAL}",
        _("Hand lens", context="gear"),
        _("Auction catalogues", context="gear"),
        _("Cotton gloves", context="gear"),
    ),
    _occupation(
        "Artist",
        (9, 50),
        "DEX POW",
        f"Art/Craft, Psychology, Spot Hidden, History|Natural World, Language, {_SOCIAL}",
        _("Sketchbook", context="gear"),
        _("Charcoal", context="gear"),
        _("Turpentine", context="gear"),
    ),
    _occupation(
        "Author",
        (9, 30),
        "EDU",
        f"Art/Craft (Literature), History, Library Use, {OWN_LANGUAGE}, Psychology, Occult|Natural World, Language",
        _("Unfinished manuscript", context="gear"),
        _("Fountain pen", context="gear"),
        _("Rejection letters", context="gear"),
    ),
    _occupation(
        "Clergy",
        (9, 60),
        "EDU",
        f"Psychology, Listen, History, Library Use, Accounting, Language, {_SOCIAL}",
        _("Worn prayer book", context="gear"),
        _("Candles", context="gear"),
        _("Keys to the vestry", context="gear"),
    ),
    _occupation(
        "Criminal",
        (5, 65),
        "DEX STR",
        f"Stealth, Psychology, Spot Hidden, {_SOCIAL}, {_CROOKED}, {_CROOKED}, {_CROOKED}, {_CROOKED}",
        _("Lock picks", context="gear"),
        _("Thin gloves", context="gear"),
        _("Somebody else’s wallet", context="gear"),
    ),
    _occupation(
        "Dilettante",
        (50, 99),
        "APP",
        f"Ride, Art/Craft, Firearms, Language, {_SOCIAL}",
        _("Calling cards", context="gear"),
        _("Silver flask", context="gear"),
        _("Evening clothes", context="gear"),
    ),
    _occupation(
        "Doctor",
        (30, 80),
        "EDU",
        "Medicine, First Aid, Psychology, Science (Biology), Science (Pharmacy), Language (Latin)",
        _("Medical bag", context="gear"),
        _("Prescription pad", context="gear"),
        _("Pocket torch", context="gear"),
    ),
    _occupation(
        "Drifter",
        (0, 5),
        "APP DEX STR",
        f"Stealth, Listen, Navigate, Climb, Jump, {_SOCIAL}",
        _("Bedroll", context="gear"),
        _("Tin cup", context="gear"),
        _("Matches in wax", context="gear"),
    ),
    _occupation(
        "Journalist",
        (9, 30),
        "EDU",
        f"Library Use, Psychology, Art/Craft (Photography), History, {OWN_LANGUAGE}, {_SOCIAL}",
        _("Camera", context="gear"),
        _("Notebook", context="gear"),
        _("Press card", context="gear"),
    ),
    _occupation(
        "Lawyer",
        (30, 80),
        "EDU",
        f"Law, Psychology, Library Use, Accounting, {_SOCIAL}, {_SOCIAL}",
        _("Briefcase", context="gear"),
        _("Blank affidavits", context="gear"),
        _("Address book", context="gear"),
    ),
    _occupation(
        "Librarian",
        (9, 35),
        "EDU",
        f"Library Use, Accounting, {OWN_LANGUAGE}, Language",
        _("Index cards", context="gear"),
        _("Reading glasses", context="gear"),
        _("Paper knife", context="gear"),
    ),
    _occupation(
        "Police detective",
        (20, 50),
        "DEX STR",
        f"Spot Hidden, Psychology, Law, Listen, Firearms, Disguise|Art/Craft (Acting), {_SOCIAL}",
        _("Badge", context="gear"),
        _("Handcuffs", context="gear"),
        _("Case notebook", context="gear"),
    ),
    _occupation(
        "Private investigator",
        (9, 30),
        "DEX STR",
        f"Spot Hidden, Psychology, Library Use, Disguise, Law, Art/Craft (Photography), {_SOCIAL}",
        _("Licence", context="gear"),
        _("Small camera", context="gear"),
        _("Torch", context="gear"),
    ),
    _occupation(
        "Professor",
        (20, 70),
        "EDU",
        f"Library Use, Psychology, {OWN_LANGUAGE}, Language",
        _("Lecture notes", context="gear"),
        _("Chalk", context="gear"),
        _("Faculty library pass", context="gear"),
    ),
    _occupation(
        "Soldier",
        (9, 30),
        "DEX STR",
        f"Firearms, Fighting, Dodge, Stealth, Survival, Climb|Swim, {_FIELDCRAFT}, {_FIELDCRAFT}",
        _("Kit bag", context="gear"),
        _("Compass", context="gear"),
        _("Field dressing", context="gear"),
    ),
)
# Lanthorn's own, so that the modern skills have somebody to use them.
_MODERN = (  # plain: terms
    _occupation(
        "Forensic scientist",
        (30, 60),
        "EDU",
        "Science (Forensics), Spot Hidden, Science (Chemistry), Computer Use, Medicine, Law, Art/Craft (Photography)",
        _("Evidence bags", context="gear"),
        _("Ultraviolet lamp", context="gear"),
        _("Paper overalls", context="gear"),
    ),
    _occupation(
        "Hacker",
        (10, 70),
        "EDU",
        f"Computer Use, Electronics, Library Use, Electrical Repair, Spot Hidden, {_SOCIAL}",
        _("Laptop", context="gear"),
        _("Three phones", context="gear"),
        _("Borrowed door pass", context="gear"),
    ),
    _occupation(
        "Paramedic",
        (9, 40),
        "DEX STR",
        f"First Aid, Drive Auto, Medicine, Psychology, Science (Pharmacy), Navigate, {_SOCIAL}",
        _("Trauma kit", context="gear"),
        _("Radio", context="gear"),
        _("Reflective jacket", context="gear"),
    ),
)
# Lanthorn's own too: the people whom investigators meet.
_TOWNSFOLK = (  # plain: terms
    _occupation(
        "Clerk",
        (9, 30),
        "EDU",
        f"Accounting, Library Use, Law, Listen, {OWN_LANGUAGE}, {_SOCIAL}",
        _("Rubber stamp", context="gear"),
        _("Ring of small keys", context="gear"),
    ),
    _occupation(
        "Constable",
        (9, 30),
        "DEX STR",
        "Fighting (Brawl), Law, Spot Hidden, Intimidate, Firearms (Handgun), First Aid, Psychology, Drive Auto|Ride",
        _("Whistle", context="gear"),
        _("Handcuffs", context="gear"),
    ),
    _occupation(
        "Cultist",
        (5, 50),
        "POW STR",
        f"Occult, Fighting (Brawl), Stealth, Listen, Disguise, Dodge, {_SOCIAL}",
        _("Folded robe", context="gear"),
        _("Token on a cord", context="gear"),
    ),
    _occupation(
        "Farmer",
        (9, 30),
        "DEX STR",
        "Natural World, Firearms (Rifle/Shotgun), Mechanical Repair, Track, Operate Heavy Machinery, Drive Auto|Ride",
        _("Baling twine", context="gear"),
        _("Storm lantern", context="gear"),
    ),
    _occupation(
        "Innkeeper",
        (15, 45),
        "APP EDU",
        f"Listen, Psychology, Accounting, Spot Hidden, Fighting (Brawl), {_SOCIAL}",
        _("Guest register", context="gear"),
        _("Pass key", context="gear"),
    ),
    _occupation(
        "Labourer",
        (5, 20),
        "DEX STR",
        "Fighting (Brawl), Climb, Mechanical Repair, Throw, Operate Heavy Machinery, First Aid",
        _("Lunch pail", context="gear"),
        _("Work gloves", context="gear"),
    ),
    _occupation(
        "Nurse",
        (9, 30),
        "EDU",
        f"First Aid, Medicine, Psychology, Listen, Spot Hidden, {_SOCIAL}",
        _("Fob watch", context="gear"),
        _("Thermometer", context="gear"),
    ),
    _occupation(
        "Sailor",
        (9, 30),
        "DEX STR",
        "Swim, Navigate, Climb, Fighting (Brawl), Mechanical Repair, Spot Hidden",
        _("Oilskin", context="gear"),
        _("Tobacco tin", context="gear"),
    ),
    _occupation(
        "Servant",
        (5, 25),
        "DEX APP",
        f"Listen, Spot Hidden, Stealth, Psychology, Appraise, {_SOCIAL}",
        _("Letter of reference", context="gear"),
        _("Key to the back door", context="gear"),
    ),
    _occupation(
        "Shopkeeper",
        (20, 40),
        "APP DEX",
        f"Accounting, Appraise, Psychology, Listen, Spot Hidden, {_SOCIAL}",
        _("Book of debts", context="gear"),
        _("Pencil stub", context="gear"),
    ),
)
OCCUPATIONS = {
    each.name: each.but(modern=each in _MODERN, for_npcs=each in _TOWNSFOLK)
    for each in sorted((*_LISTED, *_MODERN, *_TOWNSFOLK), key=lambda each: each.name)
}


def occupations_of(era: Era, *, for_npcs: bool = False) -> list[Occupation]:
    of_the_era = (each for each in OCCUPATIONS.values() if era == "modern" or not each.modern)
    return [each for each in of_the_era if for_npcs or not each.for_npcs]


def own_occupation(aptitude: str) -> Occupation:
    return _occupation(OWN, (0, 99), aptitude, "")
