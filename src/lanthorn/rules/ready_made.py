"""Six investigators of the 1920s, ready to play. Each has had a letter from Miriam Thale, asking for help."""

from lanthorn.rules.layouts import SEVENTH
from lanthorn.rules.sheet import Sheet, Weapon

_REVOLVER = Weapon(".38 revolver", "Firearms (Handgun)", "1D10", True, (15,), shots=3, capacity=6, malfunction=100)


def _scores(*values: int) -> dict[str, int]:
    """STR, CON, SIZ, DEX, APP, INT, POW and EDU."""
    return dict(zip(SEVENTH.characteristics, values, strict=True))


READY_MADE: tuple[Sheet, ...] = (
    Sheet(
        "Ada Marsh",
        occupation="Journalist",
        age=29,
        pronouns="she/her",
        residence="Boston",
        birthplace="Fall River",
        characteristics=_scores(40, 60, 50, 60, 50, 80, 50, 70),
        luck=60,
        skills={
            "Fast Talk": 70, "Spot Hidden": 60, "Library Use": 60, "Psychology": 55, "Art/Craft (Photography)": 50,
            "Stealth": 45, "Listen": 45, "History": 35, "Locksmith": 26, "Dodge": 40, "Credit Rating": 20,
        },
        gear=("Folding camera and flash powder", "Notebook", "Press card, expired", "Hatpin"),
        cash="$40",
        assets="$1,000",
        spending="$10",
        backstory={
            "Why I am here": "Miriam Thale gave me my first real story and never asked for a thing. Now she has asked.",
            "Description": "Ink on her cuffs, a man’s wristwatch, always a step past the rope.",
            "Beliefs": "Whatever is hushed up was done to somebody.",
            "Significant people": "Her brother Danny, whose death at the mill was never reported.",
            "Traits": "Asks one more question than is safe.",
        },
    ),
    Sheet(
        "Dr. Tobias Wren",
        occupation="Doctor",
        age=47,
        pronouns="he/him",
        residence="Providence",
        birthplace="Halifax",
        characteristics=_scores(45, 50, 60, 50, 45, 70, 60, 84),
        luck=45,
        skills={
            "Medicine": 70, "First Aid": 70, "Psychology": 50, "Science (Biology)": 45, "Science (Pharmacy)": 45,
            "Persuade": 50, "Psychoanalysis": 41, "Spot Hidden": 45, "Language (Latin)": 31, "Credit Rating": 50,
        },
        gear=("Doctor’s bag", "Morphine, four doses", "Pocket torch", "Peppermints"),
        cash="$250",
        assets="$25,000",
        spending="$50",
        backstory={
            "Why I am here": "I have known Miriam Thale’s hand for twenty years. When she wrote this, it shook.",
            "Description": "Stooped and soft-spoken, with very clean hands.",
            "Beliefs": "Every symptom has a cause, if one is patient.",
            "Treasured possessions": "The list of those he lost to the influenza. He knows it by heart.",
            "Traits": "Takes people’s pulse while shaking hands.",
        },
    ),
    Sheet(
        "Ruth Okafor",
        occupation="Librarian",
        age=34,
        pronouns="she/her",
        residence="New Haven",
        birthplace="Liverpool",
        characteristics=_scores(40, 50, 50, 50, 60, 70, 60, 80),
        luck=65,
        skills={
            "Library Use": 75, "Occult": 55, "History": 55, "Language (French)": 51, "Listen": 55, "Persuade": 45,
            "Accounting": 40, "Spot Hidden": 45, "Science (Cryptography)": 36, "Stealth": 40, "Credit Rating": 25,
        },
        gear=("Magnifying glass", "Index cards", "Letter of introduction", "Stout umbrella"),
        cash="$50",
        assets="$1,250",
        spending="$10",
        backstory={
            "Why I am here": "Miriam Thale has written to me weekly for nine years. Her last letter was not like her.",
            "Description": "Upright and exact, with spectacles on a green ribbon.",
            "Beliefs": "Somebody has always written it down.",
            "Meaningful places": "The closed stacks, after hours.",
            "Traits": "Cannot leave a mistake uncorrected.",
        },
    ),
    Sheet(
        "Sal Brandt",
        occupation="Private investigator",
        age=38,
        pronouns="he/him",
        residence="New York",
        birthplace="Hoboken",
        characteristics=_scores(70, 60, 60, 60, 40, 60, 50, 60),
        luck=50,
        skills={
            "Spot Hidden": 65, "Intimidate": 60, "Fighting (Brawl)": 55, "Firearms (Handgun)": 55, "Psychology": 45,
            "Locksmith": 41, "Stealth": 45, "Law": 30, "Dodge": 45, "Library Use": 30, "Credit Rating": 15,
        },
        weapons=(_REVOLVER,),
        gear=("Lock picks", "Electric torch", "Hip flask of cold tea", "Box of cartridges"),
        cash="$30",
        assets="$750",
        spending="$10",
        backstory={
            "Why I am here": "Miriam Thale spoke up for me in court when nobody else would. I pay what I owe.",
            "Description": "A broken nose and a good hat.",
            "Beliefs": "People are the only monsters, and that is plenty.",
            "Significant people": "His daughter Lotte, whom he sees on Sundays.",
            "Traits": "Four hundred days dry, and counting aloud.",
        },
    ),
    Sheet(
        "Prof. Edmund Voss",
        occupation="Antiquarian",
        age=61,
        pronouns="he/him",
        residence="Salem",
        birthplace="Lübeck",
        characteristics=_scores(40, 45, 60, 40, 40, 70, 75, 90),
        luck=40,
        skills={
            "History": 75, "Appraise": 65, "Language (Latin)": 61, "Occult": 60, "Library Use": 60, "Charm": 45,
            "Archaeology": 51, "Spot Hidden": 50, "Art/Craft (Restoration)": 35, "Credit Rating": 55,
        },
        weapons=(Weapon("Blackthorn cane", "Fighting (Brawl)", "1D6+DB"),),
        gear=("Jeweller’s loupe", "Wax and paper for rubbings", "Pipe and matches"),
        cash="$275",
        assets="$27,500",
        spending="$50",
        backstory={
            "Why I am here": "Miriam Thale was my best pupil, and I laughed at her best idea. I owe her a hearing.",
            "Description": "A white beard, a velvet collar and a cough.",
            "Beliefs": "Old customs are precautions whose reasons have been mislaid.",
            "Treasured possessions": "A coin that matches no known mint.",
            "Traits": "Lectures when frightened.",
        },
    ),
    Sheet(
        "Nell Harrow",
        occupation="Ambulance driver turned mechanic",
        age=31,
        pronouns="she/her",
        residence="Portland",
        birthplace="Aroostook County",
        characteristics=_scores(65, 70, 55, 70, 45, 50, 55, 50),
        luck=55,
        skills={
            "Mechanical Repair": 70, "Drive Auto": 65, "First Aid": 55, "Fighting (Brawl)": 50, "Dodge": 50,
            "Electrical Repair": 40, "Climb": 40, "Swim": 40, "Listen": 40, "Credit Rating": 15,
            "Firearms (Rifle/Shotgun)": 40,
        },
        weapons=(Weapon("Heavy wrench", "Fighting (Brawl)", "1D8+DB"),),
        gear=("A truck that mostly starts", "Tool roll", "Fifty feet of rope", "Storm lantern"),
        cash="$30",
        assets="$750",
        spending="$10",
        backstory={
            "Why I am here": "Miriam Thale rode beside me for a year in France. If she says come, I start the engine.",
            "Description": "Cropped hair, an army coat, a burn scar on one forearm.",
            "Beliefs": "Nobody gets left on the road.",
            "Meaningful places": "Any cab, at night, with the motor running.",
            "Traits": "Calm in a crisis and sleepless after it.",
        },
    ),
)
