"""The six ready-made investigators, as heroes. Each has a core characteristic of 70 or more already."""

# plain file: names and terms.
from typing import NamedTuple


class Heroics(NamedTuple):
    archetype: str
    talents: tuple[str, str, str]
    """A table takes as many as its level allows, from the first."""
    points: dict[str, int]
    """The archetype's hundred."""


HEROICS = {
    "Ada Marsh": Heroics(
        "Seeker",
        ("Master of Disguise", "Resourceful", "Keen Vision"),
        {"Disguise": 30, "Occult": 30, "Law": 20, "Appraise": 20},
    ),
    "Dr. Tobias Wren": Heroics(
        "Scholar",
        ("Resilient", "Photographic Memory", "Stout Constitution"),
        {"Natural World": 30, "Occult": 30, "History": 20, "Language (Latin)": 20},
    ),
    "Ruth Okafor": Heroics(
        "Egghead",
        ("Keen Hearing", "Quick Study", "Linguist"),
        {"Electrical Repair": 40, "Science (Cryptography)": 30, "Anthropology": 30},
    ),
    "Sal Brandt": Heroics(
        "Two-Fisted",
        ("Scary", "Rapid Fire", "Heavy Hitter"),
        {"Drive Auto": 30, "Throw": 30, "Swim": 20, "Mechanical Repair": 20},
    ),
    "Prof. Edmund Voss": Heroics(
        "Mystic",
        ("Psychic Power", "Strong Willed", "Arcane Insight"),
        {"Clairvoyance": 55, "Hypnosis": 30, "Science (Astronomy)": 15},
    ),
    "Nell Harrow": Heroics(
        "Steadfast",
        ("Tough Guy", "Handy", "Endurance"),
        {"Fighting (Brawl)": 20, "Intimidate": 35, "Navigate": 20, "Natural World": 25},
    ),
}
