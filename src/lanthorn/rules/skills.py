"""The skills of the 7th edition, and their base values."""

MYTHOS = "Cthulhu Mythos"
CREDIT = "Credit Rating"
OWN_LANGUAGE = "Language (Own)"

COMMON: dict[str, int] = {
    "Accounting": 5,
    "Anthropology": 1,
    "Appraise": 5,
    "Archaeology": 1,
    "Charm": 15,
    "Climb": 20,
    CREDIT: 0,
    MYTHOS: 0,
    "Disguise": 5,
    "Drive Auto": 20,
    "Electrical Repair": 10,
    "Fast Talk": 5,
    "Fighting (Brawl)": 25,
    "Firearms (Handgun)": 20,
    "Firearms (Rifle/Shotgun)": 25,
    "First Aid": 30,
    "History": 5,
    "Intimidate": 15,
    "Jump": 20,
    "Law": 5,
    "Library Use": 20,
    "Listen": 20,
    "Locksmith": 1,
    "Mechanical Repair": 10,
    "Medicine": 1,
    "Natural World": 10,
    "Navigate": 10,
    "Occult": 5,
    "Operate Heavy Machinery": 1,
    "Persuade": 10,
    "Psychoanalysis": 1,
    "Psychology": 10,
    "Ride": 5,
    "Sleight of Hand": 10,
    "Spot Hidden": 25,
    "Stealth": 20,
    "Swim": 20,
    "Throw": 20,
    "Track": 10,
}
"""Printed on every sheet, beside Dodge and Language (Own), whose bases are derived."""

MODERN: dict[str, int] = {"Computer Use": 5, "Electronics": 1}

_SCIENCES = (  # plain: terms
    *("Astronomy", "Biology", "Botany", "Chemistry", "Cryptography", "Engineering"),
    *("Forensics", "Geology", "Meteorology", "Pharmacy", "Physics", "Zoology"),
)

UNCOMMON: dict[str, int] = {  # plain: terms
    "Animal Handling": 5,
    "Artillery": 1,
    "Demolitions": 1,
    "Diving": 1,
    "Hypnosis": 1,
    "Read Lips": 1,
    "Fighting (Axe)": 15,
    "Fighting (Chainsaw)": 10,
    "Fighting (Flail)": 10,
    "Fighting (Garrote)": 15,
    "Fighting (Spear)": 20,
    "Fighting (Sword)": 20,
    "Fighting (Whip)": 5,
    "Firearms (Bow)": 15,
    "Firearms (Flamethrower)": 10,
    "Firearms (Heavy Weapons)": 10,
    "Firearms (Machine Gun)": 10,
    "Firearms (Submachine Gun)": 15,
    "Science (Mathematics)": 10,
    **{f"Science ({science})": 1 for science in _SCIENCES},
}
"""Anyone may try these, but a sheet lists them only once they have been raised."""

PSYCHIC_SKILLS = ("Clairvoyance", "Divination", "Medium", "Psychometry", "Telekinesis")  # plain: terms
"""Only a Pulp talent puts one on a sheet."""
FAMILIES: dict[str, int] = {"Art/Craft": 5, "Language": 1, "Lore": 1, "Pilot": 1, "Science": 1, "Survival": 10}
"""Skills whose specialisations are named freely, as in `Language (Latin)`."""
UNSPECIALISED = (*FAMILIES, "Fighting", "Firearms")
"""Names that are no skill until a specialisation is added."""

SPECIALITIES = {
    "Art/Craft": ("Fine Art", "Acting", "Forgery", "Literature", "Music", "Photography"),
    "Language": ("French", "Arabic", "Chinese", "German", "Greek", "Italian", "Latin", "Russian", "Spanish"),
    "Pilot": ("Aircraft", "Boat"),
    "Survival": ("Forest", "Arctic", "Desert", "Sea"),
}
"""Those that are offered to somebody who makes an investigator."""


def family(skill: str) -> str:
    """`Fighting` for `Fighting (Brawl)`; a skill with no specialisation is its own family."""
    return skill.partition(" (")[0]


def is_combat(skill: str) -> bool:
    return family(skill) in ("Fighting", "Firearms", "Dodge", "Toughness")
