"""Six investigators of the 1920s, ready to play. Each has had a letter from Miriam Thale, asking for help."""

import msgspec

from lanthorn.language import ENGLISH, Language, _
from lanthorn.rules.layouts import SEVENTH
from lanthorn.rules.sheet import Sheet, Weapon

_REVOLVER = Weapon(".38 revolver", "Firearms (Handgun)", "1D10", True, (15,), shots=3, capacity=6, malfunction=100)


def _scores(*values: int) -> dict[str, int]:
    """STR, CON, SIZ, DEX, APP, INT, POW and EDU."""
    return dict(zip(SEVENTH.characteristics, values, strict=True))


WORDED: tuple[Sheet, ...] = (
    Sheet(
        "Ada Marsh",  # plain: a name
        occupation="Journalist",
        age=29,
        pronouns=_("she/her"),
        residence=_("Boston", context="a place"),
        birthplace=_("Fall River", context="a place"),
        characteristics=_scores(40, 60, 50, 60, 50, 80, 50, 70),
        luck=60,
        skills={
            "Fast Talk": 70,
            "Spot Hidden": 60,
            "Library Use": 60,
            "Psychology": 55,
            "Art/Craft (Photography)": 50,
            "Stealth": 45,
            "Listen": 45,
            "History": 35,
            "Locksmith": 26,
            "Language (Portuguese)": 31,
            "Disguise": 30,
            "Sleight of Hand": 30,
            "Dodge": 40,
            "Credit Rating": 20,
        },
        gear=(
            _("Folding camera and flash powder", context="gear"),
            _("Notebook", context="gear"),
            _("Press card, expired", context="gear"),
            _("Hatpin", context="gear"),
        ),
        cash="$40",
        assets="$1,000",
        spending="$10",
        backstory={
            "Why I am here": _(
                "Miriam Thale gave me my first real story and never asked for a thing. Now she has asked."
            ),
            "Description": _("Ink on her cuffs, a man’s wristwatch, always a step past the rope."),
            "Beliefs": _("Whatever is hushed up was done to somebody."),
            "Significant people": _("Her brother Danny, whose death at the mill was never reported."),
            "Traits": _("Asks one more question than is safe."),
        },
    ),
    Sheet(
        "Dr. Tobias Wren",  # plain: a name
        occupation="Doctor",
        age=47,
        pronouns=_("he/him"),
        residence=_("Providence", context="a place"),
        birthplace=_("Halifax", context="a place"),
        characteristics=_scores(45, 50, 60, 50, 45, 70, 60, 84),
        luck=45,
        skills={
            "Medicine": 70,
            "First Aid": 70,
            "Psychology": 50,
            "Science (Biology)": 45,
            "Science (Pharmacy)": 45,
            "Persuade": 50,
            "Psychoanalysis": 41,
            "Spot Hidden": 45,
            "Language (Latin)": 31,
            "Library Use": 54,
            "Listen": 45,
            "Credit Rating": 50,
        },
        gear=(
            _("Doctor’s bag", context="gear"),
            _("Morphine, four doses", context="gear"),
            _("Pocket torch", context="gear"),
            _("Peppermints", context="gear"),
        ),
        cash="$250",
        assets="$25,000",
        spending="$50",
        backstory={
            "Why I am here": _("I have known Miriam Thale’s hand for twenty years. When she wrote this, it shook."),
            "Description": _("Stooped and soft-spoken, with very clean hands."),
            "Beliefs": _("Every symptom has a cause, if one is patient."),
            "Treasured possessions": _("The list of those he lost to the influenza. He knows it by heart."),
            "Traits": _("Takes people’s pulse while shaking hands."),
        },
    ),
    Sheet(
        "Ruth Okafor",  # plain: a name
        occupation="Librarian",
        age=34,
        pronouns=_("she/her"),
        residence=_("New Haven", context="a place"),
        birthplace=_("Liverpool", context="a place"),
        characteristics=_scores(40, 50, 50, 50, 60, 70, 60, 80),
        luck=65,
        skills={
            "Library Use": 75,
            "Occult": 55,
            "History": 55,
            "Language (French)": 51,
            "Listen": 55,
            "Persuade": 45,
            "Accounting": 40,
            "Spot Hidden": 45,
            "Science (Cryptography)": 36,
            "Psychology": 40,
            "Dodge": 45,
            "Stealth": 40,
            "Credit Rating": 25,
        },
        gear=(
            _("Magnifying glass", context="gear"),
            _("Index cards", context="gear"),
            _("Letter of introduction", context="gear"),
            _("Stout umbrella", context="gear"),
        ),
        cash="$50",
        assets="$1,250",
        spending="$10",
        backstory={
            "Why I am here": _(
                "Miriam Thale has written to me weekly for nine years. Her last letter was not like her."
            ),
            "Description": _("Upright and exact, with spectacles on a green ribbon."),
            "Beliefs": _("Somebody has always written it down."),
            "Meaningful places": _("The closed stacks, after hours."),
            "Traits": _("Cannot leave a mistake uncorrected."),
        },
    ),
    Sheet(
        "Sal Brandt",  # plain: a name
        occupation="Private investigator",
        age=38,
        pronouns=_("he/him"),
        residence=_("New York", context="a place"),
        birthplace=_("Hoboken", context="a place"),
        characteristics=_scores(70, 60, 60, 60, 40, 60, 50, 60),
        luck=50,
        skills={
            "Spot Hidden": 65,
            "Intimidate": 60,
            "Fighting (Brawl)": 55,
            "Firearms (Handgun)": 55,
            "Psychology": 45,
            "Locksmith": 41,
            "Stealth": 45,
            "Law": 30,
            "Dodge": 45,
            "Library Use": 30,
            "Art/Craft (Photography)": 35,
            "Disguise": 25,
            "Track": 25,
            "Credit Rating": 15,
        },
        weapons=(_REVOLVER,),
        gear=(
            _("Lock picks", context="gear"),
            _("Electric torch", context="gear"),
            _("Hip flask of cold tea", context="gear"),
            _("Box of cartridges", context="gear"),
        ),
        cash="$30",
        assets="$750",
        spending="$10",
        backstory={
            "Why I am here": _("Miriam Thale spoke up for me in court when nobody else would. I pay what I owe."),
            "Description": _("A broken nose and a good hat."),
            "Beliefs": _("People are the only monsters, and that is plenty."),
            "Significant people": _("His daughter Lotte, whom he sees on Sundays."),
            "Traits": _("Four hundred days dry, and counting aloud."),
        },
    ),
    Sheet(
        "Prof. Edmund Voss",  # plain: a name
        occupation="Antiquarian",
        age=61,
        pronouns=_("he/him"),
        residence=_("Salem", context="a place"),
        birthplace=_("Lübeck", context="a place"),
        characteristics=_scores(40, 45, 60, 40, 40, 70, 75, 90),
        luck=40,
        skills={
            "History": 75,
            "Appraise": 65,
            "Language (Latin)": 61,
            "Occult": 60,
            "Library Use": 60,
            "Charm": 45,
            "Archaeology": 51,
            "Spot Hidden": 50,
            "Art/Craft (Restoration)": 35,
            "Anthropology": 26,
            "Credit Rating": 55,
        },
        weapons=(Weapon("Blackthorn cane", "Fighting (Brawl)", "1D6+DB"),),
        gear=(
            _("Jeweller’s loupe", context="gear"),
            _("Wax and paper for rubbings", context="gear"),
            _("Pipe and matches", context="gear"),
        ),
        cash="$275",
        assets="$27,500",
        spending="$50",
        backstory={
            "Why I am here": _("Miriam Thale was my best pupil, and I laughed at her best idea. I owe her a hearing."),
            "Description": _("A white beard, a velvet collar and a cough."),
            "Beliefs": _("Old customs are precautions whose reasons have been mislaid."),
            "Treasured possessions": _("A coin that matches no known mint."),
            "Traits": _("Lectures when frightened."),
        },
    ),
    Sheet(
        "Nell Harrow",  # plain: a name
        occupation="Ambulance driver turned mechanic",
        age=31,
        pronouns=_("she/her"),
        residence=_("Portland", context="a place"),
        birthplace=_("Aroostook County", context="a place"),
        characteristics=_scores(65, 70, 55, 70, 45, 50, 55, 50),
        luck=55,
        skills={
            "Mechanical Repair": 70,
            "Drive Auto": 65,
            "First Aid": 55,
            "Fighting (Brawl)": 50,
            "Dodge": 50,
            "Electrical Repair": 40,
            "Climb": 40,
            "Swim": 40,
            "Spot Hidden": 50,
            "Navigate": 35,
            "Listen": 40,
            "Credit Rating": 15,
            "Firearms (Rifle/Shotgun)": 40,
        },
        weapons=(Weapon("Heavy wrench", "Fighting (Brawl)", "1D8+DB"),),
        gear=(
            _("A truck that mostly starts", context="gear"),
            _("Tool roll", context="gear"),
            _("Fifty feet of rope", context="gear"),
            _("Storm lantern", context="gear"),
        ),
        cash="$30",
        assets="$750",
        spending="$10",
        backstory={
            "Why I am here": _(
                "Miriam Thale rode beside me for a year in France. If she says come, I start the engine."
            ),
            "Description": _("Cropped hair, an army coat, a burn scar on one forearm."),
            "Beliefs": _("Nobody gets left on the road."),
            "Meaningful places": _("Any cab, at night, with the motor running."),
            "Traits": _("Calm in a crisis and sleepless after it."),
        },
    ),
)
"""Their places, pronouns, gear and backstories are messages, which no stored sheet may hold."""


def in_language(sheet: Sheet, language: Language) -> Sheet:
    """With its messages as plain text, which is its player's own from then on."""
    return msgspec.json.decode(language.encode(sheet), type=Sheet)


READY_MADE = tuple(in_language(sheet, ENGLISH) for sheet in WORDED)
