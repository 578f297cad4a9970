"""The archetypes."""

from lanthorn.language import _
from lanthorn.rules.skills import OWN_LANGUAGE, PSYCHIC_SKILLS, family
from lanthorn.value import Value

ARCHETYPE_POINTS = 100


class Archetype(Value):
    name: str
    blurb: str
    cores: tuple[str, ...]
    """Its core characteristic is one of these."""
    skills: tuple[str, ...]
    """A family stands for any of its specialities."""
    talent: str = ""
    """One that it has to take."""
    psychic: bool = False
    """Whether its points can go to the hero's own psychic skill."""

    def trains(self, skill: str) -> bool:
        if skill in PSYCHIC_SKILLS:
            return self.psychic
        return skill != OWN_LANGUAGE and (skill in self.skills or family(skill) in self.skills)


def _archetype(name: str, blurb: str, cores: str, skills: str) -> Archetype:
    return Archetype(name, blurb, tuple(cores.split("/")), tuple(skills.split(", ")))


_ALL = (  # plain: terms
    _archetype(
        "Adventurer",
        _("Is bored anywhere safe."),
        "DEX/APP",
        "Climb, Diving, Drive Auto, First Aid, Fighting, Firearms, Jump, Language, Mechanical Repair, Pilot, "
        "Ride, Stealth, Survival, Swim",
    ),
    _archetype(
        "Beefcake",
        _("Lifts first and asks later."),
        "STR",
        "Fighting (Brawl), Climb, Intimidate, Listen, Mechanical Repair, Psychology, Swim, Throw",
    ),
    _archetype(
        "Bon Vivant",
        _("Knows the best table in every city."),
        "SIZ",
        "Appraise, Art/Craft, Charm, Fast Talk, Language, Listen, Psychology, Spot Hidden",
    ),
    _archetype(
        "Cold Blooded",
        _("Does what has to be done, and sleeps well."),
        "INT",
        "Art/Craft (Acting), Disguise, Fighting, Firearms, First Aid, History, Intimidate, Law, Listen, "
        "Mechanical Repair, Psychology, Stealth, Survival, Track",
    ).but(talent="Hardened"),
    _archetype(
        "Dreamer",
        _("Is always half somewhere else."),
        "POW",
        "Art/Craft, Charm, History, Language, Library Use, Listen, Natural World, Occult",
    ),
    _archetype(
        "Egghead",
        _("Has to know how it works."),
        "INT/EDU",
        "Anthropology, Appraise, Computer Use, Electrical Repair, Language, Library Use, Operate Heavy Machinery, "
        "Mechanical Repair, Science",
    ),
    _archetype(
        "Explorer",
        _("Is drawn to the blank part of the map."),
        "DEX/POW",
        "Animal Handling, Anthropology, Archaeology, Fighting (Brawl), Climb, First Aid, Jump, Language, "
        "Natural World, Navigate, Pilot, Ride, Stealth, Survival, Track",
    ),
    _archetype(
        "Femme Fatale",
        _("Is trouble, and worth it."),
        "APP/INT",
        "Art/Craft (Acting), Appraise, Fighting (Brawl), Charm, Disguise, Drive Auto, Fast Talk, "
        "Firearms (Handgun), Listen, Psychology, Sleight of Hand, Stealth",
    ),
    _archetype(
        "Grease Monkey",
        _("Can make anything run."),
        "INT",
        "Appraise, Art/Craft, Fighting (Brawl), Drive Auto, Electrical Repair, Locksmith, "
        "Operate Heavy Machinery, Mechanical Repair, Spot Hidden, Throw",
    ),
    _archetype(
        "Hard Boiled",
        _("Has been hit by experts."),
        "CON",
        "Art/Craft, Fighting (Brawl), Drive Auto, Fast Talk, Firearms, Intimidate, Law, Listen, Locksmith, "
        "Sleight of Hand, Spot Hidden, Stealth, Throw",
    ),
    _archetype(
        "Harlequin",
        _("Has a face for every room."),
        "APP",
        "Art/Craft (Acting), Charm, Climb, Disguise, Fast Talk, Jump, Language, Listen, Persuade, Psychology, "
        "Sleight of Hand, Stealth",
    ),
    _archetype(
        "Hunter",
        _("Waits, and does not miss."),
        "INT/CON",
        "Animal Handling, Fighting, First Aid, Firearms (Handgun), Listen, Natural World, Navigate, "
        "Firearms (Rifle/Shotgun), Spot Hidden, Stealth, Survival, Swim, Track",
    ),
    _archetype(
        "Mystic",
        _("Listens to what others cannot hear."),
        "POW",
        "Art/Craft, Science (Astronomy), Disguise, History, Hypnosis, Language, Natural World, Occult, "
        "Psychology, Sleight of Hand, Stealth",
    ).but(psychic=True),
    _archetype(
        "Outsider",
        _("Belongs nowhere, and gets by anywhere."),
        "INT/CON",
        "Animal Handling, Art/Craft, Fighting, First Aid, Intimidate, Language, Listen, Medicine, Navigate, "
        "Stealth, Survival, Track",
    ),
    _archetype(
        "Rogue",
        _("Never met a rule that applied."),
        "DEX/APP",
        "Appraise, Art/Craft, Charm, Disguise, Fast Talk, Law, Locksmith, Psychology, Read Lips, Spot Hidden, Stealth",
    ),
    _archetype(
        "Scholar",
        _("Has read the footnotes."),
        "EDU",
        "Accounting, Anthropology, Science (Cryptography), History, Language, Library Use, Medicine, "
        "Natural World, Occult, Science",
    ),
    _archetype(
        "Seeker",
        _("Cannot leave a question alone."),
        "INT",
        "Accounting, Appraise, Disguise, History, Law, Library Use, Listen, Occult, Psychology, Science, "
        "Spot Hidden, Stealth",
    ),
    _archetype(
        "Sidekick",
        _("Is right behind you."),
        "DEX/CON",
        "Animal Handling, Climb, Electrical Repair, Fast Talk, First Aid, Jump, Library Use, Listen, Navigate, "
        "Art/Craft (Photography), Science, Stealth, Track",
    ),
    _archetype(
        "Steadfast",
        _("Holds the door while the others run."),
        "CON",
        "Accounting, Drive Auto, Fighting, First Aid, Firearms (Handgun), History, Intimidate, Law, "
        "Natural World, Navigate, Persuade, Psychology, Ride, Spot Hidden, Survival",
    ),
    _archetype(
        "Swashbuckler",
        _("Would rather use the chandelier."),
        "DEX/APP",
        "Art/Craft, Charm, Climb, Fighting, Jump, Language, Mechanical Repair, Navigate, Pilot, Stealth, Swim, Throw",
    ),
    _archetype(
        "Thrill Seeker",
        _("Asks how high, and then jumps."),
        "DEX/POW",
        "Art/Craft, Charm, Climb, Diving, Drive Auto, Fast Talk, Jump, Mechanical Repair, Navigate, Pilot, Ride, "
        "Stealth, Survival, Swim, Throw",
    ),
    _archetype(
        "Two-Fisted",
        _("Has two answers to most things."),
        "STR/SIZ",
        "Fighting (Brawl), Drive Auto, Firearms, Intimidate, Listen, Mechanical Repair, Spot Hidden, Swim, Throw",
    ),
)
ARCHETYPES = {each.name: each for each in _ALL}
